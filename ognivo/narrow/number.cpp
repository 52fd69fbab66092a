#include "ognivo/narrow/number.hpp"

#include <utility>

#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::narrow {
namespace {

using ir::Opcode;
using ir::Relation;

constexpr Cell kZero = low_byte(0);
constexpr Cell kOne = low_byte(1);
constexpr Cell kSignBit = low_byte(0x80);

// The values of all that lies above the `size` low bytes.
Range above(Range range, int size) {
    return {range.low >> (8 * size), range.high >> (8 * size)};
}

// One comparison of two bytes.
struct ByteTest {
    Cell a;
    Relation relation;
    Cell b;
};

// Whether `a` is the lesser of two top bytes. Those stand for values in `tops`, which may pass
// from 255 to 0, as -1 to 0 does.
ByteTest lesser_top(Writer& out, Cell a, Cell b, Range tops) {
    if (above(tops, 1).is_constant()) return {a, Relation::Less, b};
    const Cell least = signed_range(1).contains(tops) ? kSignBit : low_byte(tops.low);
    if (b == kZero) return {a, Relation::GreaterEqual, least};
    return {out.apply(Opcode::Sub, a, least), Relation::Less, out.apply(Opcode::Sub, b, least)};
}

// Goes to `target` if `a < b` is `outcome`. The highest bytes that differ decide.
void jump_on_less(Writer& out, const Number& a, const Number& b, bool outcome, Target target) {
    const Range both = a.range | b.range;
    const int size = width(both);
    const Cells left = bytes_of(out, a, size);
    const Cells right = bytes_of(out, b, size);
    int lowest = 0;
    while (lowest < size - 1 && right[lowest] == kZero) ++lowest;

    const Target past = out.new_label();
    for (int i = size - 1; i >= lowest; --i) {
        const ByteTest less =
            lesser_top(out, left[i], right[i], i == size - 1 ? above(both, i) : kByte);
        if (i > lowest) {
            out.jump_if(less.a, less.relation, less.b, outcome ? target : past);
            out.jump_if(left[i], Relation::NotEqual, right[i], outcome ? past : target);
        } else {
            out.jump_if(less.a, outcome ? less.relation : ir::opposite(less.relation), less.b,
                        target);
        }
    }
    out.place(past);
}

void jump_on_equal(Writer& out, const Number& a, const Number& b, bool outcome, Target target) {
    const int size = std::min(plain_width(magnitudes(results_of(Opcode::Sub, a.range, b.range))),
                              width(a.range | b.range));
    const Cells left = bytes_of(out, a, size);
    const Cells right = bytes_of(out, b, size);
    if (b.range == only(0)) {
        Cell any = kZero;
        for (const Cell byte : left) any = out.apply(Opcode::Or, any, byte);
        return out.jump_if(any, outcome ? Relation::Equal : Relation::NotEqual, kZero, target);
    }
    const Target past = out.new_label();
    for (int i = 0; i < size - 1; ++i)
        out.jump_if(left[i], Relation::NotEqual, right[i], outcome ? past : target);
    out.jump_if(left.back(), outcome ? Relation::Equal : Relation::NotEqual, right.back(), target);
    out.place(past);
}

// Adds or subtracts a carry, from byte `i` up.
void carry_into(Writer& out, Opcode operation, const Cells& bytes, std::size_t i,
                const std::optional<Target>& carry_out) {
    if (i == bytes.size()) return out.jump(*carry_out);
    const bool is_last = i + 1 == bytes.size();
    if (is_last && !carry_out) return out.update(bytes[i], operation, kOne);
    const Cell tested = operation == Opcode::Add ? bytes[i] : out.copy(bytes[i]);
    out.update(bytes[i], operation, kOne);
    const Target done = out.new_label();
    out.jump_if(tested, Relation::NotEqual, kZero, done);
    carry_into(out, operation, bytes, i + 1, carry_out);
    out.place(done);
}

// Add or Sub. The high bytes go first, so that a carry can be passed up as soon as it is seen.
Cells add_bytes(Writer& out, Opcode operation, const Cells& a, const Cells& b,
                const std::optional<Target>& carry_out = {}) {
    Cells result(a.size());
    for (std::size_t i = a.size(); i-- > 0;) {
        result[i] = out.new_temporary();
        out.set(result[i], operation, a[i], b[i]);
        const bool is_sum = operation == Opcode::Add;
        if (b[i] == kZero || (is_sum && a[i] == kZero) || (i + 1 == a.size() && !carry_out))
            continue;
        const Target done = out.new_label();
        out.jump_if(is_sum ? result[i] : a[i], Relation::GreaterEqual, b[i], done);
        if (i + 2 == a.size() && !carry_out && !a.back().variable && !b.back().variable) {
            const Integer top = ir::in_python(operation, a.back().number, b.back().number);
            out.set(result.back(), low_byte(ir::in_python(operation, top, 1)));
        } else {
            carry_into(out, operation, result, i + 1, carry_out);
        }
        out.place(done);
    }
    return result;
}

// `size` bytes of each, or of two numbers with the same sum or difference. If both would need their
// signs spread over one more byte, it is shorter to move both until neither has a sign.
std::pair<Cells, Cells> bytes_of_terms(Writer& out, const Number& a, const Number& b, bool is_sum,
                                       int size) {
    const auto has_sign_below_top = [&](const Number& n) {
        return n.size() == size - 1 && n.range.contains(Range{-1, 0}) &&
               signed_range(n.size()).contains(n.range);
    };
    if (!has_sign_below_top(a) || !has_sign_below_top(b))
        return {bytes_of(out, a, size), bytes_of(out, b, size)};
    const auto raised = [&](Cells bytes, int top) {
        bytes.back() = out.apply(Opcode::Xor, bytes.back(), kSignBit);
        bytes.push_back(low_byte(top));
        return bytes;
    };
    return {raised(a.bytes, is_sum ? -1 : 0), raised(b.bytes, 0)};
}

// A sum in two's complement has overflowed if its sign is that of neither term.
void check_sign(Writer& out, Cell sum, Cell term, Cell other_term, Target overflow) {
    const Cell from_one = out.apply(Opcode::Xor, sum, term);
    const Cell from_other = out.apply(Opcode::Xor, sum, other_term);
    out.jump_if(out.apply(Opcode::And, from_one, from_other), Relation::GreaterEqual, kSignBit,
                overflow);
}

Number add_or_subtract(Writer& out, Opcode operation, const Number& a, const Number& b,
                       const Wanted& wanted) {
    const bool is_sum = operation == Opcode::Add;
    if (b.range.is_constant() && b.range.low < 0) {
        return add_or_subtract(out, is_sum ? Opcode::Sub : Opcode::Add, a, constant(-b.range.low),
                               wanted);
    }
    const Range results = results_of(operation, a.range, b.range);
    const bool is_checked = !wanted.allowed.contains(results);
    const Range kept = results & wanted.allowed;

    // Where overflow is just what `size` bytes cannot hold, it takes no byte more to see it.
    const int size = plain_width(a.range | b.range | kept);
    const auto fills = [&](Range all) {
        return is_checked && all.contains(a.range | b.range) && kept == (results & all);
    };
    const bool is_unsigned = fills(unsigned_range(size));
    const bool is_signed = fills(signed_range(size)) && width(results) > size;
    const int worked_out = is_unsigned || is_signed ? size
                           : is_checked             ? width(results)
                                                    : std::min(wanted.size, width(results));
    const auto [left, right] = bytes_of_terms(out, a, b, is_sum, worked_out);
    if (is_unsigned)
        return number_in(kept, add_bytes(out, operation, left, right, wanted.overflow));
    const Cells bytes = add_bytes(out, operation, left, right);
    if (!is_signed) return confine(out, number_in(results, bytes), wanted.allowed, wanted.overflow);
    const Cells& sum = is_sum ? bytes : left;
    const Cells& term = is_sum ? left : bytes;
    check_sign(out, sum.back(), term.back(), right.back(), wanted.overflow);
    return number_in(kept, bytes);
}

}  // namespace

std::string name_of_byte(const std::string& name, int i, int size) {
    if (size == 1) return name;
    return name + (i == 0 ? ".low" : i == 1 ? ".high" : ".sign");
}

Number constant(Integer value) {
    return {only(value), {low_byte(value)}};
}

Number number_in(Range range, Cells bytes) {
    if (range.is_empty() || range.is_constant()) return constant(range.low);
    const int size = static_cast<int>(bytes.size());
    if (size < width(range)) return {unsigned_range(size), std::move(bytes)};
    int kept = width(range);
    while (kept < size && !above(range, kept).is_constant()) ++kept;
    bytes.resize(kept);
    return {range, std::move(bytes)};
}

// What lies above a number's bytes is one of two values, and its top byte tells which.
Cells bytes_of(Writer& out, const Number& a, int size) {
    Cells bytes = a.bytes;
    bytes.resize(size);
    std::vector<int> uncertain;
    for (int i = a.size(); i < size; ++i) {
        bytes[i] = low_byte(above(a.range, i).high);
        if (above(a.range, i).is_constant()) continue;
        bytes[i] = out.copy(bytes[i]);
        uncertain.push_back(i);
    }
    if (uncertain.empty()) return bytes;
    const Target done = out.new_label();
    const ByteTest is_lower = lesser_top(out, a.bytes.back(), kZero, above(a.range, a.size() - 1));
    out.jump_if(is_lower.a, ir::opposite(is_lower.relation), is_lower.b, done);
    for (const int i : uncertain) out.set(bytes[i], low_byte(above(a.range, i).low));
    out.place(done);
    return bytes;
}

Number new_variable(Writer& out, Range range, const Number& first) {
    Cells bytes = bytes_of(out, first, width(range));
    for (Cell& byte : bytes) byte = out.copy(byte);
    return {range, std::move(bytes)};
}

void assign(Writer& out, const Cells& variables, const Number& value) {
    Cells bytes = bytes_of(out, value, static_cast<int>(variables.size()));
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const auto overwritten = std::ranges::find(variables, bytes[i]) - variables.begin();
        if (std::cmp_less(overwritten, i)) bytes[i] = out.copy(bytes[i]);
    }
    for (std::size_t i = 0; i < bytes.size(); ++i) out.set(variables[i], bytes[i]);
}

void jump_if(Writer& out, const Number& a, Relation relation, const Number& b, Target target) {
    if (const std::optional<bool> holds = decide(a.range, relation, b.range)) {
        if (*holds) out.jump(target);
        return;
    }
    if (kByte.contains(a.range | b.range))
        return out.jump_if(a.bytes[0], relation, b.bytes[0], target);
    if (a.range.is_constant()) return jump_if(out, b, mirrored(relation), a, target);
    if (relation == Relation::Equal || relation == Relation::NotEqual)
        return jump_on_equal(out, a, b, relation == Relation::Equal, target);

    const bool outcome = relation == Relation::Less || relation == Relation::Greater;
    const bool is_exchanged = relation == Relation::Greater || relation == Relation::LessEqual;
    const Number& left = is_exchanged ? b : a;
    const Number& right = is_exchanged ? a : b;
    // `x < y` is `not y < x + 1`, and `not y - 1 < x`. Either may need fewer bytes.
    const int size = width(a.range | b.range);
    const Range raised = results_of(Opcode::Add, left.range, only(1));
    const Range lowered = results_of(Opcode::Sub, right.range, only(1));
    if (width(lowered | left.range) < size && !left.range.is_constant()) {
        jump_on_less(out, subtract(out, right, constant(1), kWhole), left, !outcome, target);
    } else if (width(raised | right.range) < size || left.range.is_constant()) {
        jump_on_less(out, right, add(out, left, constant(1), kWhole), !outcome, target);
    } else {
        jump_on_less(out, left, right, outcome, target);
    }
}

Number confine(Writer& out, const Number& a, Range allowed, Target outside) {
    const Range kept = a.range & allowed;
    if (kept == a.range) return a;
    const int top = width(a.range) - 1;
    const Range tops = above(kept, top);
    const Integer unit = Integer{1} << (8 * top);
    const Range with_those_tops = a.range & Range{tops.low * unit, (tops.high + 1) * unit - 1};
    const Range all_tops = above(a.range, top);
    const bool cuts_both_ends = kept.low > a.range.low && kept.high < a.range.high;

    if (kept.is_empty()) {
        out.jump(outside);
    } else if (kept == with_those_tops && tops.is_constant()) {
        out.jump_if(a.bytes[top], Relation::NotEqual, low_byte(tops.low), outside);
    } else if (kept == with_those_tops &&
               all_tops.high - all_tops.low == tops.high - tops.low + 1) {
        const Integer other = tops.low > all_tops.low ? all_tops.low : all_tops.high;
        out.jump_if(a.bytes[top], Relation::Equal, low_byte(other), outside);
    } else if (kept == with_those_tops && cuts_both_ends) {
        out.jump_if(out.apply(Opcode::Sub, a.bytes[top], low_byte(tops.low)), Relation::Greater,
                    low_byte(tops.high - tops.low), outside);
    } else if (cuts_both_ends && kept.low != 0 && kept == signed_range(width(kept))) {
        confine(out, subtract(out, a, constant(kept.low), kWhole), unsigned_range(width(kept)),
                outside);
    } else {
        jump_if(out, a, Relation::Less, constant(kept.low), outside);
        jump_if(out, number_in({kept.low, a.range.high}, a.bytes), Relation::Greater,
                constant(kept.high), outside);
    }
    return number_in(kept, a.bytes);
}

Number add(Writer& out, const Number& a, const Number& b, const Wanted& wanted) {
    return a.range.is_constant() ? add_or_subtract(out, Opcode::Add, b, a, wanted)
                                 : add_or_subtract(out, Opcode::Add, a, b, wanted);
}

Number subtract(Writer& out, const Number& a, const Number& b, const Wanted& wanted) {
    return add_or_subtract(out, Opcode::Sub, a, b, wanted);
}

Number combine_bits(Writer& out, Opcode operation, const Number& a, const Number& b,
                    const Wanted& wanted) {
    const Range results = results_of(operation, a.range, b.range);
    const int size =
        std::min(wanted.allowed.contains(results) ? wanted.size : kWhole.size, width(results));
    Cells bytes = bytes_of(out, a, size);
    const Cells right = bytes_of(out, b, size);
    for (int i = 0; i < size; ++i) bytes[i] = out.apply(operation, bytes[i], right[i]);
    return confine(out, number_in(results, bytes), wanted.allowed, wanted.overflow);
}

Number choose(Writer& out, Opcode operation, const Number& a, const Number& b) {
    const Relation wins = operation == Opcode::Min ? Relation::LessEqual : Relation::GreaterEqual;
    if (decide(a.range, wins, b.range) == true) return a;
    if (decide(b.range, wins, a.range) == true) return b;
    Number chosen = new_variable(out, results_of(operation, a.range, b.range), a);
    const Target done = out.new_label();
    jump_if(out, a, wins, b, done);
    assign(out, chosen.bytes, b);
    out.place(done);
    return chosen;
}

Number negate_by(Writer& out, const Number& sign, const Number& a, Range range) {
    if (sign.range.low >= 0) return a;
    if (sign.range.high < 0) return subtract(out, constant(0), a, kWhole);
    Number result = new_variable(out, range, a);
    const Target done = out.new_label();
    jump_if(out, sign, Relation::GreaterEqual, constant(0), done);
    const Cells zeros(result.bytes.size(), kZero);
    assign(out, result.bytes, {range, add_bytes(out, Opcode::Sub, zeros, result.bytes)});
    out.place(done);
    return result;
}

Number magnitude(Writer& out, const Number& a) {
    return negate_by(out, a, a, magnitudes(a.range));
}

}  // namespace ognivo::narrow
