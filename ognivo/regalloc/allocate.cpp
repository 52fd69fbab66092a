#include "ognivo/regalloc/allocate.hpp"

#include <algorithm>

namespace ognivo::regalloc {

Registers Allocation::on_entry() const {
    Registers registers;
    const auto zero = std::ranges::find(procedure.values, opt::number(0));
    if (procedure.id == opt::kMain && zero != procedure.values.end()) {
        registers.holds.fill(static_cast<Var>(zero - procedure.values.begin()));
    }
    const std::vector<Var>& parameters = procedure.blocks[opt::kEntry].parameters;
    for (int r = 0; r < count_of(parameters); ++r) {
        if (next_use.at_start(opt::kEntry).is_live(parameters[r])) {
            registers.put(r, parameters[r], true);
        }
    }
    return registers;
}

StepContext Allocation::context_of(BlockId block, std::size_t position) const {
    const Step& step = procedure.blocks[block].steps[position];
    StepContext context{step, next_use.at(block, position + 1)};
    if (step.kind == Step::Kind::Call) {
        context.callee = &program_.functions[step.callee];
        context.reenters = procedure.source.cycle != kNone &&
                           module_.functions[step.callee].cycle == procedure.source.cycle;
    }
    return context;
}

BlockId Allocation::header_after(BlockId block) const {
    if (procedure.exit(block).kind != opt::Exit::Kind::Branch) return kNone;
    for (const opt::Edge& edge : procedure.exit(block).edges) {
        if (procedure.blocks[edge.target].is_empty() &&
            procedure.exit(edge.target).kind == opt::Exit::Kind::Jump &&
            procedure.successor(edge.target) <= block) {
            return procedure.successor(edge.target);
        }
    }
    return kNone;
}

void Allocation::prepare_next_round(Mover& mover, const Registers& agreement,
                                    BlockId header) const {
    const Registers& now = mover.registers();
    Registers target = agreement;
    for (int r = 0; r < kRegisterCount; ++r) {
        const Var var = now.holds[r];
        if (agreement.holds[r] != kNothing || agreement.find(var) != kNone) continue;
        target.put(r, var, now.is_unsaved(var) && !next_use.at_start(header).is_live(var));
    }
    mover.arrange(target, Pressure::Loop);
}

void Allocation::follow_edge(Mover& mover, BlockId block, const Registers& target) const {
    const double cost_before = mover.cost();
    const bool is_loop = procedure.flow.is_header(procedure.successor(block));
    mover.arrange(target, is_loop ? Pressure::Loop : Pressure::Join);
    if (mover.cost() > cost_before) mover.charge(procedure.blocks[block].detour);
}

void Allocation::hand_over_result(Mover& mover, int r) const {
    const int wanted = program_.functions[procedure.id].result_register;
    if (procedure.source.cycle != kNone && wanted != r) mover.issue(Op::Mov, wanted, r);
}

}  // namespace ognivo::regalloc
