// Users' text inside XML and HTML.
#pragma once

#include <string>
#include <string_view>

namespace iskra::grader {

/// Fit for an element, or an attribute in double quotes. XML cannot hold most control characters,
/// even escaped, nor U+FFFE and U+FFFF.
[[nodiscard]] std::string escaped(std::string_view text);

}  // namespace iskra::grader
