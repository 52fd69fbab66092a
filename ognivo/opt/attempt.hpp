// One try at compiling a module, with one set of choices.
#pragma once

#include "ognivo/machine/finish.hpp"
#include "ognivo/opt/pipeline.hpp"
#include "ognivo/regalloc/regalloc.hpp"

namespace ognivo::opt {

/// -O2 takes 1% more bytes for this many percent fewer cycles.
inline constexpr double kCyclesForBytes = 0.25;

struct Attempt {
    Choices choices;
    Module module{};  // After the SSA passes, as it is shown.
    regalloc::Settings settings{};
    Goal machine_goal = Goal::Speed;
    std::vector<regalloc::Report> reports{};
    machine::Finished code{};
    long work = 0;  // The steps that it took.
};

/// Runs the SSA passes.
[[nodiscard]] Attempt begin_attempt(const Module& prepared, Choices choices,
                                    const PassObserver& observer);

/// Allocates registers and finishes the code, perhaps not for the first time.
void generate_code(Attempt& attempt, regalloc::Effort effort, bool tracks_variables = false);

}  // namespace ognivo::opt
