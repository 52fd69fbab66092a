#include "ognivo/opt/passes/arithmetic.hpp"

namespace ognivo::opt {
namespace {

// The fewest instructions that turn x into `factor * x` by doubling, and by adding or subtracting
// x.
int chain_length(int factor) {
    if (factor == 1) return 0;
    if (factor % 2 == 0) return 1 + chain_length(factor / 2);
    return 1 +
           (factor % 4 == 3 && factor > 3 ? chain_length(factor + 1) : chain_length(factor - 1));
}

Value write_chain(Writer& writer, Value x, int factor) {
    if (factor == 1) return x;
    if (factor % 2 == 0) return writer.emit(Op::Shl, write_chain(writer, x, factor / 2), number(1));
    const bool subtracts = factor % 4 == 3 && factor > 3;
    return writer.emit(subtracts ? Op::Sub : Op::Add,
                       write_chain(writer, x, subtracts ? factor + 1 : factor - 1), x);
}

// Jumps to a new block, and goes on in it.
BlockId begin_loop(Writer& writer) {
    const BlockId header = writer.new_block();
    writer.jump(header);
    writer.enter(header);
    return header;
}

void update(Writer& writer, int variable, Op op, Value operand) {
    writer.set(variable, writer.emit(op, writer.get(variable), operand));
}

}  // namespace

Value write_constant_product(Writer& writer, Value a, Byte factor) {
    constexpr int kNegation = 2;
    if (factor == 0) return number(0);
    if (chain_length(256 - factor) + kNegation < chain_length(factor)) {
        return writer.emit(Op::Sub, number(0), write_chain(writer, a, 256 - factor));
    }
    return write_chain(writer, a, factor);
}

// One SHR gives the bit, the rest of b, and whether any is left.
Value write_product(Writer& writer, Value a, Value b, Value addend) {
    const int sum = writer.new_variable(addend);
    const int shifted = writer.new_variable(a);
    const int bits = writer.new_variable(b);
    const BlockId header = begin_loop(writer);
    const BlockId odd = writer.new_block();
    const BlockId even = writer.new_block();
    const BlockId again = writer.new_block();
    const BlockId done = writer.new_block();
    const Value before = writer.get(bits);
    update(writer, bits, Op::Shr, number(1));
    writer.branch({Test::Odd, before}, odd, even, 0.5);

    writer.enter(odd);
    update(writer, sum, Op::Add, writer.get(shifted));
    writer.jump(again);
    writer.enter(even);
    writer.branch({Test::Equal, writer.get(bits), number(0)}, done, again, 0.3);
    writer.enter(again);
    update(writer, shifted, Op::Shl, number(1));
    writer.jump(header);
    writer.enter(done);
    return writer.get(sum);
}

Value write_repeated_sum(Writer& writer, Value a, Value b, Value addend, double rounds) {
    const int sum = writer.new_variable(addend);
    const int left = writer.new_variable(b);
    const BlockId header = begin_loop(writer);
    const BlockId again = writer.new_block();
    const BlockId done = writer.new_block();
    const Value before = writer.get(left);
    update(writer, left, Op::Add, number(-1));
    writer.branch({Test::Equal, before, number(0)}, done, again, 1 / (1 + rounds));

    writer.enter(again);
    update(writer, sum, Op::Add, a);
    writer.jump(header);
    writer.enter(done);
    return writer.get(sum);
}

// The machine can only jump on a carry, so the loop adds -b, which carries until the rest runs out.
Division write_division(Writer& writer, Value a, Value b, double rounds, bool counts_from_zero) {
    const Value minus_b = writer.emit(Op::Sub, number(0), b);
    const int rest = writer.new_variable(a);
    const int quotient = writer.new_variable(number(counts_from_zero ? 0 : -1));
    const BlockId header = begin_loop(writer);
    const BlockId done = writer.new_block();
    update(writer, quotient, Op::Add, number(1));
    const Value before = writer.get(rest);
    update(writer, rest, Op::Add, minus_b);
    writer.branch({Test::Less, writer.get(rest), before}, header, done, 1 - 1 / rounds);
    writer.enter(done);
    const Value remainder = writer.emit(Op::Sub, writer.get(rest), minus_b);
    if (counts_from_zero) update(writer, quotient, Op::Add, number(-1));
    return {writer.get(quotient), remainder};
}

Division write_short_division(Writer& writer, Value a, Value b) {
    const int rest = writer.new_variable(a);
    const int quotient = writer.new_variable(number(0));
    const BlockId once = writer.new_block();
    const BlockId done = writer.new_block();
    writer.branch({Test::Less, a, b}, done, once, 0.7);
    writer.enter(once);
    update(writer, rest, Op::Sub, b);
    writer.set(quotient, number(1));
    writer.jump(done);
    writer.enter(done);
    return {writer.get(quotient), writer.get(rest)};
}

Value write_shift_loop(Writer& writer, ShiftLoop form, Op op, Value a, Value counter, int step) {
    const bool borrows = form == ShiftLoop::TestsForBorrow;
    const bool shifts_first = form == ShiftLoop::ShiftsOnceMore;
    const int shifted = writer.new_variable(a);
    const int left =
        writer.new_variable(borrows ? writer.emit(Op::Add, counter, number(step)) : counter);
    const BlockId header = begin_loop(writer);
    const BlockId again = writer.new_block();
    const BlockId done = writer.new_block();
    const Value before = writer.get(left);
    if (shifts_first) update(writer, shifted, op, number(1));
    update(writer, left, Op::Add, number(step));
    writer.branch({Test::Equal, borrows ? before : writer.get(left), number(0)}, done, again, 0.22);
    writer.enter(again);
    if (!shifts_first) update(writer, shifted, op, number(1));
    writer.jump(header);
    writer.enter(done);
    return writer.get(shifted);
}

Value write_step_up_to(Writer& writer, Value a, Value limit) {
    const int stepped = writer.new_variable(a);
    const BlockId below = writer.new_block();
    const BlockId done = writer.new_block();
    writer.branch({Test::Less, a, limit}, below, done, 0.8);
    writer.enter(below);
    update(writer, stepped, Op::Add, number(1));
    writer.jump(done);
    writer.enter(done);
    return writer.get(stepped);
}

Value write_slide(Writer& writer, Value a, Value direction) {
    const int slid = writer.new_variable(a);
    const BlockId right = writer.new_block();
    const BlockId left = writer.new_block();
    const BlockId done = writer.new_block();
    writer.branch({Test::Less, direction, number(0x80)}, right, left, 0.5);
    for (const BlockId arm : {right, left}) {
        writer.enter(arm);
        update(writer, slid, arm == right ? Op::Shr : Op::Shl, number(1));
        writer.jump(done);
    }
    writer.enter(done);
    return writer.get(slid);
}

Value write_choice(Writer& writer, Condition condition, Value yes, Value no, double chance) {
    const int chosen = writer.new_variable(yes);
    const BlockId otherwise = writer.new_block();
    const BlockId done = writer.new_block();
    writer.branch(condition, done, otherwise, chance);
    writer.enter(otherwise);
    writer.set(chosen, no);
    writer.jump(done);
    writer.enter(done);
    return writer.get(chosen);
}

}  // namespace ognivo::opt
