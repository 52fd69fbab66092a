// How a number is printed: what follows the colon in f"{n:04x}".
#pragma once

#include <cstdint>
#include <string>

namespace ognivo::ir {

struct NumberFormat {
    /// Where the number stands in its width. AfterSign puts the fill between `-` and the digits.
    enum class Align : std::uint8_t { Left, Right, Centre, AfterSign };

    int base = 10;  // Or 2, or 16.
    bool has_capitals = false;
    int width = 0;  // At most 255.
    char fill = ' ';
    Align align = Align::Right;
    bool ends_line = false;

    bool operator==(const NumberFormat&) const = default;
};

[[nodiscard]] std::string format_number(int number, const NumberFormat& format);

}  // namespace ognivo::ir
