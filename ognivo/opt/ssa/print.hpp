// SSA form as people read it: `--emit=ssa` and `--emit=cfg`.
#pragma once

#include <string>
#include <vector>

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/line_builder.hpp"
#include "ognivo/opt/ssa/ssa.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo::opt {

/// Names the values of a function: `x.1`, `x.2` for the versions of a variable x, `x'.1` for one
/// that differs from x by a constant, and `%1`, `%2` for the rest.
class ValueNames {
public:
    ValueNames(const Module& module, const Function& fn, const ir::Program& source);

    [[nodiscard]] Piece operator()(Value value) const;
    /// Without its version, as it is called once the versions have been joined again.
    [[nodiscard]] Piece variable_of(Value value) const;

private:
    const Module& module_;
    std::vector<std::string> stems_;
    std::vector<int> versions_;
};

/// "B3".
[[nodiscard]] std::string block_name(BlockId id);

/// "top level", "function fib" or "routine plot".
[[nodiscard]] StageLine title_of(const Function& fn);

[[nodiscard]] Graph to_graph(const Module& module, const ir::Program& source);
[[nodiscard]] StageText print(const Module& module, const ir::Program& source);

}  // namespace ognivo::opt
