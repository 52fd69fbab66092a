// What the survey knows at one point of a function: a range for every value, and which variable a
// value cannot pass. That shows, for one, that `n - i` is positive inside `for i in range(n)`.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "ognivo/narrow/range.hpp"

namespace ognivo::narrow {

/// What a variable holds now, plus a constant.
struct Term {
    int variable = 0;
    Integer offset = 0;

    bool operator==(const Term&) const = default;
};

[[nodiscard]] std::optional<Term> moved(std::optional<Term> term, Integer by);

/// A value on the stack.
struct Slot {
    Range range{};
    std::optional<Term> equal{};
    std::optional<Term> ceiling{};  // The value is at most this.

    bool operator==(const Slot&) const = default;
};

[[nodiscard]] inline bool are_equal(const Slot& a, const Slot& b) {
    return a.equal && a.equal == b.equal;
}

/// Python's result of an operation from Add to Max.
[[nodiscard]] Slot result_of(ir::Opcode operation, const Slot& a, const Slot& b);

struct State {
    bool is_reached = false;
    std::vector<Range> variables{};
    std::map<int, Term> ceilings{};  // By variable.
    std::vector<Slot> stack{};

    /// What it takes to copy, in the survey's steps.
    [[nodiscard]] std::ptrdiff_t weight() const {
        return std::ssize(variables) + 8 * (std::ssize(ceilings) + std::ssize(stack));
    }

    [[nodiscard]] std::optional<Term> ceiling_of(int variable) const;
    void set_ceiling(int variable, Term ceiling);
    void store(int variable, const Slot& value);
    /// The value has turned out to lie in `range`. Returns it.
    Slot learn(Slot value, Range range);
    void assume(const Slot& a, ir::Relation relation, const Slot& b);

    bool operator==(const State&) const = default;
};

/// What is known where two paths meet.
[[nodiscard]] State merged(State a, const State& b);

}  // namespace ognivo::narrow
