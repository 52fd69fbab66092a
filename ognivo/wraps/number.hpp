// One of Python's whole numbers, in fixed room. Up to 62 bits it is known exactly. Of a larger one
// we keep the lowest bits, which are all that a mask lets through, and bounds, which settle most
// comparisons. So `x = x * x` costs the same every time, and an answer is either right or missing.
#pragma once

#include <cstdint>
#include <optional>

#include "ognivo/integers.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::wraps {

class Number {
public:
    /// Either end may be infinite.
    struct Bounds {
        double low = 0;
        double high = 0;
    };

    /// The lowest `count` bits of the number, in two's complement. The rest mean nothing.
    struct LowBits {
        std::uint64_t bits = 0;
        int count = 0;
    };

    Number(Integer value);
    Number(Bounds bounds, LowBits low_bits);

    [[nodiscard]] std::optional<Integer> exact() const;
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] const LowBits& low_bits() const { return low_bits_; }

private:
    Bounds bounds_;
    LowBits low_bits_;
};

/// Python's result of an operation from Add to Max. A divisor must not be 0, nor a shift negative.
[[nodiscard]] Number calculate(ir::Opcode operation, const Number& a, const Number& b);

/// Nothing if too little is known of the two.
[[nodiscard]] std::optional<bool> compare(const Number& a, ir::Relation relation, const Number& b);

/// Whether `low <= number <= high`, likewise.
[[nodiscard]] std::optional<bool> lies_within(const Number& number, Integer low, Integer high);

}  // namespace ognivo::wraps
