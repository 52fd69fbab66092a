// Reading users' files within a limit, and writing them whole or not at all.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <system_error>

#include "common/file_system.hpp"
#include "common/paths.hpp"
#include "common/sink.hpp"

namespace iskra {

/// The computer's own files.
[[nodiscard]] const FileSystem& disk();

[[nodiscard]] Failure cannot_write(const std::string& path, std::error_code error);
[[nodiscard]] Failure will_not_write(const std::string& path, const Message& reason);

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

struct StreamedFile {
    std::string path;
    std::function<void(const Sink&)> write;
};

/// `write_files` for contents that are too long to hold in memory.
[[nodiscard]] std::optional<Failure> stream_files(std::span<const StreamedFile> files);

}  // namespace iskra
