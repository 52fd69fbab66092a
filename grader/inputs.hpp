// Every list of numbers within given ranges, in order: the first number changes slowest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/isa.hpp"
#include "common/result.hpp"

namespace iskra::grader {

using InputNumber = std::uint32_t;  // The place of one list among them, from 0.

inline constexpr int kMostWholeBytes = 3;
inline constexpr InputNumber kMostInputs = InputNumber{1} << 8 * kMostWholeBytes;

struct Range {
    Byte least = 0;
    Byte most = 255;

    [[nodiscard]] unsigned size() const { return most - least + 1U; }
};

struct Inputs {
    std::vector<Range> ranges{};

    /// Stops counting once it is past `kMostInputs`.
    [[nodiscard]] std::uint64_t count() const {
        std::uint64_t lists = 1;
        for (const Range& range : ranges) {
            if (lists <= kMostInputs) lists *= range.size();
        }
        return lists;
    }

    [[nodiscard]] std::optional<Failure> check_limits() const {
        constexpr std::size_t kMostNumbers = 32;
        if (count() <= kMostInputs && ranges.size() <= kMostNumbers) return std::nullopt;
        return Failure{
            say("this is past the limit of {numbers} numbers, or of {inputs} inputs in all",
                kMostNumbers, Grouped{kMostInputs})};
    }

    /// Fills `input` in place, since this is done for every run.
    void spell_out(InputNumber number, std::vector<Byte>& input) const {
        input.resize(ranges.size());
        for (std::size_t i = ranges.size(); i-- > 0; number /= ranges[i].size()) {
            input[i] = to_byte(ranges[i].least + number % ranges[i].size());
        }
    }
};

}  // namespace iskra::grader
