// The files that the core may read. It opens none itself: a front end hands in the disk
// (host/files.hpp), or texts that it holds in memory.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "common/result.hpp"
#include "common/source.hpp"

namespace iskra {

/// Safe to call from several threads at once.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Fails with `too_long`, having read little more, if there are over `limit` bytes.
    [[nodiscard]] virtual Result<std::string> read(const std::string& path,
                                                   std::size_t limit) const = 0;

    /// Whether something is at `path` that is no regular file, such as a folder or a pipe.
    [[nodiscard]] virtual bool is_special(const std::string& path) const = 0;

    /// `read` with the limit for sources.
    [[nodiscard]] Result<SourceFile> read_source(const std::string& path) const;

protected:
    [[nodiscard]] static Failure too_long(const std::string& path, std::size_t limit);
};

/// Texts by name. Names are compared after "." and ".." are worked out.
class MemoryFiles final : public FileSystem {
public:
    void put(const std::string& path, std::string contents);

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t limit) const override;
    [[nodiscard]] bool is_special(const std::string&) const override { return false; }

private:
    std::map<std::string, std::string> files_;
};

}  // namespace iskra
