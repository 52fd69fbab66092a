// Writes the byte IR of one function, instruction by instruction.
#pragma once

#include <map>
#include <vector>

#include "ognivo/narrow/counting.hpp"
#include "ognivo/narrow/plan.hpp"
#include "ognivo/narrow/printing.hpp"

namespace ognivo::narrow {

/// What the functions of a program have in common.
struct Layout {
    Sizes sizes{};
    std::vector<Cells> variables{};
    std::vector<std::vector<int>> lists{};  // The lists of byte IR, lowest byte first.
    Cells high_results{};                   // Globals for all but the low byte of a result.
    std::map<int, CountingLoop> loops{};    // By the index of the count.
};

void translate(const ir::Program& whole, int function, const Survey& survey, BackEnd back_end,
               Layout& layout, Printing& printing, Writer& out);

}  // namespace ognivo::narrow
