// Reading users' files within a limit, and writing them whole or not at all.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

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

/// Refuses an output that is named like a source, or is the same file as an input or another
/// output.
[[nodiscard]] std::optional<Failure> check_output_paths(std::span<const std::string> outputs,
                                                        std::span<const std::string> inputs);

struct OutputFile {
    std::string path;
    std::string contents;
};

/// Replaces no file until all have been written in full. Special files are written in place.
[[nodiscard]] std::optional<Failure> write_files(std::span<const OutputFile> files);

}  // namespace iskra
