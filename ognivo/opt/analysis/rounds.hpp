// A loop such as `for i in range(8)`, as it is before any pass has changed it.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/opt/analysis/induction.hpp"

namespace ognivo::opt {

/// It counts up by 1 a known number of times, tests at its top, and has no other way out and no
/// loop inside.
struct Rounds {
    CountedExit exit;
    int count = 0;
    BlockId first = kNone;  // Runs once in each round, before anything that has an effect.
    std::vector<InstructionId> effects{};  // All but the arithmetic.
};

[[nodiscard]] std::optional<Rounds> rounds_of(Function& fn, const Flow& flow, const Ranges& ranges,
                                              const Loop& loop);

}  // namespace ognivo::opt
