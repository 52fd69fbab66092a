// The two ways of reading a text that has errors.
#pragma once

#include "common/diagnostic.hpp"

namespace ognivo::front {

enum class Manner : bool {
    /// For compiling: drops what is broken, so that one mistake gets one error, and stops once no
    /// more errors would be shown.
    Strict,
    /// For an editor: reads to the end, and keeps all that it can of half-typed lines.
    Lenient,
};

[[nodiscard]] inline bool gives_up(Manner manner, const iskra::Diagnostics& diagnostics) {
    return manner == Manner::Strict && diagnostics.is_full();
}

}  // namespace ognivo::front
