// The second stage: from tokens to a syntax tree.
#pragma once

#include "common/diagnostic.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

/// Call it even if the lexer reported errors. After a mistake it goes on from the next line, so
/// the tree is always fit to check.
[[nodiscard]] Module parse(const Tokens& tokens, iskra::Diagnostics& diagnostics);

}  // namespace ognivo::front
