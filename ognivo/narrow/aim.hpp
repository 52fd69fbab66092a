// What narrowing is to make of its choices.
#pragma once

#include <cstdint>

namespace ognivo::narrow {

enum class Aim : std::uint8_t {
    Literal,  // As Size, but what the source says of plain bytes stays as it is written.
    Size,
    Speed,  // Long multiplication and division, in place of adding and subtracting over and over.
};

}  // namespace ognivo::narrow
