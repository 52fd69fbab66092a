// Lowering's part for the built-in functions.

#include <optional>

#include "common/memory_map.hpp"
#include "common/trap_cause.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/lower/arithmetic.hpp"
#include "ognivo/lower/calls.hpp"
#include "ognivo/lower/conditions.hpp"
#include "ognivo/lower/expressions.hpp"
#include "ognivo/lower/items.hpp"
#include "ognivo/lower/print.hpp"
#include "ognivo/lower/walks.hpp"

namespace ognivo::lower {
namespace {

using check::Builtin;

// For a device, which takes bytes.
Slot run(Lowering& to, const Expression& call, Opcode opcode, int operand = 0) {
    for (const Expression& argument : call.operands)
        to.code.push(evaluate_as(to, argument, check::kNumberType).slots[0]);
    to.code.at(call.span).emit(opcode, operand);
    return Slot::on_stack();
}

Slot evaluate_int(Lowering& to, const Expression& argument) {
    if (to.facts.calls(argument, Builtin::Input)) {
        print_prompt(to, argument);
        to.code.at(argument.span).emit(Opcode::ReadPort, iskra::port::kIn);
        return Slot::on_stack();
    }
    const Slot value = evaluate_scalar(to, argument);
    if (to.facts.type(argument).is_numeric()) return value;
    const Slot digit = to.code.check_bounds(value, '0', '9', iskra::kNotADigit.english);
    return to.code.compute(digit, Opcode::Sub, Slot::constant('0'), Arithmetic::Byte);
}

Slot evaluate_chr(Lowering& to, const Expression& call) {
    constexpr int kLastAscii = 127;
    const Slot code = push(to, call.operands[0]);
    const Slot checked =
        to.code.at(call.span).check_bounds(code, 0, kLastAscii, iskra::kNotAscii.english);
    return convert(to, {check::kNumberType, {checked}}, check::kNumberType).slots[0];
}

Slot evaluate_ord(Lowering& to, const Expression& call) {
    const Value text = evaluate(to, call.operands[0]);
    if (to.is_scalar(text.type)) return text.slots[0];
    to.code.at(call.span).trap_unless(length_of(to, text), Relation::Equal, Slot::constant(1),
                                      iskra::kNotOneCharacter.english);
    return item_of(to, text, Slot::constant(0)).slots[0];
}

Value evaluate_divmod(Lowering& to, const Expression& call) {
    Builder& code = to.code;
    const Slot dividend = code.keep(evaluate_scalar(to, call.operands[0]));
    Slot divisor = evaluate_scalar(to, call.operands[1]);
    if (!divisor.is_constant()) {
        code.push(divisor);
        divisor = Slot::on_stack(divisor.type);
        code.at(call.span);
        check_divisor(to, call.operands[1], divisor);
        divisor = code.copy(divisor);
    }
    Value pair{to.facts.of(call).type};
    for (const Opcode operation : {Opcode::Div, Opcode::Mod}) {
        const Slot result = code.at(call.span).compute(
            dividend, operation, divisor, arithmetic_of(unmasked(to.facts.of(call).mode), code));
        const TypeId type = to.facts.item_type(pair.type, pair.slots.size());
        pair.slots.push_back(code.keep(convert(to, {check::kNumberType, {result}}, type).slots[0]));
    }
    return pair;
}

Slot evaluate_sum(Lowering& to, const Expression& call) {
    Builder& code = to.code;
    const check::Mode mode = unmasked(to.facts.of(call).mode);
    const Slot total = code.add_temporary(result_in(mode).type);
    code.assign(total, Slot::constant(0));
    go_through_argument(to, call.operands[0], [&](const Value& item) {
        code.at(call.span).push(item.slots[0]);
        code.assign(total,
                    code.compute(Slot::on_stack(), Opcode::Add, total, arithmetic_of(mode, code)));
    });
    return total;
}

Slot evaluate_extreme(Lowering& to, const Expression& call, Opcode choice) {
    Builder& code = to.code;
    const Expression& first = call.operands[0];
    const check::Mode mode = unmasked(to.facts.of(call).mode);
    if (call.operands.size() > 1) {
        for (const Expression& argument : call.operands) {
            push(to, argument);
            if (&argument != &first) code.at(call.span).emit(choice, 0, arithmetic_of(mode, code));
        }
        return result_in(mode);
    }

    const Slot best = code.add_temporary(result_in(mode).type);
    const auto choose = [&](Slot item) {
        code.assign(best,
                    code.at(call.span).compute(item, choice, best, arithmetic_of(mode, code)));
    };
    if (to.facts.table(first) != nullptr) {
        const Walk walk = walk_of(to, first);  // No table is empty.
        code.assign(best, walk.item(walk.first).slots[0]);
        go_through(to, walk, [&](const Value& item) { choose(item.slots[0]); });
        return best;
    }

    const Slot has_item = code.add_temporary(NumberType::Byte);
    for (const Slot& cleared : {best, has_item}) code.assign(cleared, Slot::constant(0));
    go_through_argument(to, first, [&](const Value& each) {
        const Slot item = code.at(call.span).off_stack(each.slots[0]);
        const int is_later = code.new_label();
        code.jump_unless(has_item, Relation::Equal, Slot::constant(0), is_later);
        code.assign(best, item);
        code.assign(has_item, Slot::constant(1));
        code.place(is_later);
        choose(item);
    });
    code.at(call.span).trap_unless(has_item, Relation::NotEqual, Slot::constant(0),
                                   iskra::kNoItems.english);
    return best;
}

// Bounds so far apart that this would overflow are a bad span, and trap as one.
Slot distance_between(Builder& code, Slot low, Slot high) {
    const bool are_bytes = low.type == NumberType::Byte && high.type == NumberType::Byte;
    if (are_bytes || low.is(0) || (low.is_constant() && high.is_constant()))
        return code.compute(high, Opcode::Sub, low, code.exact());
    high = code.off_stack(high);
    code.trap_unless(high, Relation::GreaterEqual, low, iskra::kBadSpan.english);
    if (low.can_be_negative() && code.has_checks()) {
        const int is_near = code.new_label();
        code.jump_unless(high, Relation::Greater, Slot::constant(info(NumberType::I16).high),
                         is_near);
        code.trap_unless(low, Relation::GreaterEqual, Slot::constant(0), iskra::kBadSpan.english);
        code.place(is_near);
    }
    return code.compute(high, Opcode::Sub, low, Arithmetic::Masked);
}

// One read of the port, as the language promises.
Slot evaluate_chance(Lowering& to, const Expression& call, int extra) {
    Builder& code = to.code;
    const Slot low = call.operands.size() == 2 ? code.keep(evaluate_scalar(to, call.operands[0]))
                                               : Slot::constant(0);
    const Slot high = evaluate_scalar(to, call.operands.back());
    const Slot distance =
        code.check_bounds(distance_between(code.at(call.span), low, high), 1 - extra,
                          info(NumberType::Byte).high + 1 - extra, iskra::kBadSpan.english);
    const Slot span =
        code.off_stack(code.compute(distance, Opcode::Add, Slot::constant(extra), code.exact()));
    code.emit(Opcode::ReadPort, iskra::port::kRandom);
    // A number between two bytes is a byte, which narrowing could not tell.
    const bool is_byte = low.type == NumberType::Byte && high.type == NumberType::Byte;
    return code.compute(code.compute(Slot::on_stack(), Opcode::Mod, span, code.exact()),
                        Opcode::Add, low, is_byte ? Arithmetic::Byte : code.exact());
}

// Nothing if the function gives no value.
std::optional<Slot> evaluate_to_slot(Lowering& to, const Expression& call, Builtin builtin) {
    switch (builtin) {
        case Builtin::Print: print(to, call); return std::nullopt;
        case Builtin::Frame:
            run(to, call, Opcode::WritePort, iskra::port::kFrame);
            return std::nullopt;
        case Builtin::Plot: run(to, call, Opcode::Plot); return std::nullopt;
        case Builtin::Unplot: run(to, call, Opcode::Unplot); return std::nullopt;
        case Builtin::Clear: run(to, call, Opcode::Clear); return std::nullopt;
        case Builtin::Read: return run(to, call, Opcode::ReadPort, iskra::port::kIn);
        case Builtin::Keys: return run(to, call, Opcode::ReadPort, iskra::port::kKeys);
        case Builtin::Random: return run(to, call, Opcode::ReadPort, iskra::port::kRandom);
        case Builtin::Pixel: return run(to, call, Opcode::Pixel);
        case Builtin::Int: return evaluate_int(to, call.operands[0]);
        case Builtin::Chr: return evaluate_chr(to, call);
        case Builtin::Ord: return evaluate_ord(to, call);
        case Builtin::Len: return count_items(to, evaluate(to, call.operands[0]));
        case Builtin::Abs:
            push(to, call.operands[0]);
            to.code.at(call.span).emit(Opcode::Abs, 0, to.code.exact());
            return Slot::on_stack(NumberType::Exact);
        case Builtin::Min: return evaluate_extreme(to, call, Opcode::Min);
        case Builtin::Max: return evaluate_extreme(to, call, Opcode::Max);
        case Builtin::Sum: return evaluate_sum(to, call);
        case Builtin::Randint: return evaluate_chance(to, call, 1);
        case Builtin::Randrange: return evaluate_chance(to, call, 0);
        default: return push_truth(to, call);  // bool, any, all
    }
}

}  // namespace

Value evaluate_builtin(Lowering& to, const Expression& call, Builtin builtin) {
    if (builtin == Builtin::Divmod) return evaluate_divmod(to, call);
    const std::optional<Slot> result = evaluate_to_slot(to, call, builtin);
    to.code.at(call.span);
    return result ? Value{to.facts.of(call).type, {*result}} : Value{};
}

}  // namespace ognivo::lower
