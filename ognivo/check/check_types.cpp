// Each place holds one kind of value for the whole program, since its room is fixed.

#include <algorithm>
#include <map>
#include <utility>

#include "ognivo/check/describe.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using iskra::say;

// Tables nest so deep, and one item of the outermost has so many numbers and texts in its type.
constexpr int kDeepestTable = 8;
constexpr int kMostColumns = 64;

void report(const TypeGraph::Clash& clash, const Checking& checking) {
    const Facts& facts = checking.facts;
    if (!Type{static_cast<Traits>(clash.had.traits | clash.got.traits)}.is_mixed()) {
        return checking.diagnostics.error(
            clash.span,
            say("one variable or table would be both {first} and {second}",
                info(clash.had.number_type()).name, info(clash.got.number_type()).name),
            say("declare both with one type, or give each a name of its own"));
    }
    const iskra::Message had = describe_kind(clash.had);
    const iskra::Message got = describe_kind(clash.got);
    for (const Symbol& symbol : facts.symbols) {
        if (symbol.type != clash.place) continue;
        return checking.diagnostics.error(
            clash.span,
            say("'{name}' gets values of two kinds: {first} and {second}", symbol.name, had, got),
            symbol.is_parameter
                ? say("a parameter holds one kind in every call: write a function for each")
                : say("a variable holds one kind for the whole program: choose another name here"));
    }
    for (const Function& function : facts.functions) {
        if (function.result != clash.place || function.symbol == kNone) continue;
        return checking.diagnostics.error(
            clash.span,
            say("'{name}' returns values of two kinds: {first} and {second}",
                facts.symbols[function.symbol].name, had, got),
            say("return one kind, or print inside the function"));
    }
    checking.diagnostics.error(
        clash.span, say("one table gets items of two kinds: {first} and {second}", had, got),
        say("keep two tables, or a list of pairs: [(1, \"I\"), (5, \"V\")]\n"
            "a table of rows starts with rows: [[0] * 2 for _ in range(3)]"));
}

class SizeChecker {
public:
    explicit SizeChecker(const Facts& facts) : facts_(facts) {}

    /// More than kMostColumns for a table that is too deep, or holds itself.
    int columns_of(TypeId type, int depth = 0) {
        const Table* table = facts_.table(type);
        if (table == nullptr) return 1;
        if (depth == kDeepestTable) return kMostColumns + 1;
        const std::pair key(facts_.types[type].table, depth);
        if (const auto known = columns_.find(key); known != columns_.end()) return known->second;
        int columns = 0;
        for (const TypeId item : table->item_types()) columns += columns_of(item, depth + 1);
        return columns_[key] = std::min(columns, kMostColumns + 1);
    }

private:
    const Facts& facts_;
    std::map<std::pair<int, int>, int> columns_;
};

void mark_stored(TypeId type, Facts& facts) {
    if (facts.types[type].table == kNone) return;
    Table& table = facts.tables[facts.types[type].table];
    table.is_stored = true;
    for (const TypeId item : table.item_types()) mark_stored(item, facts);
}

}  // namespace

bool check_types(const Checking& checking, const TypeGraph& graph) {
    Facts& facts = checking.facts;
    for (const TypeGraph::Clash& clash : graph.clashes()) {
        if (!checking.diagnostics.is_full()) report(clash, checking);
    }
    SizeChecker sizes(facts);
    for (TypeId type = 0; type < std::ssize(facts.types); ++type) {
        if (sizes.columns_of(type) <= kMostColumns) continue;
        checking.diagnostics.error(
            facts.table(type)->span,
            say("this table holds itself, or has too many tables inside it"),
            say("tables nest at most {depth} deep, and an item has at most {width} parts",
                kDeepestTable, kMostColumns));
        return false;
    }
    for (const Symbol& symbol : facts.symbols) mark_stored(symbol.type, facts);
    for (const Function& function : facts.functions) mark_stored(function.result, facts);
    for (TypeId type = 0; type < std::ssize(facts.types); ++type) {
        const Table* table = facts.table(type);
        if (table == nullptr) continue;
        if (table->is_stored) mark_stored(type, facts);
        if (table->has_screen && facts.types[table->item].is_declared()) {
            checking.diagnostics.error(
                table->span.line != 0 ? table->span : iskra::Span{.line = 1},
                say("the rows of 'screen' are plain bytes, so it cannot stand for a declared list"),
                say("copy its rows one by one"));
        }
    }
    return true;
}

}  // namespace ognivo::check
