#include "ognivo/lower/copies.hpp"

namespace ognivo::lower {

Copies::Copies(const check::Facts& facts, Builder& builder, Memory& memory,
               const Variables& variables)
    : facts_(facts), builder_(builder), memory_(memory) {
    for (const check::Family& family : facts.storage.families) {
        for (const check::Holder& holder : family.holders) {
            std::vector<Hold>& holds = holds_[{holder.symbol, holder.expression}];
            if (!holds.empty()) continue;
            add_holds(holder.type, 0, holds);
            const bool is_global = holder.symbol != check::kNone &&
                                   facts.symbols[holder.symbol].owner == check::kTopLevel;
            builder.at(facts.storage.sites[family.sites[0]].expression->span);
            for (Hold& hold : holds)
                hold.start = is_global ? variables.of(holder.symbol).slots[hold.position]
                                       : add_global("held");
        }
    }
}

void Copies::add_holds(TypeId type, std::size_t position, std::vector<Hold>& holds) const {
    const check::Table* table = facts_.table(type);
    if (table == nullptr) return;
    if (table->is_in_memory()) holds.push_back({table, position, {}});
    for (const TypeId part : table->parts) {
        add_holds(part, position, holds);
        position += memory_.blank(part).size();
    }
}

Slot Copies::add_global(const std::string& name) {
    return builder_.add_variable({.name = builder_.unique_name(name), .span = builder_.span()});
}

Slot Copies::used_by(int site) {
    if (!used_.contains(site)) used_[site] = add_global("used");
    return used_[site];
}

void Copies::record_for(HolderKey holder, const Value& value) {
    const auto found = holds_.find(holder);
    if (found == holds_.end() ||
        (holder.first != check::kNone && facts_.symbols[holder.first].owner == check::kTopLevel))
        return;
    for (const Hold& hold : found->second) builder_.assign(hold.start, value.slots[hold.position]);
}

Slot Copies::take(int site) {
    const check::Site& planned = facts_.storage.sites[site];
    const check::Family& family = facts_.storage.families[planned.family];
    if (site == family.sites[0] && !family.takes_turns && !planned.runs_once) choose_copy(family);
    const Slot room{.number = memory_.room_of(site)};
    if (planned.placement == check::Site::Placement::Fixed) return room;

    const Slot start =
        builder_.copy(builder_.compute(used_by(site), Opcode::Add, room, Arithmetic::Index));
    const int length = *facts_.of(*planned.expression).count;
    if (family.takes_turns || planned.room > length)
        builder_.assign(used_by(site), builder_.compute(used_by(site), Opcode::Add,
                                                        Slot::constant(length), Arithmetic::Index));
    return start;
}

// Tries each copy in turn. There are more copies than holders, so one is free.
void Copies::choose_copy(const check::Family& family) {
    const std::vector<check::Site>& sites = facts_.storage.sites;
    for (const int site : family.sites) {
        if (sites[site].placement == check::Site::Placement::Next)
            builder_.assign(used_by(site), Slot::constant(0));
    }
    if (family.copies == 1) return;

    const int top = builder_.place_loop_top();
    const int is_held = builder_.new_label();
    const int is_free = builder_.new_label();
    for (const int site : family.sites) {
        const Slot first = builder_.off_stack(builder_.compute(
            used_by(site), Opcode::Add, {.number = memory_.room_of(site)}, Arithmetic::Index));
        const bool has_one = sites[site].room == facts_.of(*sites[site].expression).count;
        for (const check::Holder& holder : family.holders) {
            for (const Hold& hold : holds_.at({holder.symbol, holder.expression})) {
                if (hold.table != facts_.table(*sites[site].expression)) continue;
                const int is_elsewhere = builder_.new_label();
                builder_.jump_unless(hold.start,
                                     has_one ? Relation::NotEqual : Relation::GreaterEqual, first,
                                     has_one ? is_held : is_elsewhere);
                if (has_one) continue;
                builder_.jump_unless(
                    builder_.compute(hold.start, Opcode::Sub, first, Arithmetic::Index),
                    Relation::GreaterEqual, {.number = sites[site].room}, is_held);
                builder_.place(is_elsewhere);
            }
        }
    }
    builder_.jump(is_free);
    builder_.place(is_held);
    for (const int site : family.sites)
        builder_.assign(used_by(site),
                        builder_.compute(used_by(site), Opcode::Add, {.number = sites[site].room},
                                         Arithmetic::Index));
    builder_.jump(top);
    builder_.place(is_free);
}

}  // namespace ognivo::lower
