// Where stepping by lines stops in optimised code.
#pragma once

#include <vector>

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

/// For each instruction of each block of a function that has been laid out: whether control can
/// come to it from outside its statement. Coming back from an inlined call is not coming from
/// outside.
[[nodiscard]] std::vector<std::vector<bool>> find_statement_starts(const Function& fn,
                                                                   const opt::Module& module);

}  // namespace ognivo::lir
