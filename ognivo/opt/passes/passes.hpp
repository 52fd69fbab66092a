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
    /// Code may be shared that the debugger can then show only one line for.
    bool merges_lines = false;
    /// For `thread_jumps`. Not until the loop passes are done, as a counter must have one
    /// increment.
    bool may_copy_code = false;
    /// For `fit_signatures`. Not while other passes still read a routine's arguments.
    bool may_fit_library = false;
    std::vector<Question> acted_on{};  // For a pass that runs several times.

    /// A question about the place in the source that an instruction comes from.
    [[nodiscard]] Question about(Topic topic, OriginId origin) const {
        return {topic, module.origins[origin].span.line, module.origins[origin].span.offset};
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

// Finding bounds that ranges alone do not.
ModulePass bound_loads;
FunctionPass explore_states;

// Across functions.
ModulePass drop_unused_functions;
ModulePass localise_globals;
ModulePass settle_initial_values;
ModulePass fit_signatures;
ModulePass inline_calls;
ModulePass loop_tail_calls;
ModulePass test_before_calls;
ModulePass prepare_arguments;
ModulePass share_operations;

// Loops, and the forms that their variables are kept in.
ModulePass offset_tables;
FunctionPass expand_limits;  // In expand_arithmetic.cpp.
FunctionPass delay_tests;
FunctionPass rotate_loops;
FunctionPass count_rounds;
FunctionPass hoist_invariants;
FunctionPass keep_cells;
FunctionPass add_costly_forms;
FunctionPass choose_offsets;
FunctionPass walk_counters;
FunctionPass unroll_loops;

// Several things as one.
FunctionPass join_pixels;
FunctionPass use_blank_screen;
FunctionPass draw_rows_once;
FunctionPass tabulate_chains;
FunctionPass merge_arms;
FunctionPass reuse_branches;
FunctionPass merge_tests;
FunctionPass chain_bit_tests;

// Down to what the machine has.
ModulePass expand_text;
FunctionPass expand_arithmetic;
FunctionPass subtract_first;
FunctionPass compute_early;
FunctionPass schedule_for_flags;

}  // namespace ognivo::opt
