#include "common/file_system.hpp"

#include <algorithm>
#include <utility>

#include "common/limits.hpp"
#include "common/paths.hpp"

namespace iskra {

Failure cannot_read(const std::string& path, const Message& reason) {
    return {say("cannot read '{path}': {reason}", path, reason)};
}

Result<SourceFile> FileSystem::read_source(const std::string& path) const {
    Result<std::string> text = read(path, limits::kSourceBytes);
    if (!text) return text.failure();
    return SourceFile(path, std::move(*text));
}

Failure FileSystem::too_long(const std::string& path, std::size_t limit) {
    if (limit % limits::kMebibyte == 0) {
        return {say("'{path}' is longer than the limit of {size} MiB", path,
                    limit / limits::kMebibyte)};
    }
    return {say_plural("'{path}' is longer than the limit of {count} byte",
                       "'{path}' is longer than the limit of {count} bytes", path, limit)};
}

void MemoryFiles::put(const std::string& path, std::string contents) {
    files_[normalised(path)] = std::move(contents);
}

Result<std::string> MemoryFiles::read(const std::string& path, std::size_t limit) const {
    const auto file = files_.find(normalised(path));
    if (file == files_.end()) return Failure{say("there is no file '{path}'", path)};
    if (file->second.size() > limit) return too_long(path, limit);
    return file->second;
}

std::string MemoryFiles::real_path(const std::string& path) const {
    const std::string name = normalised(path);
    const auto is_there = [&](const auto& file) { return is_within(file.first, name); };
    return files_.contains(name) || std::ranges::any_of(files_, is_there) ? name : "";
}

std::string MemoryFiles::identity(const std::string& path) const {
    const std::string name = normalised(path);
    return files_.contains(name) ? name : "";
}

}  // namespace iskra
