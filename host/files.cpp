#include "host/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <sys/stat.h>

#include "host/system_error.hpp"

namespace iskra {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

Failure cannot_read(const std::string& path) {
    return {say("cannot read '{path}': {reason}", path, describe_errno(errno))};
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

    [[nodiscard]] bool is_link(const std::string& path) const override {
        std::error_code ignored;
        return fs::is_symlink(path, ignored);
    }

    [[nodiscard]] std::string real_path(const std::string& path) const override {
        std::error_code ignored;
        return fs::canonical(fs::absolute(path, ignored).lexically_normal(), ignored).string();
    }

    // Device and inode see through hard links, and through a disk that ignores letter case.
    [[nodiscard]] std::string identity(const std::string& path) const override {
        struct stat status {};
        if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
        return fmt::format("{}:{}", status.st_dev, status.st_ino);
    }
};

}  // namespace

const FileSystem& disk() {
    static const Disk kDisk;
    return kDisk;
}

}  // namespace iskra
