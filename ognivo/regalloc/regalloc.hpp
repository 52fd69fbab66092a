// From a module in SSA form to the low-level IR, where values are in registers.
#pragma once

#include <vector>

#include "ognivo/lir/code.hpp"
#include "ognivo/regalloc/allocate.hpp"

namespace ognivo::regalloc {

struct Settings {
    Prices prices{};
    Effort effort{};
    bool marks_variables = false;  // Only the attempt that is kept needs debug information.
};

/// How one function got its registers, for `--emit=regalloc`.
struct Report {
    FunctionId function{0};
    std::vector<Value> values{};  // By variable.
    std::vector<Recording> blocks{};
};

struct Allocated {
    lir::Program program{};
    std::vector<Report> reports{};
};

/// Every function must have been through `prepare_edges`.
[[nodiscard]] Allocated allocate_registers(const opt::Module& module, const Settings& settings);

}  // namespace ognivo::regalloc
