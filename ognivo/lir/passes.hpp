// This folder's passes, in the order in which they run. Each is explained in the file of its name.
// From `track_variables` on, none changes what any register or byte holds at any instruction.
#pragma once

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

void drop_dead_stores(Function& fn);

/// `is_main` tells that the stack is empty at its start.
void spill_to_stack(Function& fn, bool is_main, const Prices& prices);

void share_slots(Program& program, const opt::Module& module);

/// Replaces the markers by each instruction's claims.
void track_variables(Program& program, const opt::Module& module, const Claims& at_start);

void shorten_constants(Function& fn, bool is_main, const Program& program);

void skip_empty_blocks(Function& fn, bool is_main);

void merge_tails(Function& fn, bool is_main, const opt::Module& module, bool merges_lines,
                 const Prices& prices);

/// Orders the blocks and adds their jumps. Returns the cycles that the function takes in a run.
double lay_out(Function& fn, bool is_main, const Prices& prices);

}  // namespace ognivo::lir
