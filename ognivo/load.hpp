// From the files named on a command line to a program, for every tool that runs one.
#pragma once

#include <span>
#include <string>

#include "common/result.hpp"
#include "ognivo/compiler.hpp"

namespace ognivo {

/// Whether the file is named like a source: `.py`, `.asm` or `.s`, in any letter case.
[[nodiscard]] bool is_source_path(const std::string& path);

/// Reads one Ognivo file, any number of assembly files, or both. The Ognivo file comes first in
/// the result wherever it stood, as `compile` requires.
[[nodiscard]] iskra::Result<iskra::Sources> read_sources(std::span<const std::string> paths);

/// Builds sources in memory, or reads a single image with the `.dbg` beside it. An image whose
/// debug file is missing, stale or damaged still loads, with `Compilation::note` saying so.
///
/// A Failure is the caller's fault: a file that cannot be read, is not an image, or does not go
/// with the others. Sources that do not compile give a Compilation with errors and no program.
[[nodiscard]] iskra::Result<Compilation> load(std::span<const std::string> paths,
                                              const Options& options);

}  // namespace ognivo
