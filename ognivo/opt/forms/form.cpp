#include "ognivo/opt/forms/form.hpp"

#include <algorithm>
#include <array>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/early.hpp"

namespace ognivo::opt {
namespace {

// As a mask, it takes the address after the last row back to the first.
constexpr Byte kLastRow = iskra::kFirstPort - 1;

enum class Move : std::uint8_t {
    Adds,
    ShiftsLeft,
    ShiftsRight,
    Slides,
    NextColumn,
    NextRow,
    Wraps
};

Byte after(Move move, const Form& form, Byte formed, int step) {
    switch (move) {
        case Move::Wraps: return evaluate(Op::Mod, to_byte(formed + 1), form.other.number);
        case Move::Slides: return evaluate(Op::Slide, formed, to_byte(step));
        case Move::ShiftsLeft: return evaluate(Op::Shl, formed, 1);
        case Move::ShiftsRight: return evaluate(Op::Shr, formed, 1);
        case Move::NextColumn: return evaluate(Op::NextColumn, formed, 0);
        case Move::NextRow: return to_byte((formed + 1) & kLastRow);
        case Move::Adds: break;
    }
    return to_byte(formed + step);
}

bool scales(const Form& form) {
    return form.outer == Op::Mul || (form.outer == Op::Shl && form.side == 0);
}

bool slides(const Function& fn, const Flow& flow, const Ranges& ranges,
            const Family::Member& member, const Form& form) {
    if (!form.is_numeric() || fn[member.id].op != Op::Add ||
        !is_one_or_minus_one(fn, flow, member.step)) {
        return false;
    }
    const Range before = ranges.at(member.block, member.previous);
    const Range result = ranges.at(member.block, result_of(member.id));
    for (int n = before.low; n <= before.high; ++n) {
        for (const int step : {1, -1}) {
            const Byte next = to_byte(n + step);
            if (result.contains(next) &&
                after(Move::Slides, form, form.of(to_byte(n)), step) != form.of(next)) {
                return false;
            }
        }
    }
    return true;
}

std::vector<Move> moves_to_try(const Form& form) {
    switch (form.outer) {
        case Op::Mod: return {Move::Wraps};
        case Op::Row: return {Move::NextRow};
        case Op::Column: return {Move::ShiftsRight, Move::ShiftsLeft, Move::NextColumn};
        default: break;
    }
    // Bits that were shifted out of an unknown value do not come back.
    if (!form.other.is_number())
        return {form.outer == Op::Shl ? Move::ShiftsLeft : Move::ShiftsRight};
    return {Move::ShiftsRight, Move::ShiftsLeft};
}

// Tries each move on every value that the member can start from.
std::optional<Move> move_for(const Function& fn, const Flow& flow, const LoopView& view,
                             const Ranges& ranges, const Family::Member& member, const Form& form) {
    if (!form.is_costly()) return Move::Adds;
    if (scales(form))
        return view.is_invariant(member.step) ? std::optional(Move::Adds) : std::nullopt;
    if (!member.step.is_number()) {
        return slides(fn, flow, ranges, member, form) ? std::optional(Move::Slides) : std::nullopt;
    }

    const bool subtracts = form.is_reversed != (fn[member.id].op == Op::Sub);
    const int step = subtracts ? -member.step.number : member.step.number;
    const Range inner =
        evaluate(form.is_reversed ? Op::Sub : Op::Add, ranges.at(member.block, form.offset),
                 ranges.at(member.block, member.previous));
    // A shift treats each bit alike, so what holds with all of them set holds for any value.
    const Form outer{.outer = form.outer,
                     .side = form.side,
                     .other = form.other.is_number() ? form.other : number(255)};
    for (const Move move : moves_to_try(form)) {
        bool always_works = form.other.is_number() || !form.other.exists() || step == 1;
        for (int n = inner.low; n <= inner.high && always_works; ++n) {
            fn.meter.spend(1);
            always_works =
                after(move, outer, outer.of(to_byte(n)), step) == outer.of(to_byte(n + step));
        }
        if (always_works) return move;
    }
    return std::nullopt;
}

Value write_step(Writer writer, Writer before_loop, Op op, Move move, const Form& form,
                 Value previous, Value step) {
    switch (move) {
        case Move::ShiftsLeft: return writer.emit(Op::Shl, previous, number(1));
        case Move::ShiftsRight: return writer.emit(Op::Shr, previous, number(1));
        case Move::Slides: return writer.emit(Op::Slide, previous, step);
        case Move::NextColumn: return writer.emit(Op::NextColumn, previous);
        case Move::NextRow:
            return writer.emit(Op::And, writer.emit(Op::Add, previous, number(1)),
                               number(kLastRow));
        case Move::Wraps:
            return writer.emit(Op::Mod, writer.emit(Op::Add, previous, number(1)), form.other);
        case Move::Adds: break;
    }
    if (form.is_costly()) step = before_loop.emit(form.outer, step, form.other);
    return writer.emit(form.is_reversed == (op == Op::Add) ? Op::Sub : Op::Add, previous, step);
}

// `value` as a member with an offset.
std::optional<FormInUse> offset_form(const Function& fn, const LoopView& view, const Family& family,
                                     Value value) {
    if (family.has(value)) return FormInUse{{}, value};
    if (!value.is_result() || (fn[value.id].op != Op::Add && fn[value.id].op != Op::Sub)) {
        return std::nullopt;
    }
    const Instruction& sum = fn[value.id];
    if (family.has(sum.b()) && view.is_invariant(sum.a())) {
        return FormInUse{{sum.a(), sum.op == Op::Sub}, sum.b()};
    }
    const bool adds = sum.op == Op::Add && family.has(sum.a()) && view.is_invariant(sum.b());
    return adds ? std::optional(FormInUse{{sum.b()}, sum.a()}) : std::nullopt;
}

}  // namespace

Value Form::write(Writer& writer, Value plain) const {
    const Value inner = writer.emit(is_reversed ? Op::Sub : Op::Add, offset, plain);
    if (!is_costly()) return inner;
    return side == 0 ? writer.emit(outer, inner, other) : writer.emit(outer, other, inner);
}

Value Form::write_inverse(Writer& writer, Value formed) const {
    return is_reversed ? writer.emit(Op::Sub, offset, formed)
                       : writer.emit(Op::Sub, formed, offset);
}

Byte Form::of(Byte plain) const {
    const Byte inner = evaluate(is_reversed ? Op::Sub : Op::Add, offset.number, plain);
    if (!is_costly()) return inner;
    return side == 0 ? evaluate(outer, inner, other.number) : evaluate(outer, other.number, inner);
}

std::optional<FormInUse> form_computed_by(const Function& fn, const LoopView& view,
                                          const Family& family, InstructionId id) {
    const Op op = fn[id].op;
    if (family.has(result_of(id))) return std::nullopt;
    if (op == Op::Add || op == Op::Sub) return offset_form(fn, view, family, result_of(id));

    const std::array can_be_member{op == Op::Mul || op == Op::Column || op == Op::Row ||
                                       (op == Op::Shl && fn[id].b().is_number()) ||
                                       (op == Op::Mod && may_run_early(fn[id])),
                                   op == Op::Mul || op == Op::Shl || op == Op::Shr};
    for (const int side : {0, 1}) {
        const Value other = fn[id].operands[1 - side];
        if (!can_be_member[side] || !view.is_invariant(other)) continue;
        if (std::optional<FormInUse> use = offset_form(fn, view, family, fn[id].operands[side])) {
            use->form = {use->form.offset, use->form.is_reversed, op, side, other};
            return use;
        }
    }
    return std::nullopt;
}

bool can_step(const Function& fn, const Flow& flow, const LoopView& view, const Ranges& ranges,
              const Family& family, const Form& form) {
    return std::ranges::all_of(family.members, [&](const Family::Member& member) {
        return member.is_parameter() || move_for(fn, flow, view, ranges, member, form);
    });
}

void add_family(Function& fn, const Flow& flow, const LoopView& view, const Ranges& ranges,
                const Family& family, const Form& form, Replacements& formed) {
    for (const Family::Member& member : family.members) {
        if (member.is_parameter()) {
            formed.add(member.id, add_parameter(fn, member.block));
            continue;
        }
        // The old step stays last, since its flags may end the loop.
        const Writer writer(fn, member.block, position_of(fn.blocks[member.block], member.id),
                            fn[member.id].origin);
        formed.add(member.id, write_step(writer, view.before_loop(), fn[member.id].op,
                                         *move_for(fn, flow, view, ranges, member, form), form,
                                         formed(member.previous), member.step));
    }
    for (const Family::Member& member : family.members) {
        if (!member.is_parameter()) continue;
        for (const Arrival& arrival : flow.arrivals(member.block)) {
            const Value plain = value_along(fn, arrival.edge(fn), result_of(member.id));
            Writer writer(fn, arrival.from, fn.blocks[arrival.from].exit.origin);
            const Value argument = family.has(plain) ? formed(plain) : form.write(writer, plain);
            arrival.edge(fn).arguments.push_back(argument);
        }
    }
}

}  // namespace ognivo::opt
