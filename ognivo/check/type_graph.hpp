// Finds types by following values. Each type is a node, and an edge says that values pass from one
// to another: `y = x` is an edge from x to y. Traits spread along the edges until nothing changes,
// so the order of the statements does not matter.
//
// A table is shared, not copied. So where two can arrive at one node, they become one Table.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <utility>
#include <vector>

#include "common/source.hpp"
#include "ognivo/check/facts.hpp"

namespace ognivo::check {

/// Fills in `Facts::types` and `Facts::tables`. A node changes once for each trait at most, so the
/// work is in proportion to the number of edges.
class TypeGraph {
public:
    struct Edge {
        TypeId to = 0;
        Traits carried = 0;
        iskra::Span span{};  // Of the value, if it is stored there.
    };

    /// A place that got a value which cannot go with the earlier ones.
    struct Clash {
        TypeId place = 0;
        iskra::Span span{};
        Type had{};
        Type got{};
    };

    explicit TypeGraph(Facts& facts);

    [[nodiscard]] TypeId add(Traits traits = 0);
    /// A new table, as the only value of a new type. Its `item` is made here.
    [[nodiscard]] TypeId add_table(Table table);

    void mark(TypeId type, Traits traits);
    void connect(TypeId from, Edge edge);

    /// Calls `action` once, when `type` comes to have one of the traits.
    void when(TypeId type, Traits any_of, std::function<void()> action);

    /// These three require `type` to have a table by now.
    [[nodiscard]] Table& table_of(TypeId type);
    /// For a use that needs the table to be in memory.
    [[nodiscard]] TypeId any_item(TypeId type, iskra::Span use);
    /// For a constant index, which may be negative. Broken if a tuple has no such item.
    [[nodiscard]] TypeId item_at(TypeId type, Integer index);

    /// Spreads all that has been said so far.
    void solve();
    /// Likewise, and then points each type at its one Table.
    void finish();

    [[nodiscard]] const std::vector<Edge>& edges_from(TypeId type) const { return edges_[type]; }
    [[nodiscard]] const std::vector<Clash>& clashes() const { return clashes_; }

private:
    struct Watch {
        Traits any_of;
        std::function<void()> action;
    };

    void pass(TypeId from, Edge edge);
    void share(TypeId a, TypeId b, iskra::Span span);
    void move_to_memory(Table& table, iskra::Span span);
    void merge(int a, int b, iskra::Span span);
    [[nodiscard]] int representative(int table);

    std::vector<Type>& types_;
    std::vector<Table>& tables_;
    std::vector<std::vector<Edge>> edges_;
    std::vector<std::vector<Watch>> watches_;
    std::vector<int> merged_into_;  // By table.
    std::deque<TypeId> changed_;    // Their watches are still to be tried.
    std::deque<std::pair<TypeId, Edge>> to_pass_;
    std::vector<Clash> clashes_;
};

}  // namespace ognivo::check
