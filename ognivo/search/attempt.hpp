// One try at compiling a module, with one set of choices.
#pragma once

#include "ognivo/lir/finish.hpp"
#include "ognivo/opt/pipeline.hpp"
#include "ognivo/regalloc/regalloc.hpp"

namespace ognivo::search {

/// -O2 makes a program this many percent larger for 1% fewer cycles.
inline constexpr int kBytesForCycles = 4;

struct Attempt {
    opt::Choices choices;
    opt::Module transformed{};  // After the SSA passes.
    opt::Module module{};       // And with the blocks that the allocator needs.
    regalloc::Settings settings{};
    bool merges_lines = false;  // See lir/merge_tails.cpp.
    std::vector<regalloc::Report> reports{};
    lir::Finished code{};
    long work = 0;  // The blocks that passes looked at, and the plans that the allocator tried.

    /// For an attempt that is to outlive its budget.
    void leave_budget();
};

/// Runs the SSA passes.
[[nodiscard]] Attempt begin_attempt(const opt::Module& prepared, opt::Choices choices,
                                    const opt::PassObserver& observer);

/// Allocates registers and finishes the code, perhaps not for the first time. If the budget runs
/// out, the earlier code stays.
void generate_code(Attempt& attempt, regalloc::Effort effort, bool tracks_variables = false);

}  // namespace ognivo::search
