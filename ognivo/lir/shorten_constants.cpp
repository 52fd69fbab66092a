// An LDI takes two bytes. Where the registers hold known values, as they do at reset or after a
// loop has counted down, the constant is often there already, or one one-byte instruction away.
#include <algorithm>

#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {
namespace {

struct Known {
    std::array<Value, kRegisterCount> values{};
    int zero_flag_of = kNone;  // The register that is 0 if Z is set.
};

Value result_of(const Instruction& instruction, const Known& known) {
    const Value a = known.values[instruction.a];
    const Value b = known.values[instruction.b];
    const Op op = instruction.op;
    if (op == Op::Ldi) return instruction.operand;
    if (op == Op::Mov) return b;
    if (op == Op::Xor && instruction.a == instruction.b) return opt::number(0);
    if (a.is_constant() && (op == Op::Inc || op == Op::Dec)) return a.plus(op == Op::Inc ? 1 : -1);
    const bool is_ready = a.is_number() && (b.is_number() || op == Op::Shl || op == Op::Shr);
    return iskra::sets_flags(op) && is_ready ? opt::number(iskra::alu(op, a.number, b.number).value)
                                             : Value{};
}

void apply(Known& known, const Instruction& instruction, const Program& program) {
    const bool is_call = instruction.op == Op::Call;
    for (int r = 0; is_call && r < kRegisterCount; ++r) {
        if (has(program.functions[instruction.callee].clobbers, r)) known.values[r] = {};
    }
    if (instruction.writes_a()) known.values[instruction.a] = result_of(instruction, known);
    if (iskra::sets_flags(instruction.op) && instruction.writes_a()) {
        known.zero_flag_of = instruction.a;
    } else if (is_call || instruction.op == Op::Cmp ||
               (instruction.writes_a() && instruction.a == known.zero_flag_of)) {
        known.zero_flag_of = kNone;
    }
}

bool meet(Known& known, const Known& other) {
    const Known before = known;
    for (int r = 0; r < kRegisterCount; ++r) {
        if (known.values[r] != other.values[r]) known.values[r] = {};
    }
    if (known.zero_flag_of != other.zero_flag_of) known.zero_flag_of = kNone;
    return known.values != before.values || known.zero_flag_of != before.zero_flag_of;
}

// Whether a branch may read the flags as they are before the instruction at `position`. They are
// never carried round a loop, so this only looks forwards.
bool needs_flags(const Function& fn, BlockId id, std::size_t position) {
    const Block& block = fn.blocks[id];
    for (const Instruction& later : std::span(block.code).subspan(position)) {
        if (iskra::sets_flags(later.op) || later.op == Op::Call) return false;
    }
    if (block.exit.op != Op::Jmp) return !block.successors().empty();
    return block.next[0] > id && needs_flags(fn, block.next[0], 0);
}

void shorten(Instruction& load, const Known& known, bool may_set_flags) {
    for (const Op op : {Op::Mov, Op::Xor, Op::Inc, Op::Dec, Op::Shl, Op::Shr, Op::Add, Op::Sub,
                        Op::And, Op::Or}) {
        if (op != Op::Mov && !may_set_flags) return;
        const int choices = iskra::has_register_b(iskra::info(op).form) ? kRegisterCount : 1;
        for (int b = 0; b < choices; ++b) {
            if (result_of({.op = op, .a = load.a, .b = to_byte(b)}, known) != load.operand) {
                continue;
            }
            load.op = op;
            load.b = to_byte(b);
            load.operand = {};
            return;
        }
    }
}

}  // namespace

void shorten_constants(Function& fn, bool is_main, const Program& program) {
    Known at_start;
    if (is_main) at_start.values.fill(opt::number(0));
    const auto through = [&](const Block& block, Known known, int side) {
        for (const Instruction& instruction : block.code) apply(known, instruction, program);
        if (block.exit.op == Op::Jz && side == 0 && known.zero_flag_of != kNone) {
            known.values[known.zero_flag_of] = opt::number(0);
        }
        return known;
    };
    const std::vector<std::optional<Known>> entering = solve_forwards(fn, at_start, through, meet);

    for (BlockId id = 0; id < count_of(fn.blocks); ++id) {
        Known known = entering[id].value_or(Known{});
        std::vector<Instruction>& code = fn.blocks[id].code;
        for (std::size_t position = 0; position < code.size(); ++position) {
            Instruction& instruction = code[position];
            const Known before = known;
            apply(known, instruction, program);
            if (instruction.op != Op::Ldi && instruction.op != Op::Mov) continue;
            if (known.values == before.values && known.values[instruction.a].exists()) {
                instruction.op = Op::Nop;
            } else if (instruction.op == Op::Ldi) {
                shorten(instruction, before, !needs_flags(fn, id, position));
            }
        }
        std::erase_if(code,
                      [](const Instruction& instruction) { return instruction.op == Op::Nop; });
    }
}

}  // namespace ognivo::lir
