// This folder's passes, in the order in which they run. Each is explained in the file of its name.
// Those that only improve the code return whether they changed it.
//
// `is_main` tells that the function starts at reset. `merges_lines` allows code to be shared that
// the debugger can then show only one line for.
#pragma once

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

// On slots. The code still has its markers, which must make no difference to it.
void drop_dead_stores(Function& fn);
bool hoist_stores(Function& fn, const Program& program, const Prices& prices);
bool spill_to_stack(Function& fn, bool is_main, const Prices& prices);
void share_slots(Program& program, const opt::Module& module);

/// Replaces the markers by each instruction's claims. From here on, a pass that changes what a
/// register holds withdraws the claims about it.
void track_variables(Program& program, const opt::Module& module, const Claims& at_start);

// On registers and blocks.
bool drop_dead_writes(Function& fn, Program& program);
bool reuse_contents(Function& fn, bool is_main, const Program& program);
void skip_empty_blocks(Function& fn, bool is_main);
bool merge_tails(Function& fn, bool is_main, const opt::Module& module, bool merges_lines,
                 const Prices& prices);
bool shorten_arms(Function& fn, bool is_main, Program& program, bool merges_lines,
                  const Prices& prices);
bool outline(Program& program, const opt::Module& module, const Prices& prices);

/// In lay_out.cpp.
bool copy_tails(Function& fn, bool is_main, Program& program, const Prices& prices);

/// Orders the blocks and adds their jumps. Returns the cycles that the function takes in a run.
double lay_out(Function& fn, bool is_main, Program& program, const Prices& prices);

}  // namespace ognivo::lir
