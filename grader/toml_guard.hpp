// What has to be refused before toml++ sees it.
#pragma once

#include "common/diagnostic.hpp"

namespace iskra::grader {

/// Reports text that is not UTF-8, nesting past the limit, and too many different headings. toml++
/// nests a table for each dot of a key, with no limit of its own, until the call stack runs out;
/// and it looks for each heading in a list of the others.
[[nodiscard]] bool check_toml_shape(const SourceFile& source, Diagnostics& diagnostics);

}  // namespace iskra::grader
