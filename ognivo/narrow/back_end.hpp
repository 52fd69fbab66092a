// Which back end narrowing works for.
#pragma once

#include <cstdint>

namespace ognivo::narrow {

enum class BackEnd : std::uint8_t {
    /// -O0 and -O1. Tests and checks of plain bytes stay as the source has them. Wide numbers are
    /// printed by `__digits`, for which the runtime library has far shorter code.
    Course,
    Optimiser,
};

}  // namespace ognivo::narrow
