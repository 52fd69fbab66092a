// Finds the range of every value in a program, by running it on ranges in place of numbers.
#pragma once

#include <vector>

#include "ognivo/narrow/range.hpp"

namespace ognivo::narrow {

/// What is known of one instruction. One that is never reached is said to work on any bytes.
struct Facts {
    bool is_reached = false;
    /// The deepest first. Those of a CountTest are the loop's start, stop and step.
    std::vector<Range> operands{};
    Range result{};  // Empty if there is none, or if the instruction always traps.
    /// It traps unless Python's result lies in here. An operation takes over the bounds of an
    /// overflow check that follows it.
    Range allowed = kEverything;
    bool can_trap = false;
};

struct Survey {
    std::vector<std::vector<Facts>> facts{};  // By function, then by position.
    /// All that each ever holds or returns; never empty. Of a loop's counter, only its start.
    std::vector<Range> variables{};
    std::vector<Range> lists{};
    std::vector<Range> results{};
};

/// The work is bounded: a program that would take too long gets wider ranges.
[[nodiscard]] Survey survey(const ir::Program& program);

}  // namespace ognivo::narrow
