// Guesses which names a piece of code that was not understood may have bound.
// See `Module::doubtful_names`.
#pragma once

#include <set>
#include <span>
#include <string>

#include "ognivo/front/ast.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

void doubt_names_bound_by(std::span<const Token> line, std::set<std::string>& names);
void doubt_names_bound_in(const Block& block, std::set<std::string>& names);

}  // namespace ognivo::front
