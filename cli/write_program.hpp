// Saving what `ognivo` and `iskra-asm` build.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/debug_info.hpp"
#include "common/result.hpp"

namespace iskra::cli {

/// Refuses a path at which the image, or the `.dbg` beside it, would overwrite a source or each
/// other. Lets a command find a bad call before it builds anything.
[[nodiscard]] std::optional<Failure> check_program_path(const std::string& path,
                                                        std::span<const std::string> inputs);

/// Writes the image to `path` and its debug file beside it: both whole, or neither. Every file
/// among the program's sources counts as an input, the included ones too. A target that is
/// written in place gets the image alone.
[[nodiscard]] std::optional<Failure> write_program(const Program& program, const std::string& path);

}  // namespace iskra::cli
