// What jobs are asked, and what they answer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grader/grade.hpp"

namespace iskra::grader {

/// What one program did on a suite. A case that passed is only its cycles, since its check would
/// take longer to send than to make.
struct CaseResults {
    Grade grade{};                                 // Without the checks of the cases.
    std::vector<std::uint64_t> cycles{};           // For each case, if there was a program to run.
    std::vector<std::optional<Check>> failures{};  // Likewise.
};

using InputNumber = std::uint32_t;

inline constexpr InputNumber kNoInput = std::numeric_limits<InputNumber>::max();

/// The inputs from `first` up to `end`, and the programs to run on them.
struct Stretch {
    InputNumber first = 0;
    InputNumber end = 0;
    std::vector<std::size_t> players{};  // Indexes of submissions: the reference, then others.
};

/// What one program did on some of the inputs.
struct Tally {
    InputNumber first_failure = kNoInput;
    Check difference{};   // From the reference, on that input.
    std::string error{};  // Or else why the program can go no further than that input.
    std::uint64_t total_cycles = 0;
    std::uint64_t worst_cycles = 0;
    InputNumber worst_input = kNoInput;

    void add_cycles(std::uint64_t total, std::uint64_t worst, InputNumber input) {
        total_cycles += total;
        if (worst > worst_cycles || (worst == worst_cycles && input < worst_input)) {
            worst_cycles = worst;
            worst_input = input;
        }
    }

    void add(Tally other) {
        add_cycles(other.total_cycles, other.worst_cycles, other.worst_input);
        if (other.first_failure >= first_failure) return;
        first_failure = other.first_failure;
        difference = std::move(other.difference);
        error = std::move(other.error);
    }
};

}  // namespace iskra::grader
