// Tokens and the syntax tree as people read them.
#pragma once

#include "ognivo/front/ast.hpp"
#include "ognivo/front/token.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo::front {

/// One line a token.
[[nodiscard]] StageText print(const Tokens& tokens);

/// One line a node, indented under its parent.
[[nodiscard]] StageText print(const Module& module);

}  // namespace ognivo::front
