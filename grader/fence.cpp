#include "grader/fence.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "common/limits.hpp"
#include "common/paths.hpp"
#include "driver/load.hpp"

namespace iskra::grader {
namespace {

constexpr Phrase kRule = phrase(
    "a graded program may use only files that exist in or below its own folder (or one given with "
    "--allow-include), and never the reference, the cases file, a report or another program");

Failure cannot_include(const std::string& path) {
    return {say("cannot include '{path}': {reason}", path, kRule)};
}

// Merely looking at //server/share makes Windows sign in there, in the teacher's name.
bool names_other_computer(std::string_view path) {
    return path.size() > 1 && (path[0] == '/' || path[0] == '\\') &&
           (path[1] == '/' || path[1] == '\\' || path[1] == '?');
}

Result<SourceFile> read_as(const std::string& name, const FileSystem& files,
                           const std::string& path) {
    Result<std::string> text = files.read(path, limits::kSourceBytes);
    if (!text) return text.failure();
    return SourceFile(name, std::move(*text));
}

}  // namespace

Fence::Fence(const FileSystem& files, std::span<const std::string> shared_folders,
             std::span<const std::string> private_files,
             std::span<const std::string> private_folders)
    : files_(files) {
    for (const std::string& folder : shared_folders) {
        shared_folders_.push_back(files.real_path(folder));
    }
    for (const std::string& folder : private_folders)
        private_folders_.push_back(files.real_path(folder));
    for (const std::string& path : private_files)
        private_files_.emplace(files.identity(path), path);
}

assembler::FileReader Fence::reader_for(const Entrant& entrant,
                                        std::span<const std::string> trusted) const {
    return [this, &entrant, trusted_names = std::set(trusted.begin(), trusted.end())](
               const assembler::Include& include) mutable -> Result<SourceFile> {
        if (trusted_names.contains(include.named_in)) {
            trusted_names.insert(include.path);
            return driver::includes_from(files_)(include);
        }
        return entrant.own_files == nullptr ? read_for(entrant, include.path)
                                            : read_for_student(*entrant.own_files, include.path);
    };
}

std::optional<Failure> Fence::check_link(const Entrant& entrant) const {
    const std::string& program = entrant.path;
    if (entrant.own_files != nullptr || !files_.is_link(program) || admit(program, program)) {
        return std::nullopt;
    }
    return Failure{say("will not follow the link '{path}': {reason}", program, kRule)};
}

Result<SourceFile> Fence::read_for(const Entrant& entrant, const std::string& path) const {
    if (names_other_computer(path) &&
        !(names_other_computer(entrant.path) && path.starts_with(beside(entrant.path, "")))) {
        return cannot_include(path);
    }
    const std::optional<std::string> admitted = admit(path, entrant.path);
    return admitted ? read_as(path, files_, *admitted) : cannot_include(path);
}

Result<SourceFile> Fence::read_for_student(const FileSystem& own_files,
                                           const std::string& path) const {
    std::string name = path;
    std::ranges::replace(name, '\\', '/');
    name = normalised(name);
    if (const std::string own = own_files.real_path(name); !own.empty()) {
        return read_as(own, own_files, own);
    }
    // The student's path to the course's macros was right on the student's computer.
    for (const std::string& shared : {is_within(name, ".") ? name : "", file_name_of(name)}) {
        for (const std::string& folder : shared_folders_) {
            const std::optional<std::string> admitted =
                admit(fmt::format("{}/{}", folder, shared), "");
            if (admitted) return read_as(shared, files_, *admitted);
        }
    }
    return cannot_include(path);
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
    const auto shares_file = [&](const std::string& shared) {
        return holds_file(shared) &&
               std::ranges::none_of(private_folders_, [&](const std::string& folder) {
                   return holds_file(folder) && is_within(folder, shared);
               });
    };
    const bool is_inside =
        (!program.empty() && holds_file(files_.real_path(beside(program, ".")))) ||
        std::ranges::any_of(shared_folders_, shares_file);
    return is_inside && !is_private ? std::optional(file) : std::nullopt;
}

}  // namespace iskra::grader
