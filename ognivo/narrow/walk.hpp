// The survey's walk through one function: along its branches, and round its loops until the ranges
// stop growing.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ognivo/narrow/survey.hpp"

namespace ognivo::narrow {

enum class Effort : std::uint8_t {
    CountRounds,  // A short counting loop is walked round by round, which bounds what it sums.
    Widen,        // A range that grows in a loop leaps to the next limit of a type.
    TrustTypes,   // One walk, in which a variable holds anything of its type.
};

/// What a walk takes for granted about the rest of the program.
struct Surroundings {
    Range places{};  // In any list, or just outside one.
    std::vector<Range> lists{};
    std::vector<Range> results{};          // By function.
    std::vector<Range> stored_by_calls{};  // By variable: what functions put in a global.
};

struct Walked {
    std::vector<Facts> facts{};
    /// For each Call that is reached, by position: the range of every variable just before it.
    std::vector<std::vector<Range>> at_calls{};
};

/// `grown`, with each end that has passed that of `old` moved on to where a wider type begins.
[[nodiscard]] Range widened(Range old, Range grown);

/// `entry` has the range of every variable, or is empty under TrustTypes. Takes its steps from
/// `budget`; if that has run out, the result means nothing.
[[nodiscard]] Walked walk(const ir::Program& program, int function, std::vector<Range> entry,
                          const Surroundings& surroundings, Effort effort, std::int64_t& budget);

}  // namespace ognivo::narrow
