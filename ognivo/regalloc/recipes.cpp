#include "ognivo/regalloc/recipes.hpp"

#include <algorithm>

namespace ognivo::regalloc {
namespace {

using iskra::Byte;
using opt::Condition;
using opt::number;
using opt::Test;
using enum Recipe::Kind;

std::vector<Draft> both_ways(Op op, Value a, Value b) {
    return {{Overwrites, op, a, b}, {Overwrites, op, b, a}};
}

std::vector<Draft> drafts_for_sum(Value a, Value b) {
    constexpr int kMostRepeats = 3;
    if (!b.is_number()) return both_ways(Op::Add, a, b);
    const int distance = std::min<int>(b.number, 256 - b.number);
    std::vector<Draft> drafts;
    if (distance <= kMostRepeats) {
        drafts.push_back({Overwrites, b.number < 128 ? Op::Inc : Op::Dec, a, {}, distance});
    }
    if (distance > 1) {
        drafts.push_back({Overwrites, Op::Add, a, b});
        drafts.push_back({Overwrites, Op::Add, b, a});
        drafts.push_back({Overwrites, Op::Sub, a, number(-b.number)});
    }
    return drafts;
}

// What follows from the definitions of the flags, whatever the operands hold.
std::optional<Answer> answer_by_rule(const Draft& draft, Value result, const Condition& condition) {
    const bool subtracts = draft.op == Op::Sub || draft.op == Op::Cmp;
    const bool is_same_order = condition.a == draft.a && condition.b == draft.b;
    const bool is_other_order = condition.a == draft.b && condition.b == draft.a;
    if (condition.test == Test::Equal &&
        ((condition.a == result && condition.b == number(0)) ||
         ((subtracts || draft.op == Op::Xor) && (is_same_order || is_other_order)))) {
        return Answer{.jump = Op::Jz};
    }
    const bool is_overflow = draft.op == Op::Add && condition.a == result &&
                             (condition.b == draft.a || condition.b == draft.b);
    if (condition.test == Test::Less && ((subtracts && is_same_order) || is_overflow)) {
        return Answer{.jump = Op::Jc};
    }
    return std::nullopt;
}

}  // namespace

std::vector<Draft> drafts_for(const opt::Instruction& instruction) {
    const Value a = instruction.a();
    const Value b = instruction.b();
    switch (instruction.op) {
        case opt::Op::Add: return drafts_for_sum(a, b);
        case opt::Op::Sub: return {{Overwrites, Op::Sub, a, b}};
        case opt::Op::And: return both_ways(Op::And, a, b);
        case opt::Op::Or: return both_ways(Op::Or, a, b);
        case opt::Op::Xor: return both_ways(Op::Xor, a, b);
        case opt::Op::Shl: return {{Overwrites, Op::Shl, a, {}, std::min<int>(b.number, 8)}};
        case opt::Op::Shr: return {{Overwrites, Op::Shr, a, {}, std::min<int>(b.number, 8)}};
        case opt::Op::In: return {{.op = Op::Ld, .address = number(instruction.subject)}};
        case opt::Op::Out: return {{Reads, Op::St, a, {}, 1, number(instruction.subject)}};
        case opt::Op::Load:
            if (a.is_constant()) return {{.op = Op::Ld, .address = a}};
            return {{.op = Op::LdIndirect, .b = a}};
        case opt::Op::Store:
            if (a.is_constant()) return {{Reads, Op::St, b, {}, 1, a}};
            return {{Reads, Op::StIndirect, b, a}};
        default: return {};
    }
}

std::vector<Draft> drafts_for(const Condition& condition) {
    const auto [test, a, b] = condition;
    if (test == Test::Odd) return {{Overwrites, Op::Shr, a}, {Overwrites, Op::And, number(1), a}};

    std::vector<Draft> drafts{{Reads, Op::Cmp, a, b}};
    if (b == number(0)) return {{Reads, Op::Or, a, a}};
    if (!b.is_number()) return drafts;
    if (test == Test::Less) drafts.push_back({Reads, Op::Cmp, b.plus(-1), a});
    for (const Op op : {Op::Inc, Op::Dec, Op::Shl, Op::Shr}) drafts.push_back({Overwrites, op, a});
    return drafts;
}

Value sole_input(const Draft& draft) {
    if (draft.a.is_number()) return draft.b;
    return !draft.b.exists() || draft.b.is_number() || draft.b == draft.a ? draft.a : Value{};
}

std::optional<Answer> answer(const Draft& draft, Value result, opt::Range input,
                             const Condition& condition) {
    if (!iskra::sets_flags(draft.op) || draft.times == 0) return std::nullopt;
    if (const auto by_rule = answer_by_rule(draft, result, condition)) return by_rule;

    const Value x = sole_input(draft);
    const auto is_known = [&](Value v) { return v == x || v == result || v.is_number(); };
    if (!x.exists() || !is_known(condition.a) || (condition.b.exists() && !is_known(condition.b))) {
        return std::nullopt;
    }

    // One bit for each candidate: Z or C, as it is or inverted.
    unsigned candidates = 0b1111;
    const auto reader_of = [&](Value v) {
        return [is_input = v == x, is_result = v == result, v](Byte in, Byte out) {
            return is_input ? in : is_result ? out : v.number;
        };
    };
    const auto left = reader_of(condition.a);
    const auto right = reader_of(condition.b);
    const bool is_input_a = draft.a == x;
    const bool is_input_b = draft.b == x;
    for (int n = input.low; n <= input.high && candidates != 0; ++n) {
        const Byte in = to_byte(n);
        if (!input.contains(in)) continue;
        iskra::AluResult out{is_input_a ? in : draft.a.number, false};
        const Byte b = is_input_b ? in : draft.b.number;
        for (int i = 0; i < draft.times; ++i) out = iskra::alu(draft.op, out.value, b);

        const bool truth = holds(condition.test, left(in, out.value), right(in, out.value));
        candidates &=
            ((out.value == 0) == truth ? 0b0001 : 0b0010) | (out.carry == truth ? 0b0100 : 0b1000);
    }
    for (int bit = 0; bit < 4; ++bit) {
        if ((candidates >> bit & 1) != 0) return Answer{kNone, bit < 2 ? Op::Jz : Op::Jc, bit % 2};
    }
    return std::nullopt;
}

}  // namespace ognivo::regalloc
