#include "host/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include <fmt/core.h>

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

class Disk final : public FileSystem {
public:
    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t limit) const override {
        const File file(std::fopen(path.c_str(), "rb"));
        if (!file) return cannot_read(path);

        std::string contents;
        std::array<char, 4096> chunk{};
        while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
            contents.append(chunk.data(), count);
            if (contents.size() > limit) return too_long(path, limit);
        }
        if (std::ferror(file.get()) != 0) return cannot_read(path);
        return contents;
    }

    [[nodiscard]] bool is_special(const std::string& path) const override {
        std::error_code ignored;
        const fs::file_status status = fs::status(path, ignored);
        return fs::exists(status) && !fs::is_regular_file(status);
    }
};

}  // namespace

const FileSystem& disk() {
    static const Disk kDisk;
    return kDisk;
}

Result<std::string> read_file(const std::string& path, std::size_t limit) {
    return disk().read(path, limit);
}

Result<SourceFile> read_source(const std::string& path) {
    return disk().read_source(path);
}

bool is_special_file(const std::string& path) {
    return disk().is_special(path);
}

}  // namespace iskra
