// What each holder would have to hold if nothing wrapped. A hint that went by the first wrong value
// alone could name a type that the next one leaves.
#pragma once

#include <set>
#include <vector>

#include "ognivo/wraps/holders.hpp"
#include "ognivo/wraps/replay.hpp"

namespace ognivo::wraps {

struct Need {
    int low = 0;
    int high = 0;
    bool overflows = false;      // It is given a value that leaves `NumberType::Exact` on its way.
    bool is_checked = false;     // Leaving its type is a trap, as for a loop's variable.
    std::set<Holder> sources{};  // Those read by the statements that gave it more than a byte.

    [[nodiscard]] bool fits(ir::NumberType type) const {
        return !overflows && iskra::fits(low, type) && iskra::fits(high, type);
    }
};

struct Needs {
    std::vector<Need> holders{};
    std::set<int> overflowing_lines{};
    bool reads_input = false;
};

/// Runs the program Python's way, with the input of `run`, but however far that run got.
[[nodiscard]] Needs find_needs(const ir::Program& program, const Holders& holders, Run run);

}  // namespace ognivo::wraps
