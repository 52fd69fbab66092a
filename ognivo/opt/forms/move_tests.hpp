// Asks a loop's questions of the costly forms, so that the plain values can go.
//
// No rule is needed for each kind of test. The variables have few values, so every one is tried,
// and a test of the masks is looked for that always agrees. `x == 0 or x == 7` turns out to be
// `mask & 0x81`, and `pad <= x <= pad + 2` to be `mask & paddle`.
#pragma once

#include <span>

#include "ognivo/opt/forms/form.hpp"

namespace ognivo::opt {

/// A family that has been added in a numeric form.
struct Formed {
    const Family* family = nullptr;
    Form form{};
    Replacements members{};
    bool replaces_plain = false;  // If not, only a test for 0 is worth moving.
};

void move_tests(Function& fn, const Flow& flow, const Ranges& ranges, const Loop& loop,
                std::span<const Formed> all);

}  // namespace ognivo::opt
