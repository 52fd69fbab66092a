#include "host/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "host/os.hpp"
#include "host/system_error.hpp"

namespace iskra {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

class Disk final : public FileSystem {
public:
    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t limit) const override {
        const File file(os::open_to_read(path));
        if (!file) return cannot_read(path, describe_errno(errno));

        std::string contents;
        std::array<char, 4096> chunk{};
        while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
            contents.append(chunk.data(), count);
            if (contents.size() > limit) return too_long(path, limit);
        }
        if (std::ferror(file.get()) != 0) return cannot_read(path, describe_errno(errno));
        return contents;
    }

    [[nodiscard]] bool is_special(const std::string& path) const override {
        return os::is_special(path);
    }

    [[nodiscard]] bool is_link(const std::string& path) const override { return os::is_link(path); }

    [[nodiscard]] std::string real_path(const std::string& path) const override {
        return os::real_path(path);
    }

    [[nodiscard]] std::string identity(const std::string& path) const override {
        return os::identity(path);
    }
};

}  // namespace

const FileSystem& disk() {
    static const Disk kDisk;
    return kDisk;
}

}  // namespace iskra
