// A byte of memory that a loop loads and stores over and over, such as the screen row that `plot`
// draws in, is loaded once before the loop and kept as a value.
//
// The stores stay, so that the debugger shows a list as it is. Only the screen's move to the ends
// of the loop, and only if the program never names it as a list, and the loop is sure to end and
// uses no port.
#include <algorithm>

#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

struct Access {
    BlockId block;
    InstructionId id;
};

std::vector<Access> accesses_in(const Function& fn, const Loop& loop) {
    std::vector<Access> found;
    for (const BlockId block : loop.blocks) {
        for (const InstructionId id : fn.blocks[block].body) {
            if (!is_pure(fn[id].op) && !is_marker(fn[id].op)) found.push_back({block, id});
        }
    }
    return found;
}

// The accesses to the load's object, if all have its address and some are stores.
std::vector<Access> cell_of(const Function& fn, const Instruction& load, std::vector<Access> all) {
    std::erase_if(all, [&](Access access) {
        const Instruction& other = fn[access.id];
        return other.op != Op::Call &&
               ((other.op != Op::Load && other.op != Op::Store) || other.subject != load.subject);
    });
    const auto is_elsewhere = [&](Access access) {
        return fn[access.id].op == Op::Call || fn[access.id].a() != load.a();
    };
    const auto stores = [&](Access access) { return fn[access.id].op == Op::Store; };
    if (std::ranges::any_of(all, is_elsewhere) || std::ranges::none_of(all, stores)) return {};
    return all;
}

void store_on_leaving(Function& fn, const Loop& loop, const Instruction& load, int variable) {
    for (const BlockId block : loop.blocks) {
        for (int side = 0; side < count_of(fn.blocks[block].exit.successors()); ++side) {
            if (loop.contains(fn.blocks[block].exit.edges[side].target)) continue;
            const BlockId way_out = split_edge(fn, block, side);
            Writer writer(fn, way_out, fn.blocks[way_out].exit.origin);
            writer.emit(Op::Store, load.a(), writer.get(variable), load.subject);
        }
    }
}

void keep(Function& fn, const Loop& loop, const LoopView& view, const std::vector<Access>& cell,
          const Instruction& load, bool moves_stores) {
    Writer before = view.before_loop();
    const int variable = before.new_variable(before.emit(Op::Load, load.a(), {}, load.subject));
    for (const auto& [block, id] : cell) {
        const Instruction access = fn[id];
        if (access.op == Op::Load) {
            fn[id] = {Op::Get, {}, variable, access.origin};
            continue;
        }
        Writer(fn, block, position_of(fn.blocks[block], id), access.origin)
            .set(variable, access.b());
        if (moves_stores) std::erase(fn.blocks[block].body, id);
    }
    if (moves_stores) store_on_leaving(fn, loop, load, variable);
    promote_variables(fn);
}

bool keep_one(Function& fn, Context& context) {
    const Flow flow = add_preheaders(fn);
    if (flow.loops().empty()) return false;
    const Ranges ranges(fn, flow);
    for (const Loop& loop : flow.loops()) {
        const auto is_nested = [&](BlockId block) { return flow.loop_of(block) != &loop; };
        if (std::ranges::any_of(loop.blocks, is_nested)) continue;
        const LoopView view(fn, flow, loop);
        const std::vector<Access> all = accesses_in(fn, loop);
        for (const auto& [block, id] : all) {
            const Instruction load = fn[id];
            if (load.op != Op::Load || !view.is_invariant(load.a())) continue;
            fn.meter.spend(all.size());
            const std::vector<Access> cell = cell_of(fn, load, all);
            if (cell.empty() ||
                !may_run_early(context.module, fn, flow, block, id, view.preheader()) ||
                !context.choices.agree(about_loop(Topic::KeepCell, context.module, fn, loop),
                                       block == loop.header, false)) {
                continue;
            }
            const auto uses_memory = [&](Access access) {
                return fn[access.id].op == Op::Load || fn[access.id].op == Op::Store;
            };
            keep(fn, loop, view, cell, load,
                 load.subject == kScreenObject &&
                     context.module.objects[kScreenObject].source == kNone &&
                     std::ranges::all_of(all, uses_memory) &&
                     view.counted_exit(ranges).has_value());
            return true;
        }
    }
    return false;
}

}  // namespace

bool keep_cells(Function& fn, Context& context) {
    bool changed = false;
    while (keep_one(fn, context)) changed = true;
    return changed;
}

}  // namespace ognivo::opt
