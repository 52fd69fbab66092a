// `--emit=regalloc`: who got which register, and why something went to memory.
#pragma once

#include <span>

#include "common/messages/language.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/regalloc/regalloc.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo::regalloc {

[[nodiscard]] StageText explain(std::span<const Report> reports, const opt::Module& module,
                                const ir::Program& source, iskra::Language language);

}  // namespace ognivo::regalloc
