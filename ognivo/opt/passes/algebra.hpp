// Identities on bytes, for `simplify`.
#pragma once

#include <vector>

#include "ognivo/opt/analysis/ranges.hpp"

namespace ognivo::opt {

/// The rules as they apply in one block. They leave constants on the right, and never make a value
/// live longer unless that frees another.
class Algebra {
public:
    Algebra(const Function& fn, const Ranges& ranges, const std::vector<int>& uses, BlockId block)
        : fn_(fn), ranges_(ranges), uses_(uses), block_(block) {}

    /// An existing value that a pure instruction always equals, if there is one.
    [[nodiscard]] Value equal_value(const Instruction& instruction) const;

    /// Makes one step towards a simpler instruction with the same result, if there is one.
    bool rewrite(Instruction& instruction) const;
    /// Likewise for a branch.
    bool rewrite(Exit& branch) const;

private:
    [[nodiscard]] Range range(Value value) const { return ranges_.at(block_, value); }
    [[nodiscard]] bool is_less(Value a, Value b, bool expected = true) const;
    [[nodiscard]] const Instruction* used_once(Value value, Op op) const;
    [[nodiscard]] Value with_same_bits(Value value, int bits) const;

    [[nodiscard]] Value equal_sum(Value a, Value b) const;
    [[nodiscard]] Value equal_difference(Value a, Value b) const;
    bool rewrite_sum(Instruction& sum) const;
    bool rewrite_difference(Instruction& difference) const;
    bool rewrite_bits(Instruction& instruction) const;
    bool rewrite_equality(Exit& branch) const;
    bool rewrite_order(Exit& branch) const;

    const Function& fn_;
    const Ranges& ranges_;
    const std::vector<int>& uses_;
    BlockId block_;
};

}  // namespace ognivo::opt
