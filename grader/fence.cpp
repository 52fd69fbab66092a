#include "grader/fence.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>
#include <sys/stat.h>

#include "common/limits.hpp"
#include "driver/load.hpp"
#include "host/files.hpp"

namespace iskra::grader {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRule =
    "a graded program may use only files that exist in or below its own folder (or one given with "
    "--allow-include), and never the reference, the cases file, a report or another program";

// Empty if nothing is there. "x/.." is dropped unseen, so success does not show that x exists.
fs::path real_path(const fs::path& path) {
    std::error_code ignored;
    return fs::canonical(fs::absolute(path, ignored).lexically_normal(), ignored);
}

bool is_below(const fs::path& file, const fs::path& folder) {
    return !folder.empty() &&
           std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first ==
               folder.end();
}

}  // namespace

Fence::Fence(std::span<const std::string> shared_folders,
             std::span<const std::string> private_files) {
    for (const std::string& folder : shared_folders) {
        shared_folders_.push_back(real_path(folder).string());
    }
    for (const std::string& path : private_files) {
        if (const std::optional<FileId> id = id_of(path)) private_files_.emplace(*id, path);
    }
}

assembler::FileReader Fence::reader_for(const std::string& program,
                                        std::span<const std::string> trusted) const {
    return [this, program, trusted_names = std::set(trusted.begin(), trusted.end())](
               const assembler::Include& include) mutable -> Result<SourceFile> {
        if (trusted_names.contains(include.named_in)) {
            trusted_names.insert(include.path);
            return driver::includes_from(disk())(include);
        }
        const std::optional<std::string> admitted = admit(include.path, program);
        if (!admitted) return Failure{fmt::format("cannot include '{}': {}", include.path, kRule)};
        Result<std::string> text = read_file(*admitted, limits::kSourceBytes);
        if (!text) return text.failure();
        return SourceFile(include.path, std::move(*text));
    };
}

std::optional<Failure> Fence::check_link(const std::string& program) const {
    std::error_code ignored;
    if (!fs::is_symlink(program, ignored) || admit(program, program)) return std::nullopt;
    return Failure{fmt::format("will not follow the link '{}': {}", program, kRule)};
}

std::optional<Fence::FileId> Fence::id_of(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return FileId(status.st_dev, status.st_ino);
}

std::optional<std::string> Fence::admit(const std::string& path, const std::string& program) const {
    if (path.find('\0') != std::string::npos) return std::nullopt;
    const fs::path file = real_path(path);
    const std::optional<FileId> id = id_of(file.string());
    if (!id) return std::nullopt;

    const auto [first, last] = private_files_.equal_range(*id);
    const bool is_private =
        std::any_of(first, last, [&](const auto& entry) { return entry.second != program; });
    const auto holds_file = [&](const fs::path& folder) { return is_below(file, folder); };
    const bool is_inside = holds_file(real_path(fs::path(program).parent_path() / ".")) ||
                           std::ranges::any_of(shared_folders_, holds_file);
    return is_inside && !is_private ? std::optional(file.string()) : std::nullopt;
}

}  // namespace iskra::grader
