#include "ognivo/opt/analysis/byte_test.hpp"

namespace ognivo::opt {
namespace {

// A test for the bytes from the set's lowest to its highest, unless one of `others` is among them.
std::optional<ByteTest> test_for_span(const ByteSet& set, const ByteSet& others) {
    int low = 0;
    int high = 255;
    while (!set[low]) ++low;
    while (!set[high]) --high;
    if (low == high) return ByteTest{Test::Equal, 0, to_byte(low)};

    const auto others_below = [&](int limit) { return (others << (256 - limit)).count(); };
    if (others_below(high + 1) != others_below(low)) return std::nullopt;
    if (others_below(low) > 0) return ByteTest{Test::Less, to_byte(low), to_byte(high + 1 - low)};
    const bool splits_by_sign = high < 0x80 && others_below(0x80) == 0;
    return ByteTest{Test::Less, 0, to_byte(splits_by_sign ? 0x80 : high + 1)};
}

bool are_all_odd(const ByteSet& set, bool odd) {
    for (std::size_t n = odd ? 0 : 1; n < set.size(); n += 2) {
        if (set[n]) return false;
    }
    return true;
}

// In bytes, besides the jump. A shift tests the lowest bit or the highest.
int cost_of(const ByteTest& test) {
    if (test.offset != 0) return 5;
    if (test.test == Test::Equal) return test.bound == 0 ? 1 : 3;
    return test.test == Test::Odd || test.bound == 0x80 ? 2 : 4;
}

std::optional<ByteTest> best_test(const ByteSet& set, const ByteSet& others) {
    const std::optional<ByteTest> span = test_for_span(set, others);
    const ByteTest odd{Test::Odd};
    const bool is_odd_better = (!span || cost_of(odd) < cost_of(*span)) && are_all_odd(set, true) &&
                               are_all_odd(others, false);
    return is_odd_better ? odd : span;
}

}  // namespace

void ByteTest::put_into(Exit& branch, Writer writer, Value x) const {
    const Value tested = offset == 0 ? x : writer.emit(Op::Add, x, number(-offset));
    branch.condition = {test, tested, test == Test::Odd ? Value{} : number(bound)};
    if (is_negated) branch.exchange_edges();
}

std::optional<ByteTest> find_test(const ByteSet& yes, const ByteSet& no) {
    const std::optional<ByteTest> plain = best_test(yes, no);
    std::optional<ByteTest> negated = best_test(no, yes);
    if (!negated) return plain;
    negated->is_negated = true;
    return plain && cost_of(*plain) <= cost_of(*negated) ? plain : negated;
}

}  // namespace ognivo::opt
