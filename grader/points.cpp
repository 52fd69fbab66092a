#include "grader/points.hpp"

#include <fmt/core.h>

namespace iskra::grader {

std::string to_text(Points points, char decimal_mark) {
    const std::int64_t whole = points.hundredths / 100;
    const std::int64_t part = points.hundredths % 100;
    if (part == 0) return std::to_string(whole);
    if (part % 10 == 0) return fmt::format("{}{}{}", whole, decimal_mark, part / 10);
    return fmt::format("{}{}{:02}", whole, decimal_mark, part);
}

}  // namespace iskra::grader
