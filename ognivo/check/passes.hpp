// The passes that make up checking, in the order in which they run. Each may rely on the facts
// that those before it add, and must cope with a tree that has errors in it.
#pragma once

#include "common/diagnostic.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/check/type_graph.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// What every pass works on.
struct Checking {
    const front::Module& module;
    Facts& facts;
    iskra::Diagnostics& diagnostics;
    bool is_core = false;
};

/// Makes the symbols, functions and scopes, and ties each use of a name to its symbol.
[[nodiscard]] Facts resolve_names(const front::Module& module, iskra::Diagnostics& diagnostics);

/// Finds the constant numbers and texts.
void find_constants(const front::Module& module, Facts& facts);

/// Reports whatever the course's language lacks.
void check_core(const Checking& checking);

/// Finds the type of everything, and which functions can run.
void find_types(const Checking& checking, TypeGraph& graph);

/// Reports whatever is given values that cannot share a place. False if a table is too deep for
/// later passes to look into.
[[nodiscard]] bool check_types(const Checking& checking, const TypeGraph& graph);

/// Finds which functions return a value, and reports variables read before they are assigned.
void check_flow(const Checking& checking);

/// Reports statements and expressions that have no meaning where they stand.
void check_usage(const Checking& checking);

/// Reports functions and constants used before their definitions have run.
void check_order(const Checking& checking);

/// Finds which expressions are exact.
void find_modes(const Checking& checking, TypeGraph& graph);

/// Finds the length of each table, and how often each loop goes round, where that can be known.
void find_lengths(const Checking& checking);

/// Reports constants that cannot be right where they stand.
void check_constants(const Checking& checking, const TypeGraph& graph);

/// Reports negative constants in plain bytes that reach a use which depends on the sign.
void check_signs(const Checking& checking, const TypeGraph& graph);

/// Warns of code that would work in Python, and does something else with bytes.
void warn_of_surprises(const Checking& checking);

/// Sets room aside for the tables. Only for a program with no errors.
void plan_storage(const Checking& checking, const TypeGraph& graph);

}  // namespace ognivo::check
