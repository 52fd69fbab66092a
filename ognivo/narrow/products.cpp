#include "ognivo/narrow/products.hpp"

#include <tuple>
#include <utility>

namespace ognivo::narrow {
namespace {

using ir::Opcode;
using ir::Relation;

constexpr Range kShortFactors{-kByte.high, kByte.high};

// Writes a loop that runs `body` as often as `count` says, which is at most 255.
template <typename Body>
void repeat(Writer& out, const Number& count, Body body) {
    if (count.range.is_constant() && count.range.low <= 1) {
        if (count.range.low == 1) body();
        return;
    }
    const Cell left = out.copy(count.bytes[0]);
    const Target done = out.new_label();
    const Target top = out.place_loop_top();
    if (count.range.low <= 0) out.jump_if(left, Relation::Equal, low_byte(0), done);
    body();
    out.update(left, Opcode::Sub, low_byte(1));
    if (count.range.low <= 0) {
        out.jump(top);
    } else {
        out.jump_if(left, Relation::NotEqual, low_byte(0), top);
    }
    out.place(done);
}

// A loop that makes a product out of sums. Those move away from 0, so if one of them overflows, the
// product does.
struct Summing {
    Summing(Range products, const Wanted& wanted)
        : range((products | only(0)) & (wanted.allowed | only(0))), each(wanted) {
        each.allowed = wanted.allowed | only(0);
        is_checked = !wanted.allowed.contains(products);
        if (!is_checked) each.allowed = kEverything;
        if (!is_checked && width(range) > wanted.size) range = unsigned_range(wanted.size);
        each.size = width(range);
    }

    void add_to(Writer& out, const Number& sum, const Number& term) const {
        assign(out, sum.bytes, add(out, sum, term, each));
    }

    [[nodiscard]] Number finish(Writer& out, const Number& sum, const Wanted& wanted) const {
        const Number product = number_in(range, sum.bytes);
        return is_checked ? confine(out, product, wanted.allowed, wanted.overflow) : product;
    }

    Range range;  // Of the sums.
    Wanted each;
    bool is_checked = false;
};

Number times_256(const Number& a) {
    Cells bytes = a.bytes;
    bytes.insert(bytes.begin(), low_byte(0));
    return number_in({a.range.low * 256, a.range.high * 256}, bytes);
}

// The `size` low bytes of `a * b` are those of `a * low + 256 * a * high`.
Number multiply_by_halves(Writer& out, const Number& a, const Number& b, int size, Range products) {
    const Cells bytes = bytes_of(out, b, size);
    const auto part = [&](auto first, auto last) {
        const Range range = unsigned_range(static_cast<int>(last - first));
        return Number{range, {first, last}};
    };
    const Number by_low = multiply(out, a, part(bytes.begin(), bytes.begin() + 1), {size});
    const Number by_high = multiply(out, a, part(bytes.begin() + 1, bytes.end()), {size - 1});
    const Number shifted = times_256(number_in(by_high.range, bytes_of(out, by_high, size - 1)));
    return number_in(products, bytes_of(out, add(out, by_low, shifted, {size}), size));
}

// If neither factor is short, the product overflows.
void put_short_factor_second(Writer& out, Number& a, Number& b, Target overflow) {
    if (a == b || (b.range & kShortFactors).is_empty()) {
        const Number shorter = confine(out, a, kShortFactors, overflow);
        a = a == b ? shorter : b;
        b = shorter;
        return;
    }
    const Number longer = new_variable(out, a.range | b.range, a);
    const Number shorter = new_variable(out, longer.range & kShortFactors, b);
    const Target exchange = out.new_label();
    const Target done = out.new_label();
    confine(out, b, kShortFactors, exchange);
    out.jump(done);
    out.place(exchange);
    assign(out, shorter.bytes, confine(out, a, kShortFactors, overflow));
    assign(out, longer.bytes, b);
    out.place(done);
    a = longer;
    b = shorter;
}

// The bytes as the debugger would read them.
Cells plain_bytes(Writer& out, const Number& a) {
    return bytes_of(out, a, plain_width(a.range));
}

// By 1 to 7 places, where they are.
void shift_bytes_right(Writer& out, const Cells& bytes, int places, bool is_signed) {
    for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
        out.update(bytes[i], Opcode::Shr, low_byte(places));
        if (places > 1) {
            out.update(bytes[i], Opcode::Or,
                       out.apply(Opcode::Shl, bytes[i + 1], low_byte(8 - places)));
            continue;
        }
        const Target even = out.new_label();
        out.jump_if(out.apply(Opcode::And, bytes[i + 1], low_byte(1)), Relation::Equal, low_byte(0),
                    even);
        out.update(bytes[i], Opcode::Or, low_byte(0x80));
        out.place(even);
    }
    // Adding 128 leaves no sign, and what is left of it is then taken away again.
    const int offset = is_signed ? 0x80 : 0;
    out.update(bytes.back(), Opcode::Xor, low_byte(offset));
    out.update(bytes.back(), Opcode::Shr, low_byte(places));
    out.update(bytes.back(), Opcode::Sub, low_byte(offset >> places));
}

Cells copy_of(Writer& out, Cells bytes) {
    for (Cell& byte : bytes) byte = out.copy(byte);
    return bytes;
}

Number short_count(Writer& out, const Number& count) {
    const Number known = number_in(held_to(count.range, kNotNegative), count.bytes);
    return known.range.high <= kByte.high && !known.range.is_constant()
               ? known
               : choose(out, Opcode::Min, known, constant(kLongestShift));
}

// Leaves the remainder in `rest`. A divisor above 255 changes nothing.
void divide_byte(Writer& out, const Number& b, Cell rest, Cell quotient) {
    const Target done = out.new_label();
    const Number divisor = confine(out, b, kByte, done);
    out.set(quotient, Opcode::Div, rest, divisor.bytes[0]);
    out.update(rest, Opcode::Mod, divisor.bytes[0]);
    out.place(done);
}

// Returns the remainder, and adds the quotient to `count`.
Cells subtract_while_possible(Writer& out, const Number& rest, const Number& b, Cell count) {
    const Target done = out.new_label();
    const Target top = out.place_loop_top();
    jump_if(out, rest, Relation::Less, b, done);
    assign(out, rest.bytes, subtract(out, rest, b, {rest.size()}));
    out.update(count, Opcode::Add, low_byte(1));
    out.jump(top);
    out.place(done);
    return rest.bytes;
}

// `a` is not negative, and `b` is positive.
Division divide_unsigned(Writer& out, const Number& a, const Number& b) {
    const Range quotients = results_of(Opcode::Div, a.range, b.range);
    const Range remainders = results_of(Opcode::Mod, a.range, b.range);
    if (quotients == only(0)) return {constant(0), a};
    if (kByte.contains(a.range | b.range)) {
        return {number_in(quotients, {out.apply(Opcode::Div, a.bytes[0], b.bytes[0])}),
                number_in(remainders, {out.apply(Opcode::Mod, a.bytes[0], b.bytes[0])})};
    }
    if (kByte.contains(a.range)) {
        const Cell rest = out.copy(a.bytes[0]);
        const Cell quotient = out.copy(low_byte(0));
        divide_byte(out, b, rest, quotient);
        return {number_in(quotients, {quotient}), number_in(remainders, {rest})};
    }
    const bool is_by_byte = kByte.contains(b.range);
    const Number rest = new_variable(out, unsigned_range(2), a);
    const Cells quotient = copy_of(out, {low_byte(is_by_byte ? -1 : 0), low_byte(0)});
    // Dividing the high byte by itself first leaves at most 255 rounds of subtracting.
    if (quotients.high > kByte.high) divide_byte(out, b, rest.bytes[1], quotient[1]);
    Cells remainder;
    if (is_by_byte) {
        SubtractingLoop loop(out, rest.bytes, b.bytes[0]);
        out.update(quotient[0], Opcode::Add, low_byte(1));
        remainder = {loop.close()};
    } else {
        remainder = subtract_while_possible(out, rest, {b.range, bytes_of(out, b, 2)}, quotient[0]);
    }
    return {number_in(quotients, quotient), number_in(remainders, remainder)};
}

// For a negative `a`, `a // b` is `~(~a // b)`, and `a % b` is `b + ~(~a % b)`.
Division divide_by_positive(Writer& out, const Number& a, const Number& b) {
    if (a.range.low >= 0) return divide_unsigned(out, a, b);
    const Cell sign = bytes_of(out, a, plain_width(a.range) + 1).back();
    const auto flipped = [&](const Number& n, Range range) {
        Cells bytes = bytes_of(out, n, width(range));
        for (Cell& byte : bytes) byte = out.apply(Opcode::Xor, byte, sign);
        return number_in(range, bytes);
    };
    const Range dividends =
        (a.range & kNotNegative) | Range{std::max<Integer>(~a.range.high, 0), ~a.range.low};
    const Division plain = divide_unsigned(out, flipped(a, dividends), b);

    const Range remainders{0, b.range.high - 1};
    const Number remainder = new_variable(out, remainders, flipped(plain.remainder, remainders));
    const Target done = out.new_label();
    out.jump_if(sign, Relation::Equal, low_byte(0), done);
    assign(out, remainder.bytes,
           add(out, {unsigned_range(remainder.size()), remainder.bytes}, b, {remainder.size()}));
    out.place(done);
    return {flipped(plain.quotient, results_of(Opcode::Div, a.range, b.range)), remainder};
}

}  // namespace

Number multiply(Writer& out, Number a, Number b, const Wanted& wanted) {
    const auto cost_as_multiplier = [](const Number& n) {
        const Integer most = magnitudes(n.range).high;
        return std::tuple(!is_power_of_two(n.range), most > kByte.high, n.range.low < 0, most);
    };
    if (cost_as_multiplier(a) < cost_as_multiplier(b)) std::swap(a, b);
    if (b.range == only(0)) return confine(out, b, wanted.allowed, wanted.overflow);
    if (is_power_of_two(b.range)) return shift_left(out, a, exponent_of(b), wanted);

    const Range products = results_of(Opcode::Mul, a.range, b.range);
    const Summing summing(products, wanted);
    if (!summing.is_checked && summing.each.size == 1)
        return number_in(products, {out.apply(Opcode::Mul, a.bytes[0], b.bytes[0])});
    if (!kShortFactors.contains(b.range)) {
        if (!summing.is_checked) return multiply_by_halves(out, a, b, summing.each.size, products);
        put_short_factor_second(out, a, b, wanted.overflow);
    }
    if (!summing.is_checked) a = number_in(a.range, bytes_of(out, a, summing.each.size));
    a = negate_by(out, b, a, a.range | -a.range);
    b = magnitude(out, b);
    if (b.range == only(1)) return confine(out, a, wanted.allowed, wanted.overflow);

    const Number sum = new_variable(out, summing.range, constant(0));
    repeat(out, b, [&] { summing.add_to(out, sum, a); });
    return summing.finish(out, sum, wanted);
}

Number shift_left(Writer& out, const Number& a, const Number& count, const Wanted& wanted) {
    const Number places = short_count(out, count);
    if (places.range == only(0)) return confine(out, a, wanted.allowed, wanted.overflow);
    if (places.range == only(1)) return add(out, a, a, wanted);
    const Range results = results_of(Opcode::Shl, a.range, places.range);
    if (places.range.is_constant() && places.range.low >= 8 && places.range.low < 16)
        return shift_left(out, times_256(a), constant(places.range.low - 8), wanted);

    const Summing summing(results, wanted);
    if (!summing.is_checked && summing.each.size == 1)
        return number_in(results, {out.apply(Opcode::Shl, a.bytes[0], places.bytes[0])});
    if (!summing.is_checked && kByte.contains(a.range) && places.range.is_constant() &&
        places.range.low < 8) {
        return number_in(results,
                         {out.apply(Opcode::Shl, a.bytes[0], places.bytes[0]),
                          out.apply(Opcode::Shr, a.bytes[0], low_byte(8 - places.range.low))});
    }
    // Unless the doubled number is checked, only its low bytes matter.
    const Number term =
        new_variable(out, summing.is_checked ? summing.range | a.range : summing.range, a);
    repeat(out, places, [&] { summing.add_to(out, term, term); });
    return summing.is_checked ? confine(out, term, wanted.allowed, wanted.overflow)
                              : summing.finish(out, term, wanted);
}

Number shift_right(Writer& out, const Number& a, const Number& count) {
    const Number places = short_count(out, count);
    const Range results = results_of(Opcode::Shr, a.range, places.range);
    if (results.is_constant()) return constant(results.low);
    const bool is_signed = a.range.low < 0;
    Cells bytes = plain_bytes(out, a);
    if (!places.range.is_constant()) {
        bytes = copy_of(out, bytes);
        repeat(out, places, [&] { shift_bytes_right(out, bytes, 1, is_signed); });
        return number_in(results, bytes);
    }
    const int whole_bytes = static_cast<int>(places.range.low / 8);
    if (whole_bytes >= std::ssize(bytes)) bytes = bytes_of(out, a, whole_bytes + 1);
    bytes.erase(bytes.begin(), bytes.begin() + whole_bytes);
    if (const int bits = static_cast<int>(places.range.low % 8); bits > 0) {
        bytes = copy_of(out, bytes);
        shift_bytes_right(out, bytes, bits, is_signed);
    }
    return number_in(results, bytes);
}

// With both signs changed, the quotient stays, and the remainder changes its sign.
Division divide(Writer& out, const Number& a, const Number& b) {
    const Number dividend = negate_by(out, b, a, a.range | -a.range);
    const Number divisor = magnitude(out, b);
    const Division division = divide_by_positive(
        out, dividend, number_in(held_to(divisor.range, {1, kExact.high}), divisor.bytes));
    const Range remainders = division.remainder.range;
    return {division.quotient, negate_by(out, b, division.remainder, remainders | -remainders)};
}

// The machine can only jump on a carry, so the loop adds the negated divisor, which carries just
// when subtracting would not borrow.
SubtractingLoop::SubtractingLoop(Writer& out, const Cells& dividend, Cell divisor)
    : out_(out),
      low_(out.copy(dividend[0])),
      borrows_left_(out.copy(out.apply(Opcode::Add, dividend[1], low_byte(1)))),
      minus_divisor_(out.apply(Opcode::Sub, low_byte(0), divisor)),
      top_(out.place_loop_top()) {}

Cell SubtractingLoop::close() {
    out_.update(low_, Opcode::Add, minus_divisor_);
    out_.jump_if(low_, Relation::Less, minus_divisor_, top_);
    out_.update(borrows_left_, Opcode::Sub, low_byte(1));
    out_.jump_if(borrows_left_, Relation::NotEqual, low_byte(0), top_);
    return out_.apply(Opcode::Sub, low_, minus_divisor_);
}

}  // namespace ognivo::narrow
