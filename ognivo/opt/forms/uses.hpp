// What a loop does with a family, apart from stepping it and testing it.
#pragma once

#include <span>
#include <vector>

#include "ognivo/opt/forms/form.hpp"

namespace ognivo::opt {

struct Uses {
    struct Use {
        InstructionId id;
        FormInUse computed;
    };
    std::vector<Use> formed{};
    int plain = 0;

    /// If so, the plain value is needless beside that form.
    [[nodiscard]] bool are_all_in(const Form& form) const;
};

/// Without `sees_costly`, a costly form counts as a use of the plain value. `all` are the loop's
/// families.
[[nodiscard]] Uses uses_of(const Function& fn, const Loop& loop, const LoopView& view,
                           const Family& family, std::span<const Family> all, bool sees_costly);

}  // namespace ognivo::opt
