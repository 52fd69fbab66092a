// Finding one test that tells two sets of bytes apart.
#pragma once

#include <bitset>
#include <optional>

#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

using ByteSet = std::bitset<256>;

/// Whether `x - offset` is odd, or equal to or less than `bound`; or the opposite.
struct ByteTest {
    Test test = Test::Equal;
    Byte offset = 0;
    Byte bound = 0;
    bool is_negated = false;

    /// Makes it the condition of the branch that ends the writer's block.
    void put_into(Exit& branch, Writer writer, Value x) const;
};

/// The cheapest test that all of `yes` pass and none of `no`, if there is one. The sets must be
/// apart, and neither empty.
[[nodiscard]] std::optional<ByteTest> find_test(const ByteSet& yes, const ByteSet& no);

}  // namespace ognivo::opt
