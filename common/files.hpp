// Reading users' files within a limit, and writing them whole or not at all.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/result.hpp"
#include "common/source.hpp"

namespace iskra {

/// A file's contents. Fails, having read little more, if there are over `limit` bytes.
[[nodiscard]] Result<std::string> read_file(const std::string& path, std::size_t limit);

/// `read_file` with the limit for sources.
[[nodiscard]] Result<SourceFile> read_source(const std::string& path);

/// In lower case, with its dot: Windows users have files called `TASK.PY`.
[[nodiscard]] std::string extension_of(const std::string& path);

[[nodiscard]] std::string with_extension(const std::string& path, const std::string& extension);

/// Whether something is at `path` that is no regular file, such as /dev/null.
[[nodiscard]] bool is_special_file(const std::string& path);

/// Whether output is added to what `path` names, which is then not replaced: a device, a pipe, or
/// an open descriptor such as /dev/stdout, whatever file that leads to.
[[nodiscard]] bool is_written_in_place(const std::string& path);

/// Refuses an output that is named like a source, is the same file as an input, or would destroy
/// another output.
[[nodiscard]] std::optional<Failure> check_output_paths(std::span<const std::string> outputs,
                                                        std::span<const std::string> inputs);

struct OutputFile {
    std::string path;
    std::string contents;
};

/// Replaces no file until all are on the disk in full, and then writes those that go in place.
/// SIGINT, SIGTERM and SIGHUP wait for the calling thread to finish replacing, so they leave no
/// draft behind.
[[nodiscard]] std::optional<Failure> write_files(std::span<const OutputFile> files);

/// Takes a long text a piece at a time.
using Sink = std::function<void(std::string_view piece)>;

struct StreamedFile {
    std::string path;
    std::function<void(const Sink&)> write;
};

/// `write_files` for contents that are too long to hold in memory.
[[nodiscard]] std::optional<Failure> stream_files(std::span<const StreamedFile> files);

}  // namespace iskra
