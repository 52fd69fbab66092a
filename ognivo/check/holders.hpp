// Finds what can still hold a table from an earlier run of a site when the site runs again.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/call_graph.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {

/// Nothing if their number has no bound: the tables are put into other tables, or are held by a
/// recursive function. `function` is the one that the family is in.
[[nodiscard]] std::optional<std::vector<Holder>> find_holders(const Family& family, int function,
                                                              const Checking& checking,
                                                              const TypeGraph& graph,
                                                              const CallGraph& calls);

/// How many of the family's tables one value of the type can hold at once.
[[nodiscard]] int count_held(TypeId type, const Family& family, const Facts& facts);

}  // namespace ognivo::check
