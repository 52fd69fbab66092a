// What has to be refused before toml++ sees it.
#pragma once

#include "common/diagnostic.hpp"

namespace iskra::grader {

/// Reports text that is not UTF-8, and nesting past the limit. toml++ nests a table for each dot
/// of a key, with no limit of its own, until the call stack runs out.
[[nodiscard]] bool check_toml_shape(const SourceFile& source, Diagnostics& diagnostics);

}  // namespace iskra::grader
