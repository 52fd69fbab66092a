// The parser's part that reads the statements which have no block.
#pragma once

#include "ognivo/front/ast.hpp"
#include "ognivo/front/expression_parser.hpp"
#include "ognivo/front/token_reader.hpp"

namespace ognivo::front {

/// Stops before the `;` or the Newline that follows. Throws AbandonedLine after a syntax error.
[[nodiscard]] Statement parse_simple_statement(TokenReader& reader, ExpressionParser& expressions);

}  // namespace ognivo::front
