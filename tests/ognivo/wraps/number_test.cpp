#include "ognivo/wraps/number.hpp"

#include <random>
#include <vector>

#include "ognivo/ir/arithmetic.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::wraps {
namespace {

using ir::Opcode;
using ir::Relation;

__extension__ using Wide = __int128;

// Nothing if Python would refuse, or the result might not fit.
std::optional<Wide> in_128_bits(Opcode operation, Wide a, Wide b) {
    const auto is_below = [](Wide value, Wide bits) {
        return bits >= 0 && -(Wide{1} << bits) < value && value < Wide{1} << bits;
    };
    if (!is_below(a, 124) || !is_below(b, 124)) return std::nullopt;
    const auto quotient = [&] { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); };
    Wide product = 0;
    switch (operation) {
        case Opcode::Add: return a + b;
        case Opcode::Sub: return a - b;
        case Opcode::Mul:
            return __builtin_mul_overflow(a, b, &product) ? std::nullopt : std::optional(product);
        case Opcode::Div: return b == 0 ? std::nullopt : std::optional(quotient());
        case Opcode::Mod: return b == 0 ? std::nullopt : std::optional(a - quotient() * b);
        case Opcode::And: return a & b;
        case Opcode::Or: return a | b;
        case Opcode::Xor: return a ^ b;
        case Opcode::Shl:
            return b >= 0 && is_below(a, 124 - b) ? std::optional(a * (Wide{1} << b))
                                                  : std::nullopt;
        case Opcode::Shr: return b < 0 ? std::nullopt : std::optional(a >> std::min<Wide>(b, 126));
        case Opcode::Min: return std::min(a, b);
        default: return std::max(a, b);
    }
}

bool is_true_of(const Number& number, Wide value) {
    const auto [low, high] = number.bounds();
    const auto [bits, count] = number.low_bits();
    const Wide mask = (Wide{1} << count) - 1;
    return (low < -0x1p126 || static_cast<Wide>(low) <= value) &&
           (high > 0x1p126 || value <= static_cast<Wide>(high)) &&
           (bits & mask) == (value & mask) && (!number.exact() || *number.exact() == value);
}

}  // namespace

TEST_CASE("what is known of a number is true of it") {
    std::mt19937 random(1);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    int inexact = 0;
    for (int round = 0; round < 2000; ++round) {
        std::vector<std::pair<Number, Wide>> pool;
        for (const Integer start :
             std::vector<Integer>{0, -1, 8, 10, 70, below(256), -below(99'999),
                                  (Integer{1} << (50 + below(12))) + below(3)}) {
            pool.emplace_back(start, start);
        }
        for (int step = 0; step < 60; ++step) {
            const auto [a, wide_a] = pool[pool.size() - 1 - below(4)];
            const auto [b, wide_b] = pool[below(pool.size())];
            const auto operation = static_cast<Opcode>(static_cast<int>(Opcode::Add) + below(12));
            const auto relation = static_cast<Relation>(below(6));
            const bool holds = ir::holds(relation, (wide_a > wide_b) - (wide_a < wide_b), 0);
            if (compare(a, relation, b) == !holds) FAIL("round " << round << ", step " << step);

            const bool is_shift = operation == Opcode::Shl || operation == Opcode::Shr;
            const std::optional<Wide> wide = in_128_bits(operation, wide_a, wide_b);
            if (!wide || (is_shift && b.bounds().low < 0)) continue;
            pool.emplace_back(calculate(operation, a, b), *wide);
            if (!is_true_of(pool.back().first, *wide)) FAIL("round " << round << ", step " << step);
            inexact += pool.back().first.exact() ? 0 : 1;
        }
    }
    CHECK(inexact > 10'000);
}

TEST_CASE("a number that is squared for ever keeps its low bits and its sign") {
    Number number = 3;
    std::uint32_t low = 3;
    for (int i = 0; i < 1000; ++i) {
        number = calculate(Opcode::Add, calculate(Opcode::Mul, number, number), 7);
        low = low * low + 7;
    }
    CHECK(!number.exact());
    CHECK(calculate(Opcode::And, number, 0xFFFF).exact() == (low & 0xFFFF));
    CHECK(calculate(Opcode::Mod, calculate(Opcode::Div, number, 16), 8).exact() == low / 16 % 8);
    CHECK(calculate(Opcode::Div, -5, number).exact() == -1);
    CHECK(calculate(Opcode::Shr, 5, number).exact() == 0);
    CHECK(calculate(Opcode::Min, 5, number).exact() == 5);
    CHECK(compare(number, Relation::Greater, 255) == true);
    CHECK(!compare(calculate(Opcode::Mod, number, 7), Relation::Less, 3).has_value());
}

}  // namespace ognivo::wraps
