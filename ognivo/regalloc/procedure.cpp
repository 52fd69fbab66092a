#include "ognivo/regalloc/procedure.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace ognivo::regalloc {

bool Block::is_empty() const {
    return std::ranges::all_of(steps, &Step::is_marker);
}

Var Procedure::add(Value value) {
    meter().spend(values.size() / opt::kBytesInStep);  // So no budget reaches the end of `Var`.
    const auto known = value.is_result() ? values.end() : std::ranges::find(values, value);
    if (known != values.end()) return static_cast<Var>(known - values.begin());
    assert(values.size() < std::numeric_limits<Var>::max());
    values.push_back(value);
    return static_cast<Var>(values.size() - 1);
}

}  // namespace ognivo::regalloc
