// The passes that make up checking, in the order in which they run. Each may rely on the facts
// that those before it add, and must cope with a tree that has errors in it.
#pragma once

#include "common/diagnostic.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// Makes the symbols, functions and scopes, and ties each use of a name to its symbol.
[[nodiscard]] Facts resolve_names(const front::Module& module, iskra::Diagnostics& diagnostics);

/// Finds the constants, and the length of each list.
void find_constants(const front::Module& module, Facts& facts);

/// Reports whatever the course's language lacks.
void check_core(const front::Module& module, const Facts& facts, iskra::Diagnostics& diagnostics);

/// Finds which functions return a value, and reports variables read before they are assigned.
void check_flow(const front::Module& module, Facts& facts, iskra::Diagnostics& diagnostics);

/// Reports statements and expressions that have no meaning where they stand.
void check_usage(const front::Module& module, const Facts& facts, iskra::Diagnostics& diagnostics);

/// Reports functions, lists and constants used before their definitions have run.
void check_order(const front::Module& module, const Facts& facts, iskra::Diagnostics& diagnostics);

/// Warns of code that would work in Python, and does something else with bytes.
void warn_of_surprises(const front::Module& module, const Facts& facts,
                       iskra::Diagnostics& diagnostics);

}  // namespace ognivo::check
