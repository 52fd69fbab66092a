#include "ognivo/ir/number_format.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

namespace ognivo::ir {

std::string format_number(int number, const NumberFormat& format) {
    const int magnitude = std::abs(number);
    const std::string sign = number < 0 ? "-" : "";
    const std::string digits = format.base == 10     ? fmt::format("{}", magnitude)
                               : format.base == 2    ? fmt::format("{:b}", magnitude)
                               : format.has_capitals ? fmt::format("{:X}", magnitude)
                                                     : fmt::format("{:x}", magnitude);
    const int spare = std::max(0, format.width - static_cast<int>(sign.size() + digits.size()));
    const int before = format.align == NumberFormat::Align::Right    ? spare
                       : format.align == NumberFormat::Align::Centre ? spare / 2
                                                                     : 0;
    const int between = format.align == NumberFormat::Align::AfterSign ? spare : 0;
    return std::string(before, format.fill) + sign + std::string(between, format.fill) + digits +
           std::string(spare - before - between, format.fill) + (format.ends_line ? "\n" : "");
}

}  // namespace ognivo::ir
