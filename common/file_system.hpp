// The files that the core may read. It opens none itself: a front end hands in the disk
// (host/files.hpp), or texts that it holds in memory.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "common/result.hpp"
#include "common/source.hpp"

namespace iskra {

[[nodiscard]] Failure cannot_read(const std::string& path, const Message& reason);

/// Safe to call from several threads at once.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Fails with `too_long`, having read little more, if there are over `limit` bytes.
    [[nodiscard]] virtual Result<std::string> read(const std::string& path,
                                                   std::size_t limit) const = 0;

    /// Whether something is at `path` that is no regular file, such as a folder or a pipe.
    [[nodiscard]] virtual bool is_special(const std::string& path) const = 0;

    /// Whether `path` itself is a symbolic link, even one that leads nowhere.
    [[nodiscard]] virtual bool is_link(const std::string& path) const = 0;

    /// Where a file or folder really is, with links followed; empty if nothing is there. "x/.." is
    /// dropped unseen, so success does not show that x exists.
    [[nodiscard]] virtual std::string real_path(const std::string& path) const = 0;

    /// A text that is the same under every name of a regular file, and for no other file. Empty if
    /// `path` leads to no regular file.
    [[nodiscard]] virtual std::string identity(const std::string& path) const = 0;

    /// `read` with the limit for sources.
    [[nodiscard]] Result<SourceFile> read_source(const std::string& path) const;

protected:
    [[nodiscard]] static Failure too_long(const std::string& path, std::size_t limit);
};

/// Texts by name. Names are compared after "." and ".." are worked out. A folder exists if a
/// file is below it.
class MemoryFiles final : public FileSystem {
public:
    void put(const std::string& path, std::string contents);

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t limit) const override;
    [[nodiscard]] bool is_special(const std::string&) const override { return false; }
    [[nodiscard]] bool is_link(const std::string&) const override { return false; }
    [[nodiscard]] std::string real_path(const std::string& path) const override;
    [[nodiscard]] std::string identity(const std::string& path) const override;

private:
    std::map<std::string, std::string> files_;
};

}  // namespace iskra
