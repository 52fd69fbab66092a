// From the names of files to a built program, for every tool that runs one.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/file_system.hpp"
#include "ognivo/compiler.hpp"

namespace iskra::driver {

/// Whether the file is named like a source: `.py`, `.asm` or `.s`, in any letter case.
[[nodiscard]] bool is_source_path(const std::string& path);

/// Reads one Ognivo file, any number of assembly files, or both. The Ognivo file comes first in
/// the result wherever it stood, as `compile` requires.
[[nodiscard]] Result<Sources> read_sources(const FileSystem& files,
                                           std::span<const std::string> paths);

/// One step of `read_sources`, for a source that has been read already.
[[nodiscard]] std::optional<Failure> add_source(Sources& sources, SourceFile source);

/// Reads assembly files for `assemble`, whatever their names end in.
[[nodiscard]] Result<Sources> read_assembly(const FileSystem& files,
                                            std::span<const std::string> paths);

/// Reads an image alone, without its debug file.
[[nodiscard]] Result<Image> read_image(const FileSystem& files, const std::string& path);

/// Lets `.include` take any regular file; on a device or a pipe, a build could wait for ever.
/// `files` must outlive the reader.
[[nodiscard]] assembler::FileReader includes_from(const FileSystem& files);

/// Builds what `read_sources` gave as far as the stage `last`, with includes from `files`.
[[nodiscard]] ognivo::Compilation build(const FileSystem& files, Sources sources,
                                        const ognivo::Options& options,
                                        ognivo::Stage last = ognivo::Stage::Listing);

/// Likewise for `read_assembly`. Gives only the sources, the diagnostics and the program.
[[nodiscard]] ognivo::Compilation assemble(const FileSystem& files, Sources sources);

/// Builds sources, or reads a single image with the `.dbg` beside it. An image whose debug file is
/// missing, stale or damaged still loads, with `Compilation::note` saying so.
///
/// A Failure is the caller's fault: a file that cannot be read, is not an image, or does not go
/// with the others. Sources that do not compile give a Compilation with errors and no program.
[[nodiscard]] Result<ognivo::Compilation> load(const FileSystem& files,
                                               std::span<const std::string> paths,
                                               const ognivo::Options& options);

}  // namespace iskra::driver
