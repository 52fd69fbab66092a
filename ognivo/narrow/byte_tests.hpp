// What narrowing does with a test or a check of plain bytes whose outcome it knows.
#pragma once

#include <cstdint>

namespace ognivo::narrow {

enum class ByteTests : std::uint8_t {
    Kept,     // -O0 and -O1 translate what the source says.
    Settled,  // It is left out, as any test of wider numbers would be.
};

}  // namespace ognivo::narrow
