// Lowering's part for going through things. Whatever it is, one counter does the going.
#pragma once

#include <functional>
#include <optional>

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// A way through a range, a table or a text, to be taken once. No later code changes its slots.
struct Walk {
    Slot first = Slot::constant(0);
    Slot stop{};
    Slot step = Slot::constant(1);
    std::function<Value(Slot counter)> item{};

    /// Whether the counter goes 0, 1, 2.
    [[nodiscard]] bool counts_items() const { return first.is(0) && step.is(1); }
};

/// Evaluates the sequence.
[[nodiscard]] Walk walk_of(Lowering& to, const Expression& sequence);

/// Makes the loop, and calls `body` for the code inside it.
void go_through(Lowering& to, const Walk& walk, const std::function<void(const Value& item)>& body);

/// Likewise for the `for` and `if` clauses of a comprehension or a generator. `body` is given how
/// often it has run before, if a counter happens to say so.
void go_through_clauses(Lowering& to, const Expression& comprehension,
                        const std::function<void(std::optional<Slot> index)>& body);

/// Likewise for the one argument of `sum` and its like.
void go_through_argument(Lowering& to, const Expression& argument,
                         const std::function<void(const Value& item)>& body);

}  // namespace ognivo::lower
