#include "ognivo/lower/memory.hpp"

#include <algorithm>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/forms.hpp"

namespace ognivo::lower {
namespace {

constexpr std::size_t kMostLetters = 60'000;
constexpr std::size_t kMostSharedLetters = 1000;  // Among more, a text is not looked for.
constexpr std::size_t kStepsOfShape = 50;         // The debug file spells it out for each name.

// Rows are named after their table.
void name_tables(TypeId type, const std::string& name, const check::Facts& facts,
                 std::vector<std::string>& names) {
    const check::Table* table = facts.table(type);
    if (table == nullptr || !names[facts.types[type].table].empty()) return;
    names[facts.types[type].table] = name;
    for (const TypeId item : table->item_types()) name_tables(item, name + "_items", facts, names);
}

}  // namespace

Memory::Memory(const check::Facts& facts, Builder& builder)
    : facts_(facts), builder_(builder), names_(facts.tables.size()), columns_(facts.tables.size()) {
    for (const bool parameters : {false, true}) {
        for (const check::Symbol& symbol : facts.symbols) {
            if (symbol.is_parameter == parameters && !symbol.is_screen())
                name_tables(symbol.type, symbol.name, facts, names_);
        }
    }
}

std::vector<Slot> Memory::blank(TypeId type) const {
    const check::Table* table = facts_.table(type);
    if (table == nullptr) {
        if (facts_.types[type].has(check::trait::kText))
            return {Slot::on_stack(), Slot::on_stack()};
        return {Slot::on_stack(facts_.types[type].number_type())};
    }
    std::vector<Slot> slots;
    for (const TypeId part : table->parts)
        std::ranges::copy(blank(part), std::back_inserter(slots));
    if (table->is_in_memory())
        slots.push_back(table->is_single ? Slot::constant(0) : Slot::on_stack());
    if (!table->length) slots.push_back(Slot::on_stack());
    return slots;
}

int Memory::add_list(ir::List list) {
    builder_.program().lists.push_back(std::move(list));
    return static_cast<int>(builder_.program().lists.size()) - 1;
}

const std::vector<int>& Memory::columns_of(TypeId table) {
    const int index = facts_.types[table].table;
    std::vector<int>& columns = columns_[index];
    if (!columns.empty()) return columns;
    if (facts_.tables[index].has_screen && !follows_screen(table)) return columns = {screen()};

    // A table that has no variable, since it never moves, can have its name.
    const bool has_name =
        facts_.tables[index].is_single && facts_.scopes[check::kTopLevel].contains(names_[index]) &&
        facts_.types[facts_.symbols[facts_.scopes[check::kTopLevel].at(names_[index])].type]
                .table == index;
    for (const Slot& slot : blank(facts_.tables[index].item)) {
        const std::string name =
            has_name && columns.empty()
                ? names_[index]
                : builder_.unique_name(names_[index].empty() ? "table" : names_[index]);
        columns.push_back(
            add_list({.name = name, .type = slot.type, .span = facts_.tables[index].span}));
    }
    return columns;
}

int Memory::screen() {
    if (!screen_)
        screen_ = add_list({.name = std::string(check::kScreenName),
                            .initial = std::vector<int>(iskra::kScreenSize),
                            .is_screen = true});
    return *screen_;
}

int Memory::letters() {
    if (!letters_)
        letters_ = add_list({.name = builder_.unique_name("letters"), .span = builder_.span()});
    return *letters_;
}

bool Memory::follows_screen(TypeId table) const {
    return facts_.table(table)->has_screen && !facts_.table(table)->is_single;
}

Value Memory::table_at(TypeId type, Slot start, int length) const {
    if (facts_.table(type)->length) return {type, {start}};
    return {type, {start, Slot::constant(length)}};
}

int Memory::reserve(TypeId table, int places) {
    int first = 0;
    for (const int column : columns_of(table)) {
        std::vector<int>& items = builder_.program().lists[column].initial;
        first = static_cast<int>(items.size());
        items.resize(items.size() + places);
    }
    return first + (follows_screen(table) ? iskra::kScreenSize : 0);
}

void Memory::preset(TypeId table, int place, const std::vector<Slot>& item) {
    if (follows_screen(table)) place -= iskra::kScreenSize;
    const std::vector<int>& columns = columns_of(table);
    for (std::size_t i = 0; i < columns.size(); ++i)
        builder_.program().lists[columns[i]].initial[place] = item[i].number;
}

int Memory::room_of(int site) {
    if (!rooms_.contains(site)) {
        const check::Site& planned = facts_.storage.sites[site];
        rooms_[site] = reserve(facts_.of(*planned.expression).type,
                               planned.room * facts_.storage.families[planned.family].copies);
    }
    return rooms_[site];
}

std::vector<Slot> Memory::constant(const front::Expression& value, TypeId type) {
    if (const std::string* letters = facts_.text(value))
        return facts_.types[type].has(check::trait::kText)
                   ? text(*letters)
                   : std::vector{Slot::constant((*letters)[0])};
    if (const std::optional<check::Constant>& number = facts_.constant(value)) {
        const int whole = static_cast<int>(number->unwrapped);
        return {facts_.of(value).mode == check::Mode::Plain ? Slot{.number = whole}
                                                            : Slot::constant(whole)};
    }
    if (check::is_site(value, facts_))
        return table_at(type, {.number = make_preset(value)}, *facts_.of(value).count).slots;
    std::vector<Slot> slots;
    for (std::size_t i = 0; i < value.operands.size(); ++i)
        std::ranges::copy(constant(value.operands[i], facts_.item_type(type, i)),
                          std::back_inserter(slots));
    return slots;
}

// `[row] * 3` has one row three times, and a comprehension makes three.
int Memory::make_preset(const front::Expression& site) {
    const TypeId type = facts_.of(site).type;
    const int length = *facts_.of(site).count;
    const std::vector<const front::Expression*> items = check::items_of_site(site);
    const int period = site.kind == front::Expression::Kind::Comprehension
                           ? length
                           : static_cast<int>(items.size());
    const int start = reserve(type, length);
    for (int first = 0; first < period; ++first) {
        const std::vector<Slot> item =
            constant(*items[first % items.size()], facts_.item_type(type));
        for (int index = first; index < length; index += period) preset(type, start + index, item);
    }
    return start;
}

const Value& Memory::table_of(const front::Expression& site) {
    const check::ExpressionFacts& about = facts_.of(site);
    if (!tables_.contains(about.site)) {
        const bool is_preset =
            facts_.storage.sites[about.site].placement == check::Site::Placement::Preset;
        tables_[about.site] =
            table_at(about.type, {.number = is_preset ? make_preset(site) : room_of(about.site)},
                     *about.count);
    }
    return tables_[about.site];
}

std::vector<Slot> Memory::text(const std::string& text) {
    const Slot length = Slot::constant(static_cast<int>(text.size()));
    if (text.size() == 1 && facts_.makes_text_of_character)
        return {Slot::constant(text[0]), length};
    if (!has_text(text)) {
        const int list = letters();
        std::vector<int>& all = builder_.program().lists[list].initial;
        std::vector<int> codes;
        for (const char c : text) codes.push_back(iskra::to_byte(c));
        const auto found =
            all.size() <= kMostSharedLetters ? std::ranges::search(all, codes).begin() : all.end();
        text_starts_[text] = static_cast<int>(found - all.begin());
        if (found == all.end()) all.insert(all.end(), codes.begin(), codes.end());
        if (all.size() > kMostLetters) throw Enormous{};
    }
    return {{.number = text_starts_[text]}, length};
}

ir::Shape Memory::shape_of(TypeId type) {
    using Kind = ir::Shape::Kind;
    switch (facts_.types[type].kind()) {
        case check::ValueKind::Number: return {.type = facts_.types[type].number_type()};
        case check::ValueKind::Truth: return {.kind = Kind::Truth};
        case check::ValueKind::Character: return {.kind = Kind::Character};
        case check::ValueKind::Text:
            return {.kind = Kind::Text,
                    .items = {{.kind = Kind::Character}},
                    .columns = {letters()},
                    .holds_lone_character = facts_.makes_text_of_character};
        default: break;
    }
    const check::Table& table = *facts_.table(type);
    ir::Shape shape{.kind = table.has_list || table.has_screen ? Kind::List : Kind::Tuple};
    builder_.spend(kStepsOfShape * table.item_types().size());
    for (const TypeId item : table.item_types()) shape.items.push_back(shape_of(item));
    if (!table.is_in_memory()) return shape;
    shape.columns = columns_of(type);
    shape.length = table.length;
    shape.follows_screen = follows_screen(type);
    return shape;
}

}  // namespace ognivo::lower
