#include "ognivo/lower/effects.hpp"

#include <algorithm>
#include <cstdlib>

#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/forms.hpp"

namespace ognivo::lower {
namespace {

using check::Builtin;
using front::Operator;

// No step of the arithmetic is further from 0 than this.
Integer reach_of(const Expression& value, const check::Facts& facts) {
    if (const std::optional<check::Constant>& constant = facts.constant(value))
        return std::abs(constant->unwrapped);
    if (value.kind == Expression::Kind::Name) return info(facts.type(value).number_type()).high + 1;
    if (value.kind == Expression::Kind::Unary)
        return reach_of(value.operands[0], facts) + std::ssize(value.operators);
    if (value.kind != Expression::Kind::Binary) return kHuge;
    Integer reach = reach_of(value.operands[0], facts);
    for (std::size_t i = 0; i < value.operators.size() && reach < kHuge; ++i) {
        const Operator op = value.operators[i].op;
        const Integer right = std::min(reach_of(value.operands[i + 1], facts), kHuge);
        reach = op == Operator::Multiply ? std::max<Integer>(reach, 1) * std::max<Integer>(right, 1)
                : op <= Operator::Remainder ? reach + right
                                            : kHuge;
    }
    return reach;
}

bool can_trap_in_arithmetic(const Expression& chain, const check::Facts& facts) {
    if (check::joins_texts(chain, facts)) return check::first_text_in(chain, facts) > 1;
    for (std::size_t i = 0; i < chain.operators.size() && chain.kind == Expression::Kind::Binary;
         ++i) {
        const bool divides = chain.operators[i].op == Operator::Divide ||
                             chain.operators[i].op == Operator::Remainder;
        if (divides && !facts.constant(chain.operands[i + 1])) return true;
    }
    return facts.of(chain).mode != check::Mode::Plain &&
           !iskra::fits(reach_of(chain, facts), NumberType::I16);
}

bool can_trap_in_builtin(const Expression& call, Builtin builtin, const check::Facts& facts) {
    switch (builtin) {
        case Builtin::Pixel:
        case Builtin::Bool:
        case Builtin::Str:
        case Builtin::Abs:
        case Builtin::Len:
        case Builtin::Any:
        case Builtin::All: return false;
        case Builtin::Int: return !facts.type(call.operands[0]).is_numeric();
        case Builtin::Ord: return facts.type(call.operands[0]).has(check::trait::kText);
        case Builtin::Min:
        case Builtin::Max:
            return call.operands.size() == 1 && facts.table(call.operands[0]) == nullptr;
        case Builtin::Sum: return facts.of(call).mode != check::Mode::Plain;
        default: return true;
    }
}

bool can_trap(const Expression& part, const check::Facts& facts) {
    if (facts.constant(part)) return false;
    if (const std::optional<Builtin> builtin = facts.builtin(part))
        return can_trap_in_builtin(part, *builtin, facts);
    if (check::display_in(part) != nullptr)
        return facts.has_within(facts.of(part).type, [&](TypeId type) {
            return facts.types[type].has(check::trait::kDeclared);
        });
    switch (part.kind) {
        case Expression::Kind::Item:
            return !check::constant_index(part, facts) || !facts.of(part.operands[0]).count;
        case Expression::Kind::Unary:
        case Expression::Kind::Binary: return can_trap_in_arithmetic(part, facts);
        default: return part.kind == Expression::Kind::For;
    }
}

}  // namespace

bool has_effects(const Expression& expression, const Lowering& to) {
    const std::optional<Builtin> builtin = to.facts.builtin(expression);
    const bool reads_port = (builtin >= Builtin::Read && builtin <= Builtin::Random) ||
                            builtin == Builtin::Input || builtin >= Builtin::Randint;
    return reads_port || expression.kind == Expression::Kind::Named ||
           check::callee_of(expression, to.facts) != check::kNone ||
           (to.code.has_checks() && can_trap(expression, to.facts)) ||
           std::ranges::any_of(expression.operands,
                               [&](const Expression& operand) { return has_effects(operand, to); });
}

}  // namespace ognivo::lower
