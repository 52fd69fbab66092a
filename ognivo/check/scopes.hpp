// Questions about names, once `resolve_names` has bound them.
#pragma once

#include <string>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// All that decides what a name means at some place in a program.
struct Viewpoint {
    int function = kTopLevel;
    int statement = 0;               // Of the top level, by its index.
    bool is_before_binding = false;  // Nothing that this statement binds can be bound yet.
};

/// By index, the viewpoint of the code inside each top-level statement.
[[nodiscard]] std::vector<Viewpoint> viewpoints_of(const front::Module& module, const Facts& facts);

/// The symbol that a use of the name means, or kNone.
[[nodiscard]] int look_up(const std::string& name, const Viewpoint& from, const Facts& facts);

/// How a function of the program is called, as in "area(width, height)". Cut short if it is long.
[[nodiscard]] std::string signature_of(const Symbol& function, const Facts& facts);

}  // namespace ognivo::check
