// What a line that could not be parsed was probably meant to be, as far as it binds names. Only
// lenient parsing guesses, and each value in a guess is Invalid.
#pragma once

#include <span>

#include "ognivo/front/ast.hpp"
#include "ognivo/front/expression_parser.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

/// Adds an Assign, a Global or an Invalid for each part of `line` between semicolons.
void guess_simple_statements(std::span<const Token> line, ExpressionParser& expressions,
                             Block& block);

/// A Def without its body. Its name is empty if none has been typed.
[[nodiscard]] Statement guess_function(std::span<const Token> header,
                                       ExpressionParser& expressions);

/// An Assign to the variables of a `for`, or to the names of a `def` that stands too deep to be a
/// function; or else an Invalid.
[[nodiscard]] Statement guess_bindings(std::span<const Token> header,
                                       ExpressionParser& expressions);

}  // namespace ognivo::front
