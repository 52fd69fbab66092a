// What follows the colon in a field of an f-string: [[fill]align][0][width][type].
#pragma once

#include <optional>
#include <string_view>

namespace ognivo::check {

/// A part that is left out is 0.
struct FormatSpec {
    char fill = ' ';
    char align = 0;  // One of < > ^ =
    bool has_zero = false;
    int width = 0;
    char type = 0;  // One of d b x X s
};

/// Nothing if it has any other part, or a width above 255.
[[nodiscard]] std::optional<FormatSpec> parse_format_spec(std::string_view text);

}  // namespace ognivo::check
