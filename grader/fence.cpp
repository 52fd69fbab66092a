#include "grader/fence.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "common/limits.hpp"
#include "common/paths.hpp"
#include "driver/load.hpp"

namespace iskra::grader {
namespace {

constexpr Phrase kRule = phrase(
    "a graded program may use only files that exist in or below its own folder (or one given with "
    "--allow-include), and never the reference, the cases file, a report or another program");

}  // namespace

Fence::Fence(const FileSystem& files, std::span<const std::string> shared_folders,
             std::span<const std::string> private_files)
    : files_(files) {
    for (const std::string& folder : shared_folders) {
        shared_folders_.push_back(files.real_path(folder));
    }
    for (const std::string& path : private_files)
        private_files_.emplace(files.identity(path), path);
}

assembler::FileReader Fence::reader_for(const std::string& program,
                                        std::span<const std::string> trusted) const {
    return [this, program, trusted_names = std::set(trusted.begin(), trusted.end())](
               const assembler::Include& include) mutable -> Result<SourceFile> {
        if (trusted_names.contains(include.named_in)) {
            trusted_names.insert(include.path);
            return driver::includes_from(files_)(include);
        }
        const std::optional<std::string> admitted = admit(include.path, program);
        if (!admitted)
            return Failure{say("cannot include '{path}': {reason}", include.path, kRule)};
        Result<std::string> text = files_.read(*admitted, limits::kSourceBytes);
        if (!text) return text.failure();
        return SourceFile(include.path, std::move(*text));
    };
}

std::optional<Failure> Fence::check_link(const std::string& program) const {
    if (!files_.is_link(program) || admit(program, program)) return std::nullopt;
    return Failure{say("will not follow the link '{path}': {reason}", program, kRule)};
}

std::optional<std::string> Fence::admit(const std::string& path, const std::string& program) const {
    if (path.find('\0') != std::string::npos) return std::nullopt;
    const std::string file = files_.real_path(path);
    const std::string identity = files_.identity(file);
    if (identity.empty()) return std::nullopt;

    const auto [first, last] = private_files_.equal_range(identity);
    const bool is_private =
        std::any_of(first, last, [&](const auto& entry) { return entry.second != program; });
    const auto holds_file = [&](const std::string& folder) { return is_within(file, folder); };
    const bool is_inside = holds_file(files_.real_path(beside(program, "."))) ||
                           std::ranges::any_of(shared_folders_, holds_file);
    return is_inside && !is_private ? std::optional(file) : std::nullopt;
}

}  // namespace iskra::grader
