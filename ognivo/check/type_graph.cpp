#include "ognivo/check/type_graph.hpp"

#include <bit>

namespace ognivo::check {
namespace {

bool is_at_odds(const Type& type) {
    return type.is_mixed() ||
           std::popcount(static_cast<unsigned>(type.traits & trait::kDeclared)) > 1;
}

}  // namespace

TypeGraph::TypeGraph(Facts& facts) : types_(facts.types), tables_(facts.tables) {
    using namespace trait;
    for (const int traits : {+kNumber, +kTruth, +kCharacter, kNumber | kExact, +kBroken})
        static_cast<void>(add(static_cast<Traits>(traits)));
}

TypeId TypeGraph::add(Traits traits) {
    types_.push_back({.traits = traits});
    edges_.emplace_back();
    watches_.emplace_back();
    return static_cast<TypeId>(types_.size()) - 1;
}

TypeId TypeGraph::add_table(Table table) {
    table.item = add();
    const TypeId type = add(trait::kTable);
    types_[type].table = static_cast<int>(tables_.size());
    merged_into_.push_back(types_[type].table);
    tables_.push_back(std::move(table));
    return type;
}

void TypeGraph::mark(TypeId type, Traits traits) {
    if ((traits & ~types_[type].traits) == 0) return;
    types_[type].traits |= traits;
    changed_.push_back(type);
    for (const Edge& edge : edges_[type]) to_pass_.emplace_back(type, edge);
}

void TypeGraph::connect(TypeId from, Edge edge) {
    edges_[from].push_back(edge);
    to_pass_.emplace_back(from, edge);
}

void TypeGraph::when(TypeId type, Traits any_of, std::function<void()> action) {
    if (types_[type].has(any_of)) return action();
    watches_[type].push_back({any_of, std::move(action)});
}

Table& TypeGraph::table_of(TypeId type) {
    return tables_[representative(types_[type].table)];
}

TypeId TypeGraph::any_item(TypeId type, iskra::Span use) {
    move_to_memory(table_of(type), use);
    return table_of(type).item;
}

TypeId TypeGraph::item_at(TypeId type, Integer index) {
    const Table& table = table_of(type);
    if (table.is_in_memory()) return table.item;
    const Integer place = index < 0 ? index + std::ssize(table.parts) : index;
    return place >= 0 && place < std::ssize(table.parts) ? table.parts[place] : kBrokenType;
}

void TypeGraph::solve() {
    while (!to_pass_.empty() || !changed_.empty()) {
        if (!to_pass_.empty()) {
            const auto [from, edge] = to_pass_.front();
            to_pass_.pop_front();
            pass(from, edge);
            continue;
        }
        const TypeId type = changed_.front();
        changed_.pop_front();
        for (Watch& watch : std::exchange(watches_[type], {}))
            when(type, watch.any_of, std::move(watch.action));
    }
}

void TypeGraph::finish() {
    solve();
    for (Type& type : types_) {
        if (type.table != kNone) type.table = representative(type.table);
    }
}

void TypeGraph::pass(TypeId from, Edge edge) {
    const Type got{static_cast<Traits>(types_[from].traits & edge.carried), types_[from].table};
    const Type had = types_[edge.to];
    if (got.has(trait::kTable)) {
        if (had.table == kNone) types_[edge.to].table = got.table;
        // Where nothing is stored, as in `a if c else b`, a clash of items is blamed on a table.
        iskra::Span blamed = edge.span;
        for (const int table : {got.table, types_[edge.to].table}) {
            if (blamed.line == 0) blamed = tables_[representative(table)].span;
        }
        merge(types_[edge.to].table, got.table, blamed);
    }
    mark(edge.to, got.traits);
    if (edge.span.line != 0 && is_at_odds(types_[edge.to]) && !is_at_odds(had) && !is_at_odds(got))
        clashes_.push_back({edge.to, edge.span, had, got});
}

void TypeGraph::share(TypeId a, TypeId b, iskra::Span span) {
    connect(a, {b, trait::kAll, span});
    connect(b, {a, trait::kAll, span});
}

void TypeGraph::move_to_memory(Table& table, iskra::Span span) {
    for (const TypeId part : std::exchange(table.parts, {})) share(part, table.item, span);
}

void TypeGraph::merge(int a, int b, iskra::Span span) {
    Table& kept = tables_[representative(a)];
    Table& other = tables_[representative(b)];
    if (&kept == &other) return;
    merged_into_[representative(b)] = representative(a);

    if (kept.parts.size() != other.parts.size()) {
        move_to_memory(kept, span);
        move_to_memory(other, span);
    }
    for (std::size_t i = 0; i < kept.parts.size(); ++i) share(other.parts[i], kept.parts[i], span);
    share(other.item, kept.item, span);
    kept.has_list |= other.has_list;
    kept.has_tuple |= other.has_tuple;
    kept.has_screen |= other.has_screen;
    kept.is_changed |= other.is_changed;
    kept.is_stored |= other.is_stored;
    if (kept.span.line == 0) kept.span = other.span;
}

int TypeGraph::representative(int table) {
    while (merged_into_[table] != table)
        table = merged_into_[table] = merged_into_[merged_into_[table]];
    return table;
}

}  // namespace ognivo::check
