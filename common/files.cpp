#include "common/files.hpp"

#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include "common/limits.hpp"

namespace iskra {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

Failure cannot_read(const std::string& path) {
    const std::string reason = std::generic_category().message(errno);
    return {fmt::format("cannot read '{}': {}", path, reason)};
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t limit) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) return cannot_read(path);

    std::string contents;
    std::array<char, 4096> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        contents.append(chunk.data(), count);
        if (contents.size() > limit) {
            const std::string stated = limit % limits::kMebibyte == 0
                                           ? fmt::format("{} MiB", limit / limits::kMebibyte)
                                           : fmt::format("{} bytes", limit);
            return Failure{fmt::format("'{}' is longer than the limit of {}", path, stated)};
        }
    }
    if (std::ferror(file.get()) != 0) return cannot_read(path);
    return contents;
}

Result<SourceFile> read_source(const std::string& path) {
    Result<std::string> text = read_file(path, limits::kSourceBytes);
    if (!text) return text.failure();
    return SourceFile(path, std::move(*text));
}

std::string extension_of(const std::string& path) {
    std::string extension = fs::path(path).extension().string();
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return extension;
}

std::string with_extension(const std::string& path, const std::string& extension) {
    return fs::path(path).replace_extension(extension).string();
}

bool is_special_file(const std::string& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::exists(status) && !fs::is_regular_file(status);
}

}  // namespace iskra
