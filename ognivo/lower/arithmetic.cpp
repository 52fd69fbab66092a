#include "ognivo/lower/arithmetic.hpp"

#include <bit>
#include <cassert>

#include "common/trap_cause.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/lower/expressions.hpp"

namespace ognivo::lower {
namespace {

using check::Mode;
using front::Operator;

Opcode opcode_of(Operator op) {
    switch (op) {
        case Operator::Add: return Opcode::Add;
        case Operator::Subtract: return Opcode::Sub;
        case Operator::Multiply: return Opcode::Mul;
        case Operator::Divide: return Opcode::Div;
        case Operator::Remainder: return Opcode::Mod;
        case Operator::BitAnd: return Opcode::And;
        case Operator::BitOr: return Opcode::Or;
        case Operator::BitXor: return Opcode::Xor;
        case Operator::ShiftLeft: return Opcode::Shl;
        default: assert(op == Operator::ShiftRight); return Opcode::Shr;
    }
}

Slot check_not_negative(Builder& code, Slot number, const iskra::Phrase& cause) {
    return number.can_be_negative()
               ? code.check_bounds(number, 0, info(NumberType::Exact).high, cause.english)
               : number;
}

// a -- a ** exponent. Each bit of the exponent squares, so no step is larger than the result.
void raise_to_constant(Builder& code, unsigned exponent, Mode mode) {
    if (exponent == 0) {
        code.emit(Opcode::Drop);
        return code.push(Slot::constant(1));
    }
    Slot base;
    if (!std::has_single_bit(exponent)) code.push(base = code.copy(result_in(mode)));
    for (unsigned bit = std::bit_floor(exponent) / 2; bit != 0; bit /= 2) {
        code.emit(Opcode::Dup);
        code.emit(Opcode::Mul, 0, arithmetic_of(mode, code));
        if ((exponent & bit) == 0) continue;
        code.push(base);
        code.emit(Opcode::Mul, 0, arithmetic_of(mode, code));
    }
}

// a -- a ** exponent
void raise(Lowering& to, const front::OperatorUse& use, Mode mode, const Expression& exponent) {
    Builder& code = to.code;
    if (check::is_made_of_constants(exponent, to.facts) &&
        to.facts.constant(exponent)->unwrapped >= 0)
        return raise_to_constant(
            code.at(use.span), static_cast<unsigned>(to.facts.constant(exponent)->unwrapped), mode);
    const Slot base = code.at(use.span).copy(result_in(mode));
    const Slot written = push(to, exponent);
    const Slot times =
        code.copy(check_not_negative(code.at(use.span), written, iskra::kNegativeExponent));
    const Slot product = code.add_temporary(base.type);
    code.assign(product, Slot::constant(1));
    const CountingLoop loop = code.open_loop(Slot::constant(0), times, Slot::constant(1));
    code.assign(product, code.compute(product, Opcode::Mul, base, arithmetic_of(mode, code)));
    code.close_loop(loop);
    code.push(product);
}

}  // namespace

Arithmetic arithmetic_of(Mode mode, const Builder& code) {
    return mode == Mode::Plain    ? Arithmetic::Byte
           : mode == Mode::Masked ? Arithmetic::Masked
                                  : code.exact();
}

Slot result_in(Mode mode) {
    return Slot::on_stack(mode == Mode::Plain ? NumberType::Byte : NumberType::Exact);
}

// -x is 0 - x, and ~x is x ^ -1.
Slot push_unary(Lowering& to, const Expression& chain) {
    const Mode mode = to.facts.of(chain).mode;
    for (const front::OperatorUse& use : chain.operators) {
        if (use.op == Operator::Negate) to.code.at(use.span).push(Slot::constant(0));
    }
    push(to, chain.operands[0]);
    for (auto use = chain.operators.rbegin(); use != chain.operators.rend(); ++use) {
        to.code.at(use->span);
        if (use->op == Operator::Negate)
            to.code.emit(Opcode::Sub, 0, arithmetic_of(mode, to.code)).wraps_by_design = true;
        if (use->op == Operator::Invert) {
            to.code.push({.number = -1, .type = result_in(mode).type});
            to.code.emit(Opcode::Xor, 0, arithmetic_of(mode, to.code));
        }
    }
    return result_in(mode);
}

Slot push_chain(Lowering& to, const Expression& chain, std::size_t count) {
    Slot result = push(to, chain.operands[0]);
    for (std::size_t i = 1; i < count; ++i)
        result =
            apply(to, chain.operators[i - 1], to.facts.of(chain).steps[i - 1], chain.operands[i]);
    return result;
}

Slot apply(Lowering& to, const front::OperatorUse& use, Mode mode, const Expression& right) {
    if (use.op == Operator::Power) {
        raise(to, use, mode, right);
    } else if (const std::optional<int> mask = check::mask_for_remainder(use.op, right, to.facts)) {
        to.code.at(right.span).push(Slot::constant(*mask));
        to.code.at(use.span).emit(Opcode::And, 0, arithmetic_of(mode, to.code));
    } else {
        const Opcode opcode = opcode_of(use.op);
        const Slot operand = push(to, right);
        to.code.at(use.span);
        if (opcode == Opcode::Div || opcode == Opcode::Mod) check_divisor(to, right, operand);
        if ((opcode == Opcode::Shl || opcode == Opcode::Shr) && !to.facts.constant(right))
            check_not_negative(to.code, operand, iskra::kNegativeShift);
        to.code.emit(opcode, 0, arithmetic_of(mode, to.code));
    }
    return result_in(mode);
}

void check_divisor(Lowering& to, const Expression& divisor, Slot pushed) {
    if (to.code.has_checks() && !to.facts.constant(divisor))
        to.code.emit(Opcode::CheckDivisor, 0, arithmetic_for(pushed.type));
}

}  // namespace ognivo::lower
