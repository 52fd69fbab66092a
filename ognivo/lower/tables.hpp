// Lowering's part for making tables.
#pragma once

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// For an expression that `check::is_site`.
[[nodiscard]] Value make_table(Lowering& to, const Expression& site);

}  // namespace ognivo::lower
