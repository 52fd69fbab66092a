// The lists that hold a program's tables and texts, and what the image has in them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/ir/names.hpp"
#include "ognivo/lower/builder.hpp"

namespace ognivo::lower {

/// Each list is added when it is first asked for.
class Memory {
public:
    Memory(const check::Facts& facts, Builder& builder);

    /// The slots of a value of the type: constants where every such value has the same, and on the
    /// stack in place of the others.
    [[nodiscard]] std::vector<Slot> blank(TypeId type) const;

    /// Of a table in memory.
    [[nodiscard]] const std::vector<int>& columns_of(TypeId table);
    [[nodiscard]] int screen();
    [[nodiscard]] int letters();  // Of all the texts.
    /// Whether places 0 to 7 of the table's one column are the screen's, and the rest a list's.
    [[nodiscard]] bool follows_screen(TypeId table) const;

    /// A table of the type that starts at `start`.
    [[nodiscard]] Value table_at(TypeId type, Slot start, int length) const;
    /// Adds places to a table's columns, and gives the first.
    [[nodiscard]] int reserve(TypeId table, int places);
    /// Sets what the image has at a place, to slots that are constants.
    void preset(TypeId table, int place, const std::vector<Slot>& item);
    /// Where the room of a site that is not preset starts.
    [[nodiscard]] int room_of(int site);

    /// The slots of an expression that `check::is_made_of_constants`, as a value of the type. Each
    /// call makes new tables.
    [[nodiscard]] std::vector<Slot> constant(const front::Expression& value, TypeId type);
    /// Of a preset or fixed site, the one table that it makes.
    [[nodiscard]] const Value& table_of(const front::Expression& site);

    /// As the slots of a Text.
    [[nodiscard]] std::vector<Slot> text(const std::string& text);
    [[nodiscard]] bool has_text(const std::string& text) const {
        return text_starts_.contains(text);
    }

    [[nodiscard]] ir::Shape shape_of(TypeId type);

private:
    [[nodiscard]] int add_list(ir::List list);
    [[nodiscard]] int make_preset(const front::Expression& site);

    const check::Facts& facts_;
    Builder& builder_;
    std::vector<std::string> names_;         // By table: one that it goes by.
    std::vector<std::vector<int>> columns_;  // By table.
    std::map<int, int> rooms_;               // By site.
    std::map<int, Value> tables_;            // By site.
    std::map<std::string, int> text_starts_;
    std::optional<int> screen_;
    std::optional<int> letters_;
};

}  // namespace ognivo::lower
