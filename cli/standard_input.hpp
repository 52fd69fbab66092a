// A source on standard input, which a command line calls `-`.
#pragma once

#include <string>
#include <vector>

#include "common/file_system.hpp"

namespace iskra::cli {

/// Reads the files at `paths`. If one is `-`, it becomes "<stdin>" with `extension`.
[[nodiscard]] Result<Sources> read_named_files(std::vector<std::string>& paths,
                                               const std::string& extension);

[[nodiscard]] bool is_standard_input(const SourceFile& source);

/// For a call that would have to name an image after standard input.
[[nodiscard]] Failure ask_for_image_name();

}  // namespace iskra::cli
