// The parser's part that reads annotations.
#pragma once

#include "ognivo/front/ast.hpp"
#include "ognivo/front/token_reader.hpp"

namespace ognivo::front {

/// Reads what follows a `:` or a `->`. Throws AbandonedLine after a syntax error.
[[nodiscard]] Annotation parse_annotation(TokenReader& reader, int target);

}  // namespace ognivo::front
