// Plays the search's decisions again, and this time writes the instructions down.
#include <algorithm>

#include "ognivo/regalloc/allocate.hpp"

namespace ognivo::regalloc {
namespace {

using lir::Claim;
using opt::Exit;

void write_marker(const Step& step, UseDistances ahead, const Registers& registers,
                  Recording& recording) {
    Claim claim = step.claim;
    if (claim.variable == kNone) return;
    if (step.holder != kNothing) {
        if (!ahead.is_live(step.holder)) return;
        const int r = registers.find(step.holder);
        claim.place = r == kNone ? Claim::Place::Slot : Claim::Place::Register;
        claim.index = r == kNone ? step.holder : r;
    }
    recording.code.push_back({.origin = step.origin, .claims = {claim}});
    recording.remarks.emplace_back();
}

void set_exit(const Exit& exit, lir::Block& block) {
    block.exit.origin = exit.origin;
    block.cause = exit.cause;
    switch (exit.kind) {
        case Exit::Kind::Jump:
            block.exit.op = Op::Jmp;
            block.next[0] = exit.edges[0].target;
            break;
        case Exit::Kind::Return: block.exit.op = Op::Ret; break;
        case Exit::Kind::Halt: block.exit.op = Op::Hlt; break;
        case Exit::Kind::Trap: block.exit.op = Op::Trap; break;
        case Exit::Kind::Branch: break;  // It depends on the recipe that sets the flags.
    }
}

void note_recipe(const Procedure& procedure, const Step& step, const Recipe& recipe,
                 lir::Function& fn) {
    if (recipe.kind == Recipe::Kind::Preset) {
        fn.slots[step.result].preset = procedure.values[recipe.a].number;
    }
    for (const auto& [block, jump, side] : recipe.answers) {
        fn.blocks[block].exit.op = jump;
        fn.blocks[block].next = {procedure.successor(block, side),
                                 procedure.successor(block, 1 - side)};
        fn.blocks[block].chance = procedure.exit(block).chance_of(side);
    }
}

Recording write_block(const Allocation& allocation, const std::vector<BlockPlan>& plans, BlockId id,
                      lir::Function& fn) {
    const Procedure& procedure = allocation.procedure;
    const std::vector<Step>& steps = procedure.blocks[id].steps;
    const Exit& exit = procedure.exit(id);
    Recording recording;
    Mover mover(procedure, allocation.prices, id, plans[id].on_entry, &recording);
    auto plan = plans[id].plans.begin();
    for (std::size_t position = 0; position < steps.size(); ++position) {
        const Step& step = steps[position];
        if (step.is_marker()) {
            write_marker(step, allocation.next_use.at(id, position), mover.registers(), recording);
            continue;
        }
        recording.origin = step.origin;
        carry_out(mover, allocation.context_of(id, position), *plan);
        if (step.kind == Step::Kind::Operation) {
            note_recipe(procedure, step, step.recipes[plan->recipe], fn);
        }
        ++plan;
    }

    recording.origin = exit.origin;
    if (plans[id].prepares_next_round) {
        const BlockId header = allocation.header_after(id);
        allocation.prepare_next_round(mover, plans[header].on_entry, header);
    } else if (exit.kind == Exit::Kind::Jump) {
        mover.drop_dead(allocation.next_use.at_start(procedure.successor(id)));
        allocation.follow_edge(mover, id, plans[procedure.successor(id)].on_entry);
    } else if (exit.kind == Exit::Kind::Return && procedure.returned != kNothing) {
        allocation.hand_over_result(mover, plans[id].plans.back().a);
        if (procedure.source.cycle == kNone) fn.result_register = plans[id].plans.back().a;
        fn.gives = fn.blocks[id].exit.takes = only(fn.result_register);
    }
    return recording;
}

}  // namespace

std::vector<Recording> write_code(const Allocation& allocation, const std::vector<BlockPlan>& plans,
                                  lir::Function& fn) {
    const Procedure& procedure = allocation.procedure;
    fn.meter = procedure.meter();
    fn.takes = target::first_registers(count_of(procedure.blocks[opt::kEntry].parameters));
    fn.blocks.resize(procedure.blocks.size());
    fn.slots.resize(procedure.values.size());
    std::vector<Recording> recordings;
    for (BlockId id{0}; id < count_of(procedure.blocks); ++id) {
        set_exit(procedure.exit(id), fn.blocks[id]);
        recordings.push_back(write_block(allocation, plans, id, fn));
        fn.meter.spend(recordings.back().code.size(), opt::kStepsToKeep);
        fn.blocks[id].code = recordings.back().code;
        fn.blocks[id].frequency = procedure.blocks[id].frequency;
    }
    return recordings;
}

}  // namespace ognivo::regalloc
