#include "ognivo/ir/lower_expressions.hpp"

#include <cassert>

#include "common/memory_map.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/call_graph.hpp"

namespace ognivo::ir {
namespace {

using check::Builtin;
using front::Expression;
using front::Operator;
using Kind = Expression::Kind;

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

// The relation that holds just when the comparison is `truth`.
Relation relation_of(Operator op, bool truth) {
    using enum Relation;
    switch (op) {
        case Operator::Less: return truth ? Less : GreaterEqual;
        case Operator::LessEqual: return truth ? LessEqual : Greater;
        case Operator::Greater: return truth ? Greater : LessEqual;
        case Operator::GreaterEqual: return truth ? GreaterEqual : Less;
        case Operator::Equal: return truth ? Equal : NotEqual;
        default: assert(op == Operator::NotEqual); return truth ? NotEqual : Equal;
    }
}

}  // namespace

void ExpressionLowering::push(const Expression& expression) {
    switch (expression.kind) {
        case Kind::Number: builder_.emit(Opcode::Push, expression.span, expression.number); break;
        case Kind::Name: builder_.emit(Opcode::Load, expression.span, index_of(expression)); break;
        case Kind::Unary: push_unary(expression); break;
        case Kind::Not:
        case Kind::Comparison: push_truth(expression); break;
        case Kind::Logical: push_logical(expression); break;
        case Kind::Conditional: push_conditional(expression); break;
        case Kind::Call: call(expression); break;
        case Kind::Item:
            push_index(expression);
            builder_.emit(Opcode::LoadItem, expression.span, index_of(expression));
            break;
        default:
            assert(expression.kind == Kind::Binary);
            push(expression.operands[0]);
            for (std::size_t i = 0; i < expression.operators.size(); ++i) {
                apply(expression.operators[i], expression.operands[i + 1]);
            }
    }
}

// A constant index or divisor has been checked already, before the program runs.
bool ExpressionLowering::needs_check(const Expression& operand) const {
    return !options_.unchecked && !facts_.constant(operand);
}

void ExpressionLowering::apply(const front::OperatorUse& use, const Expression& right) {
    const Opcode opcode = opcode_of(use.op);
    push(right);
    if ((opcode == Opcode::Div || opcode == Opcode::Mod) && needs_check(right)) {
        builder_.emit(Opcode::CheckDivisor, use.span);
    }
    builder_.emit(opcode, use.span);
}

void ExpressionLowering::push_index(const Expression& item) {
    const Expression& index = item.operands[0];
    if (const std::optional<int> from_end = front::negated_literal(index)) {
        builder_.emit(Opcode::Push, index.span, facts_.symbol(item)->length - *from_end);
        return;
    }
    push(index);
    if (needs_check(index))
        builder_.emit(Opcode::CheckIndex, item.span, facts_.symbol(item)->length);
}

// -x is 0 - x, and ~x is x ^ 255. A negative literal is just another way to write a byte.
void ExpressionLowering::push_unary(const Expression& chain) {
    if (const std::optional<int> magnitude = front::negated_literal(chain)) {
        builder_.emit(Opcode::Push, chain.span, iskra::to_byte(-*magnitude));
        return;
    }
    for (const front::OperatorUse& use : chain.operators) {
        if (use.op == Operator::Negate) builder_.emit(Opcode::Push, use.span, 0);
    }
    push(chain.operands[0]);
    for (auto use = chain.operators.rbegin(); use != chain.operators.rend(); ++use) {
        if (use->op == Operator::Negate)
            builder_.emit(Opcode::Sub, use->span).wraps_by_design = true;
        if (use->op == Operator::Invert) {
            builder_.emit(Opcode::Push, use->span, 255);
            builder_.emit(Opcode::Xor, use->span);
        }
    }
}

void ExpressionLowering::push_truth(const Expression& condition) {
    const int is_false = builder_.new_label();
    const int end = builder_.new_label();
    jump_if(condition, false, is_false);
    builder_.emit(Opcode::Push, condition.span, 1);
    builder_.jump(end, condition.span);
    builder_.place(is_false, condition.span);
    builder_.emit(Opcode::Push, condition.span, 0);
    builder_.place(end, condition.span);
}

// The value of `a or b` is that of the operand that settles it.
void ExpressionLowering::push_logical(const Expression& chain) {
    const int end = builder_.new_label();
    for (std::size_t i = 0; i < chain.operators.size(); ++i) {
        const front::OperatorUse& use = chain.operators[i];
        push(chain.operands[i]);
        builder_.emit(Opcode::Dup, use.span);
        builder_.emit(Opcode::Push, use.span, 0);
        builder_.jump_unless(use.op == Operator::Or ? Relation::Equal : Relation::NotEqual, end,
                             use.span);
        builder_.emit(Opcode::Drop, use.span);
    }
    push(chain.operands.back());
    builder_.place(end, chain.span);
}

void ExpressionLowering::push_conditional(const Expression& chain) {
    const int end = builder_.new_label();
    for (std::size_t test = 1; test < chain.operands.size(); test += 2) {
        const Expression& value = chain.operands[test - 1];
        const int otherwise = builder_.new_label();
        jump_if(chain.operands[test], false, otherwise);
        push(value);
        builder_.jump(end, value.span);
        builder_.place(otherwise, value.span);
    }
    push(chain.operands.back());
    builder_.place(end, chain.span);
}

void ExpressionLowering::jump_if(const Expression& condition, bool truth, int label) {
    switch (condition.kind) {
        case Kind::Not:
            return jump_if(condition.operands[0], truth == (condition.operators.size() % 2 == 0),
                           label);
        case Kind::Comparison: return jump_on_comparison(condition, truth, label);
        case Kind::Logical: return jump_on_logical(condition, truth, label);
        default:
            push(condition);
            builder_.emit(Opcode::Push, condition.span, 0);
            builder_.jump_unless(truth ? Relation::Equal : Relation::NotEqual, label,
                                 condition.span);
    }
}

// `a < b < c` is `a < b and b < c`, with b evaluated once.
void ExpressionLowering::jump_on_comparison(const Expression& chain, bool truth, int label) {
    const int fails = truth ? builder_.new_label() : label;
    push(chain.operands[0]);
    for (std::size_t i = 0; i + 1 < chain.operators.size(); ++i) {
        const front::OperatorUse& use = chain.operators[i];
        const Expression& middle = chain.operands[i + 1];
        push(middle);
        if (middle.kind == Kind::Name || middle.kind == Kind::Number) {
            builder_.jump_unless(relation_of(use.op, true), fails, use.span);
            push(middle);
            continue;
        }
        const int kept = builder_.take_temporary(middle.span);
        builder_.emit(Opcode::Dup, middle.span);
        builder_.emit(Opcode::Store, middle.span, kept);
        builder_.jump_unless(relation_of(use.op, true), fails, use.span);
        builder_.emit(Opcode::Load, middle.span, kept);
        builder_.release(kept);
    }
    push(chain.operands.back());
    const front::OperatorUse& last = chain.operators.back();
    builder_.jump_unless(relation_of(last.op, !truth), label, last.span);
    if (truth) builder_.place(fails, chain.span);
}

void ExpressionLowering::jump_on_logical(const Expression& chain, bool truth, int label) {
    // One true operand settles an `or`, and one false operand an `and`.
    const bool settling = chain.operators[0].op == Operator::Or;
    const int settled = settling == truth ? label : builder_.new_label();
    for (std::size_t i = 0; i < chain.operators.size(); ++i)
        jump_if(chain.operands[i], settling, settled);
    jump_if(chain.operands.back(), truth, label);
    if (settled != label) builder_.place(settled, chain.span);
}

bool ExpressionLowering::call(const Expression& call) {
    const check::Symbol& callee = *facts_.symbol(call);
    if (callee.kind == check::Symbol::Kind::Builtin) {
        call_builtin(call, callee.builtin);
        return info(callee.builtin).gives_value;
    }
    for (const Expression& argument : call.operands) push(argument);
    builder_.emit(Opcode::Call, call.span, callee.function);
    return facts_.functions[callee.function].returns_value;
}

void ExpressionLowering::call_builtin(const Expression& call, Builtin builtin) {
    const auto run = [&](Opcode opcode, int operand = 0) {
        for (const Expression& argument : call.operands) push(argument);
        builder_.emit(opcode, call.span, operand);
    };
    switch (builtin) {
        case Builtin::Print: return print(call);
        case Builtin::Read: return run(Opcode::ReadPort, iskra::port::kIn);
        case Builtin::Keys: return run(Opcode::ReadPort, iskra::port::kKeys);
        case Builtin::Random: return run(Opcode::ReadPort, iskra::port::kRandom);
        case Builtin::Frame: return run(Opcode::WritePort, iskra::port::kFrame);
        case Builtin::Plot: return run(Opcode::Plot);
        case Builtin::Unplot: return run(Opcode::Unplot);
        case Builtin::Pixel: return run(Opcode::Pixel);
        case Builtin::Clear: return run(Opcode::Clear);
        case Builtin::Min: return run(Opcode::Min);
        case Builtin::Max: return run(Opcode::Max);
        default:
            assert(builtin == Builtin::Len || builtin == Builtin::Ord);
            builder_.emit(Opcode::Push, call.span, facts_.constant(call)->value);
    }
}

bool ExpressionLowering::calls_function(const Expression& expression) const {
    bool calls = false;
    for_each_expression(expression, [&](const Expression& part) {
        calls = calls || check::callee_of(part, facts_) != check::kNone;
    });
    return calls;
}

}  // namespace ognivo::ir
