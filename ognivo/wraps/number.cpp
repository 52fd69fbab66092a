#include "ognivo/wraps/number.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::wraps {
namespace {

using ir::Opcode;
using ir::Relation;
using Ends = Number::Bounds;
using LowBits = Number::LowBits;

constexpr int kAllBits = 64;
constexpr double kLargestExact = 0x1p62;
constexpr double kLargestBound = 0x1p500;  // So that no product of two finite bounds overflows.
constexpr double kEndless = std::numeric_limits<double>::infinity();

// Makes up for the rounding of a few operations on doubles.
Ends widened(Ends ends) {
    constexpr double kSlack = 0x1p-50;
    const double low = std::min(ends.low, kLargestBound);
    const double high = std::max(ends.high, -kLargestBound);
    return {low < -kLargestBound ? -kEndless : low - std::abs(low) * kSlack,
            high > kLargestBound ? kEndless : high + std::abs(high) * kSlack};
}

double magnitude(Ends ends) {
    return std::max(-ends.low, ends.high);
}

Ends product(Ends a, Ends b) {
    const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
    const auto [low, high] = std::minmax(
        {times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
    return {low, high};
}

Ends quotient(Ends a, Ends b) {
    if (b.low <= 0 && 0 <= b.high) return {-kEndless, kEndless};
    const Ends unrounded = widened(product(a, {1 / b.high, 1 / b.low}));
    Ends ends{std::floor(unrounded.low), std::floor(unrounded.high)};
    // A negative number over an endless one has come out as 0, but rounds down to -1.
    if (b.low > 0 ? a.low < 0 : a.high > 0) ends.low = std::min(ends.low, -1.0);
    if (b.low > 0 ? a.high < 0 : a.low > 0) ends.high = std::min(ends.high, -1.0);
    return ends;
}

Ends power_of_two(Ends exponent) {
    return widened({std::exp2(exponent.low), std::exp2(exponent.high)});
}

Ends bitwise_bounds(Opcode operation, Ends a, Ends b) {
    if (b.low < 0 || (a.low >= 0 && a.high < b.high)) std::swap(a, b);
    if (b.low < 0) {
        const double most = magnitude(a) + magnitude(b);
        return {-most, most};
    }
    if (operation == Opcode::And) return {0, b.high};
    return {a.low >= 0 ? std::max(a.low - b.high, 0.0) : a.low - b.high, a.high + b.high};
}

Number shifted_left(const Number& a, const Number& count) {
    const Ends ends = product(a.bounds(), power_of_two(count.bounds()));
    if (count.bounds().low >= kAllBits) return {ends, {0, kAllBits}};
    if (!count.exact()) return {ends, {}};
    const int places = static_cast<int>(*count.exact());
    return {ends, {a.low_bits().bits << places, std::min(a.low_bits().count + places, kAllBits)}};
}

Number shifted_right(const Number& a, const Number& count) {
    if (a.exact() && count.exact()) return *a.exact() >> std::min<Integer>(*count.exact(), 63);
    const Ends ends = quotient(a.bounds(), power_of_two(count.bounds()));
    if (!count.exact() || *count.exact() >= a.low_bits().count) return {ends, {}};
    const int places = static_cast<int>(*count.exact());
    return {ends, {a.low_bits().bits >> places, a.low_bits().count - places}};
}

Number divided(const Number& a, const Number& b) {
    if (a.exact() && b.exact()) return floor_divide(*a.exact(), *b.exact());
    if (b.exact() > 0 && std::has_single_bit(b.low_bits().bits)) {
        return shifted_right(a, std::countr_zero(b.low_bits().bits));
    }
    return {quotient(a.bounds(), b.bounds()), {}};
}

Number remainder_of(const Number& a, const Number& b) {
    if (a.exact() && b.exact()) return floor_remainder(*a.exact(), *b.exact());
    if (a.bounds().low >= 0 && a.bounds().high < b.bounds().low) return a;
    // Taking away a multiple of b changes no bit below b's lowest 1.
    const int kept =
        std::min({a.low_bits().count, b.low_bits().count, std::countr_zero(b.low_bits().bits)});
    return {{std::min(b.bounds().low + 1, 0.0), std::max(b.bounds().high - 1, 0.0)},
            {a.low_bits().bits, kept}};
}

Number chosen(const Number& a, Relation wins, const Number& b) {
    if (const std::optional<bool> is_a = compare(a, wins, b)) return *is_a ? a : b;
    return {{std::min(a.bounds().low, b.bounds().low), std::max(a.bounds().high, b.bounds().high)},
            {}};
}

// Whether `ir::in_python` can take it.
bool is_small(const Number& number) {
    return magnitude(number.bounds()) < 0x1p31 && number.low_bits().count == kAllBits;
}

}  // namespace

Number::Number(Integer value)
    : bounds_{static_cast<double>(value), static_cast<double>(value)},
      low_bits_{static_cast<std::uint64_t>(value), kAllBits} {
    if (magnitude(bounds_) >= 0x1p53) bounds_ = widened(bounds_);
}

Number::Number(Bounds bounds, LowBits low_bits) : bounds_(widened(bounds)), low_bits_(low_bits) {
    if (magnitude(bounds_) >= kLargestExact) return;
    bounds_ = {std::ceil(bounds_.low), std::floor(bounds_.high)};

    // There may be only one number within the bounds that has those bits.
    const auto low = static_cast<std::uint64_t>(static_cast<Integer>(bounds_.low));
    const auto high = static_cast<std::uint64_t>(static_cast<Integer>(bounds_.high));
    const std::uint64_t mask =
        low_bits.count == kAllBits ? ~std::uint64_t{0} : (std::uint64_t{1} << low_bits.count) - 1;
    if (high - low <= mask) *this = static_cast<Integer>(low + ((low_bits.bits - low) & mask));
}

std::optional<Integer> Number::exact() const {
    if (low_bits_.count < kAllBits || magnitude(bounds_) >= kLargestExact) return std::nullopt;
    return static_cast<Integer>(low_bits_.bits);
}

Number calculate(Opcode operation, const Number& a, const Number& b) {
    const bool is_long_shift = operation == Opcode::Shl && b.bounds().high > kLongestShift;
    if (is_small(a) && is_small(b) && !is_long_shift) {
        return ir::in_python(operation, *a.exact(), *b.exact());
    }

    const Ends& x = a.bounds();
    const Ends& y = b.bounds();
    const std::uint64_t p = a.low_bits().bits;
    const std::uint64_t q = b.low_bits().bits;
    const int known = std::min(a.low_bits().count, b.low_bits().count);
    switch (operation) {
        case Opcode::Add: return {{x.low + y.low, x.high + y.high}, {p + q, known}};
        case Opcode::Sub: return {{x.low - y.high, x.high - y.low}, {p - q, known}};
        case Opcode::Mul: return {product(x, y), {p * q, known}};
        case Opcode::And: return {bitwise_bounds(operation, x, y), {p & q, known}};
        case Opcode::Or: return {bitwise_bounds(operation, x, y), {p | q, known}};
        case Opcode::Xor: return {bitwise_bounds(operation, x, y), {p ^ q, known}};
        case Opcode::Div: return divided(a, b);
        case Opcode::Mod: return remainder_of(a, b);
        case Opcode::Shl: return shifted_left(a, b);
        case Opcode::Shr: return shifted_right(a, b);
        case Opcode::Min: return chosen(a, Relation::LessEqual, b);
        default: return chosen(a, Relation::GreaterEqual, b);
    }
}

std::optional<bool> compare(const Number& a, Relation relation, const Number& b) {
    if (a.exact() && b.exact()) return ir::holds(relation, *a.exact(), *b.exact());

    const Number difference = calculate(Opcode::Sub, a, b);
    const auto [low, high] = difference.bounds();
    const auto [bits, known] = difference.low_bits();
    std::optional<bool> answer;
    for (const int sign : {-1, 0, 1}) {
        const bool is_possible = sign < 0 ? low <= -1
                                 : sign > 0
                                     ? high >= 1
                                     : low <= 0 && 0 <= high && std::countr_zero(bits) >= known;
        if (!is_possible) continue;
        if (answer == !ir::holds(relation, sign, 0)) return std::nullopt;
        answer = ir::holds(relation, sign, 0);
    }
    return answer;
}

std::optional<bool> lies_within(const Number& number, Integer low, Integer high) {
    const std::optional<bool> is_below = compare(number, Relation::Less, low);
    const std::optional<bool> is_above = compare(number, Relation::Greater, high);
    if (is_below == true || is_above == true) return false;
    return is_below.has_value() && is_above.has_value() ? std::optional(true) : std::nullopt;
}

}  // namespace ognivo::wraps
