// The parser's part that reads imports. There are two modules: `random`, and `iskra`, whose names
// are all built in already.
#pragma once

#include "ognivo/front/ast.hpp"
#include "ognivo/front/expression_parser.hpp"
#include "ognivo/front/token_reader.hpp"

namespace ognivo::front {

/// The reader stands at `import` or `from`. Throws AbandonedLine after an error.
[[nodiscard]] Statement parse_import(TokenReader& reader, ExpressionParser& expressions);

}  // namespace ognivo::front
