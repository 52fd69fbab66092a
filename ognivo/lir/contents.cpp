#include "ognivo/lir/contents.hpp"

#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {

Contents Contents::at_reset() {
    Contents contents;
    contents.registers_.fill({opt::number(0)});
    return contents;
}

bool Contents::are_equal(int first, int second) const {
    const Register& x = registers_[first];
    const Register& y = registers_[second];
    return first == second || x.copy_of == second || y.copy_of == first ||
           (x.constant.exists() && x.constant == y.constant) ||
           (x.cell != kNone && x.cell == y.cell);
}

Value Contents::result_of(const Instruction& instruction) const {
    const Value a = registers_[instruction.a].constant;
    const Value b = registers_[instruction.b].constant;
    const Op op = instruction.op;
    if (op == Op::Ldi) return instruction.operand;
    if (op == Op::Mov) return b;
    if (op == Op::Xor && instruction.a == instruction.b) return opt::number(0);
    if (a.is_constant() && (op == Op::Inc || op == Op::Dec)) return a.plus(op == Op::Inc ? 1 : -1);
    if (a.is_constant() && b.is_number() && (op == Op::Add || op == Op::Sub)) {
        return a.plus(op == Op::Add ? b.number : -b.number);
    }
    const bool is_ready = a.is_number() && (b.is_number() || op == Op::Shl || op == Op::Shr);
    return iskra::sets_flags(op) && is_ready ? opt::number(iskra::alu(op, a.number, b.number).value)
                                             : Value{};
}

void Contents::forget(int r) {
    registers_[r] = {};
    for (Register& other : registers_) {
        if (other.copy_of == r) other.copy_of = kNone;
    }
    if (compared_[0] == r || compared_[1] == r) compared_ = kNothingCompared;
}

void Contents::forget_cell(int cell) {
    for (Register& r : registers_) {
        if (r.cell == cell) r.cell = kNone;
    }
}

void Contents::apply(const Instruction& instruction, const Program& program) {
    const Op op = instruction.op;
    const int a = instruction.a;
    const bool only_tests = (op == Op::Or || op == Op::Mov) && a == instruction.b;
    if (op == Op::Call) {
        for (int r = 0; r < kRegisterCount; ++r) {
            if (has(program.written_by(instruction), r)) forget(r);
            registers_[r].cell = kNone;
        }
        compared_ = kNothingCompared;
    } else if (stores_slot(instruction)) {
        forget_cell(instruction.slot);
        registers_[a].cell = instruction.slot;
    } else if (instruction.writes_a() && !only_tests) {
        Register now{result_of(instruction)};
        if (op == Op::Mov) now = {now.constant, instruction.b, registers_[instruction.b].cell};
        if (loads_slot(instruction)) now.cell = instruction.slot;
        forget(a);
        registers_[a] = now;
    }
    if (iskra::sets_flags(op)) compared_ = {a, op == Op::Cmp ? instruction.b : int{kNone}};
}

bool Contents::assume_zero_flag() {
    const auto [first, second] = compared_;
    if (first == kNone) return true;
    Value zero = opt::number(0);
    Value& one = registers_[first].constant;
    Value& other = second == kNone ? zero : registers_[second].constant;
    if (!one.exists()) one = other;
    if (!other.exists()) other = one;
    return one == other || one.kind != other.kind || one.id != other.id;
}

bool Contents::meet(const Contents& other) {
    const Contents before = *this;
    for (int r = 0; r < kRegisterCount; ++r) {
        Register& own = registers_[r];
        if (own.constant != other[r].constant) own.constant = {};
        if (own.copy_of != kNone && !other.are_equal(r, own.copy_of)) own.copy_of = kNone;
        if (own.cell != other[r].cell) own.cell = kNone;
    }
    if (compared_ != other.compared_) compared_ = kNothingCompared;
    return registers_ != before.registers_ || compared_ != before.compared_;
}

std::vector<std::optional<Contents>> contents_on_entry(const Function& fn, bool is_main,
                                                       const Program& program) {
    const auto through = [&](const Block& block, Contents known,
                             int side) -> std::optional<Contents> {
        for (const Instruction& instruction : block.code) known.apply(instruction, program);
        if (block.exit.op == Op::Jz && side == 0 && !known.assume_zero_flag()) return std::nullopt;
        return known;
    };
    const auto meet = [](Contents& known, const Contents& other) { return known.meet(other); };
    return solve_forwards(fn, is_main ? Contents::at_reset() : Contents{}, through, meet);
}

}  // namespace ognivo::lir
