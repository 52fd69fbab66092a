// The arithmetic of ranges, against every pair of bytes that the ranges hold.
#include "ognivo/opt/analysis/range.hpp"

#include <random>
#include <vector>

#include "tests/support/catch.hpp"

namespace ognivo::opt {
namespace {

struct Sample {
    Range range = Range::nothing();
    std::vector<Byte> members{};
};

// The range of a few bytes that lie close together or share bits, with a choice of its members.
Sample random_sample(std::mt19937& random) {
    Sample sample;
    const auto base = random() % 3 == 0 ? random() % 10 : random();
    const auto spread = (1U << random() % 9) - 1;
    const auto stride = 1U << random() % 3;
    for (int i = 0; i < 3; ++i) {
        sample.range =
            either(sample.range, Range::exactly(to_byte(base + (random() & spread) * stride)));
    }
    for (int n = sample.range.low; n <= sample.range.high; ++n) {
        const bool is_near_end = n < sample.range.low + 3 || n > sample.range.high - 3;
        if (sample.range.contains(to_byte(n)) && (is_near_end || random() % 8 == 0)) {
            sample.members.push_back(to_byte(n));
        }
    }
    return sample;
}

template <typename Check>
int count_failures(Check is_right) {
    std::mt19937 random(1);
    int failures = 0;
    for (int round = 0; round < 400; ++round) {
        const Sample a = random_sample(random);
        const Sample b = random_sample(random);
        for (const Byte x : a.members) {
            for (const Byte y : b.members) failures += is_right(a.range, b.range, x, y) ? 0 : 1;
        }
    }
    return failures;
}

TEST_CASE("the range of an operation holds every result") {
    for (Op op = Op::Add; is_pure(op); op = static_cast<Op>(static_cast<int>(op) + 1)) {
        CAPTURE(op);
        CHECK(count_failures([&](Range a, Range b, Byte x, Byte y) {
                  const bool divides_by_zero = y == 0 && (op == Op::Div || op == Op::Mod);
                  return divides_by_zero || evaluate(op, a, b).contains(evaluate(op, x, y));
              }) == 0);
    }
}

TEST_CASE("assuming a test's outcome keeps every pair that has it") {
    for (const Test test : {Test::Less, Test::Equal, Test::Odd}) {
        CAPTURE(test);
        CHECK(count_failures([&](Range a, Range b, Byte x, Byte y) {
                  const bool outcome = holds(test, x, y);
                  const auto [left, right] = assume(test, outcome, a, b);
                  return left.contains(x) && right.contains(y) && decide(test, a, b) != !outcome;
              }) == 0);
    }
}

TEST_CASE("ranges are as tight as one would work out on paper") {
    const Range small = Range::between(0, 7);
    CHECK(evaluate(Op::Add, small, Range::exactly(0xF0)) == Range::between(0xF0, 0xF7));
    CHECK(evaluate(Op::Sub, Range::exactly(7), small) == small);
    CHECK(evaluate(Op::Mod, Range{}, Range::exactly(10)) == Range::between(0, 9));
    CHECK(evaluate(Op::Shl, Range{}, Range::exactly(2)).zeros == 0b11);
    CHECK(evaluate(Op::Add, Range::between(250, 255), small) == Range{});
    CHECK(decide(Test::Equal, evaluate(Op::Shl, Range{}, Range::exactly(1)), Range::exactly(5)) ==
          false);
}

}  // namespace
}  // namespace ognivo::opt
