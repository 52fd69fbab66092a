// The optimiser's passes, one to a file of the same name, where each is explained. pipeline.cpp
// puts them in order. A pass keeps the program's meaning and its SSA form, and returns whether it
// found work to do. Even if not, it may leave empty blocks on edges.
#pragma once

#include "ognivo/opt/choices.hpp"
#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

struct Context {
    Module& module;
    Choices& choices;
    /// For `thread_jumps`. Not until the loop passes are done, as a counter must have one
    /// increment.
    bool may_copy_code = false;

    /// A question about the source line that an instruction comes from.
    [[nodiscard]] Question about(Topic topic, OriginId origin) const {
        return {topic, module.origins[origin].span.line};
    }
};

using FunctionPass = bool(Function&, Context&);
using ModulePass = bool(Context&);

// Cleaning up, repeated until nothing changes.
FunctionPass simplify;
FunctionPass number_values;
FunctionPass forward_memory;
FunctionPass remove_dead_code;
FunctionPass tidy_blocks;
FunctionPass thread_jumps;
FunctionPass fold_into_edges;

// Across functions.
ModulePass drop_unused_functions;
ModulePass localise_globals;
ModulePass settle_initial_values;
ModulePass fit_signatures;
ModulePass inline_calls;
ModulePass loop_tail_calls;
ModulePass share_operations;

// Loops.
FunctionPass rotate_loops;
FunctionPass count_rounds;
FunctionPass hoist_invariants;
FunctionPass reduce_strength;
FunctionPass keep_cells;
FunctionPass rebase_counters;
FunctionPass exit_on_shift;
FunctionPass walk_counters;
FunctionPass unroll_loops;

// Down to what the machine has.
ModulePass expand_text;
FunctionPass expand_arithmetic;
FunctionPass compute_early;
FunctionPass schedule_for_flags;

}  // namespace ognivo::opt
