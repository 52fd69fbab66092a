#include "ognivo/opt/analysis/early.hpp"

#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {
namespace {

bool divides(const Instruction& instruction) {
    return instruction.op == Op::Div || instruction.op == Op::Mod;
}

// Input can run out, a frame can be the last, and a callee can trap.
bool may_end_run(const Instruction& instruction) {
    return instruction.op == Op::In || instruction.op == Op::Out || instruction.op == Op::Print ||
           instruction.op == Op::Call;
}

// Whether every run that gets to the end of `earlier` goes on to the instruction.
bool runs_anyway(const Function& fn, BlockId block, InstructionId id, BlockId earlier) {
    const Exit& exit = fn.blocks[earlier].exit;
    if (exit.kind != Exit::Kind::Jump || exit.edges[0].target != block) return false;
    const Block& next = fn.blocks[block];
    return std::ranges::none_of(std::span(next.body).first(position_of(next, id)),
                                [&](InstructionId other) { return may_end_run(fn[other]); });
}

bool is_never_a_port(const Module& module, const Function& fn, const Flow& flow, BlockId block,
                     Value address) {
    // The ranges are worked out afresh, as an instruction that has left a branch has a wider one.
    const auto highest = [&](Value value) {
        return value.is_number() ? value.number : Ranges(fn, flow).at(block, value).high;
    };
    const Instruction* sum = fn.defined_by(address, Op::Add);
    const Value base = sum != nullptr ? sum->b() : address;
    if (base.kind != Value::Kind::Address) return highest(address) < iskra::kFirstPort;

    // Where an object lies is not known yet, so any byte past its end could be a port.
    const int index = sum != nullptr ? highest(sum->a()) : 0;
    return base.number + index < count_of(module.objects[base.object()].initial);
}

}  // namespace

bool may_run_early(const Instruction& instruction) {
    if (!divides(instruction)) return is_pure(instruction.op);
    return instruction.b().is_number() && instruction.b() != number(0);
}

bool may_run_early(const Module& module, const Function& fn, const Flow& flow, BlockId block,
                   InstructionId id, BlockId earlier) {
    const Instruction& instruction = fn[id];
    if (may_run_early(instruction)) return true;
    if (instruction.op != Op::Load && !divides(instruction)) return false;
    if (runs_anyway(fn, block, id, earlier)) return true;
    if (divides(instruction)) return false;

    return is_never_a_port(module, fn, flow, earlier, instruction.a());
}

}  // namespace ognivo::opt
