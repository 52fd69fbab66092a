// Shapes in the tree that mean something as a whole, for checking and lowering to agree on.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// The names that a statement assigns (not those of its blocks), in order.
[[nodiscard]] std::vector<const front::Expression*> names_assigned_by(
    const front::Statement& statement);

/// If the statement is `name = [items]`, with or without operators, the `[items]`; or else null.
[[nodiscard]] const front::Expression* list_made_by(const front::Statement& statement);

/// The text that the body of a `def` starts with; or else null.
[[nodiscard]] const front::Expression* docstring_of(const front::Statement& def);

/// Whether the body of a `def` is `...`, with or without a docstring.
[[nodiscard]] bool declares_assembly(const front::Statement& def);

/// A call of `range`.
struct Range {
    const front::Expression* start = nullptr;  // Null if left out.
    const front::Expression* stop = nullptr;
    std::optional<int> first{};  // The start, if it is a constant.
    std::optional<int> limit{};  // The stop, if it is a constant: from -1 to 256.
    int step = 1;                // From -255 to 255, and not 0.

    [[nodiscard]] bool surely_has_items() const {
        return first && limit && (step > 0 ? *first < *limit : *first > *limit);
    }
};

/// Nothing if the expression is no such call, or has a wrong step or number of arguments.
[[nodiscard]] std::optional<Range> range_of(const front::Expression& call, const Facts& facts);

}  // namespace ognivo::check
