#include "ognivo/lower/tables.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "ognivo/check/forms.hpp"
#include "ognivo/lower/expressions.hpp"
#include "ognivo/lower/items.hpp"
#include "ognivo/lower/walks.hpp"

namespace ognivo::lower {
namespace {

constexpr std::size_t kLongestStoredOneByOne = 4;  // A longer row of constants is copied by a loop.

class TableMaker {
public:
    TableMaker(Lowering& to, const Expression& site)
        : to_(to),
          code_(to.code),
          site_(site),
          length_(*to.facts.of(site).count),
          table_(to.memory.table_at(to.facts.of(site).type, to.copies.take(to.facts.of(site).site),
                                    length_)),
          item_type_(to.facts.item_type(table_.type)) {}

    Value make() {
        const Expression& made = check::made_from(site_);
        if (check::has_clauses(made)) {
            fill_from_clauses(made);
        } else if (site_.kind == Expression::Kind::Call) {
            fill_from(walk_of(to_, made));
        } else {
            fill_from(check::items_of_site(site_));
        }
        code_.at(site_.span);
        return table_;
    }

private:
    // Stores the item at `index`; with none, after the items that it has stored before.
    void append(const Value& item, std::optional<Slot> index) {
        set_item(to_, table_, index.value_or(filled_), item);
        if (!index)
            code_.assign(filled_,
                         code_.compute(filled_, Opcode::Add, Slot::constant(1), Arithmetic::Index));
    }

    void start_counting() {
        code_.assign(filled_ = code_.add_temporary(NumberType::Byte), Slot::constant(0));
    }

    void fill_from_clauses(const Expression& comprehension) {
        start_counting();
        go_through_clauses(to_, comprehension, [&](std::optional<Slot> index) {
            append(evaluate_as(to_, comprehension.operands.back(), item_type_), index);
        });
    }

    void fill_from(const Walk& walk) {
        if (!walk.counts_items()) start_counting();
        const CountingLoop loop = code_.open_loop(walk.first, walk.stop, walk.step);
        append(convert(to_, walk.item(loop.counter), item_type_),
               walk.counts_items() ? std::optional(loop.counter) : std::nullopt);
        code_.close_loop(loop);
    }

    void fill_from(const std::vector<const Expression*>& items) {
        const bool runs_once = to_.facts.storage.sites[to_.facts.of(site_).site].runs_once;
        const bool is_constant = check::is_made_of_constants(site_, to_.facts);
        if (is_constant && to_.is_scalar(item_type_) && items.size() > kLongestStoredOneByOne)
            return fill_from_pattern(items);

        const int period = static_cast<int>(items.size());
        for (int first = 0; first < period; ++first) {
            const Value item = evaluate_item(*items[first]);
            if (runs_once && std::ranges::all_of(item.slots, &Slot::is_constant)) {
                for (int index = first; index < length_; index += period)
                    to_.memory.preset(table_.type, table_.slots[0].number + index, item.slots);
            } else if (period == length_) {
                set_item(to_, table_, Slot::constant(first), item);
            } else {
                const Value kept = code_.keep(item);
                const CountingLoop loop = code_.open_loop(
                    Slot::constant(first), Slot::constant(length_), Slot::constant(period));
                set_item(to_, table_, loop.counter, kept);
                code_.close_loop(loop);
            }
        }
    }

    // A plain constant is not folded elsewhere, but an item that is one can lie in the image.
    Value evaluate_item(const Expression& item) {
        const bool is_byte = to_.facts.constant(item) &&
                             to_.facts.of(item).mode == check::Mode::Plain &&
                             check::is_made_of_constants(item, to_.facts);
        if (!is_byte) return evaluate_as(to_, item, item_type_);
        code_.at(item.span);
        return {item_type_, to_.memory.constant(item, item_type_)};
    }

    void fill_from_pattern(const std::vector<const Expression*>& items) {
        const Value pattern = to_.memory.table_at(
            table_.type, {.number = to_.memory.reserve(table_.type, length_)}, length_);
        for (int index = 0; index < length_; ++index)
            to_.memory.preset(table_.type, pattern.slots[0].number + index,
                              to_.memory.constant(*items[index % items.size()], item_type_));
        fill_from(Walk{.stop = Slot::constant(length_),
                       .item = [&](Slot index) { return item_of(to_, pattern, index); }});
    }

    Lowering& to_;
    Builder& code_;
    const Expression& site_;
    int length_;
    Value table_;
    TypeId item_type_;
    Slot filled_;
};

}  // namespace

Value make_table(Lowering& to, const Expression& site) {
    const bool is_preset =
        to.facts.storage.sites[to.facts.of(site).site].placement == check::Site::Placement::Preset;
    return is_preset ? to.memory.table_of(site) : TableMaker(to, site).make();
}

}  // namespace ognivo::lower
