// A ceiling on the optimiser's work, so that no source can keep it busy for long or fill the
// memory.
//
// The length of a source says little about that work, which grows with products such as variables
// times blocks. So whatever walks through a function, or makes a table for it, pays as it goes. A
// step is about one look at an instruction, an operand or an edge.
#pragma once

#include <cstdint>

namespace ognivo::opt {

inline constexpr std::uint64_t kStepsToCopy = 8;  // A block or an instruction.
/// For a new one, which takes memory from then on: the budget limits that too.
inline constexpr std::uint64_t kStepsToKeep = 64;
inline constexpr std::uint64_t kBytesInStep = 4;  // Of a plain table.

/// No pass makes a program of more instructions fit, so the costlier ones leave it alone.
inline constexpr int kMostThatMayFit = 320;

/// Thrown when the budget runs out. The function being worked on is left half changed.
struct OutOfSteps {};

struct Budget {
    std::uint64_t steps_left = 0;
};

/// What a function and all copies of it pay through. Without a budget, everything is free.
class Meter {
public:
    Meter() = default;
    explicit Meter(Budget& budget) : budget_(&budget) {}

    /// Pays `each` steps for each of `count` things.
    void spend(std::uint64_t count, std::uint64_t each = 1) const {
        if (budget_ == nullptr) return;
        if (count * each > budget_->steps_left) {
            budget_->steps_left = 0;
            throw OutOfSteps{};
        }
        budget_->steps_left -= count * each;
    }

private:
    Budget* budget_ = nullptr;
};

}  // namespace ognivo::opt
