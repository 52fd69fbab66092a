// Follows each value on a function's stack from where it is made to where it is used, and decides
// how many of its bytes are worked out, and where they wait.
#pragma once

#include <vector>

#include "ognivo/narrow/back_end.hpp"
#include "ognivo/narrow/survey.hpp"

namespace ognivo::narrow {

/// How many bytes each variable, list and function's result has.
struct Sizes {
    std::vector<int> variables{};
    std::vector<int> lists{};
    std::vector<int> results{};
};

struct Value {
    Range range{};
    int size = 1;             // The width of its range, or less if only the low bytes are used.
    bool is_joined = false;   // Several instructions make it, as in `a if c else b`.
    bool is_stacked = false;  // It is one byte, on the stack. Other values wait in variables.
};

/// What becomes of one instruction.
struct Step {
    std::vector<int> operands{};  // Indexes into the values.
    std::vector<int> results{};
    int size = 1;              // How many bytes of the result it works out.
    bool is_bytewise = false;  // The same instruction, on the operands' low bytes, does the job.
};

struct Plan {
    std::vector<Value> values{};
    std::vector<Step> steps{};  // By position.
};

[[nodiscard]] Plan plan(const ir::Program& program, int function, const std::vector<Facts>& facts,
                        const Sizes& sizes, BackEnd back_end);

}  // namespace ognivo::narrow
