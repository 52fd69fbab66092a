#include "ognivo/link/variables.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include "ognivo/link/text.hpp"

namespace ognivo::link {
namespace {

using iskra::Location;
using iskra::Locations;
using iskra::Op;

/// A variable or a list of byte IR.
struct Storage {
    bool is_list = false;
    int index = 0;

    auto operator<=>(const Storage&) const = default;
};

/// An instruction that carries out a STORE or a STORE_ITEM.
struct MachineStore {
    Storage storage{};
    int line = 0;
    int statement = 0;  // How many statements start at or before it.
    int end = 0;        // The address after it.
};

void add_location(Locations& locations, const Location& added) {
    const auto continued = std::ranges::find_if(locations, [&](const Location& old) {
        return old.to == added.from && old.kind == added.kind && old.index == added.index &&
               old.bias == added.bias;
    });
    if (continued == locations.end()) {
        locations.push_back(added);
    } else {
        continued->to = added.to;
    }
}

std::map<int, std::set<Storage>> stores_by_line(const ir::Program& program) {
    std::map<int, std::set<Storage>> stores;
    for (const ir::Function& function : program.functions) {
        for (const ir::Instruction& instruction : function.code) {
            const bool is_item = instruction.opcode == ir::Opcode::StoreItem;
            if (is_item || instruction.opcode == ir::Opcode::Store) {
                stores[instruction.span.line].insert({is_item, instruction.operand});
            }
        }
    }
    return stores;
}

class VariableLocator {
public:
    VariableLocator(const target::Assembly& assembly, const narrow::Narrowed& narrowed)
        : narrowed_(narrowed), addresses_(assembly) {
        find_locations(assembly);
        find_stores(assembly);
    }

    iskra::Variable locate(const ir::Name& name) {
        iskra::Variable variable{name.text, narrowed_.program.functions[name.function].name};
        std::set<Storage> used;
        iskra::ValueShape shape = shape_of(name.shape, used);
        if (is_too_intricate(shape)) return variable;

        variable.shape = std::move(shape);
        variable.slots.clear();
        for (const ir::Operand& slot : name.slots) {
            variable.slots.push_back(
                slot.variable ? slot_of(narrowed_.variables[*slot.variable].value(), false, used)
                              : iskra::constant_slot(slot.number));
        }
        variable.half_assigned = between_stores(used);
        return variable;
    }

private:
    void find_locations(const target::Assembly& assembly) {
        const auto add = [&](const target::Home& home, int from, int to) {
            add_location(locations_[{home.is_list, home.variable}],
                         {.from = from,
                          .to = to,
                          .kind = home.kind,
                          .index = iskra::to_byte(addresses_.value_of(home.index).value()),
                          .bias = iskra::to_byte(-addresses_.value_of(home.negated_bias).value())});
        };
        int address = 0;
        for (const target::Line& line : assembly.lines) {
            const int end = address + size_of(line);
            if (line.kind == target::Line::Kind::Instruction) {
                for (const target::Home& home : line.homes) add(home, address, end);
            }
            address = end;
        }
        for (const target::Home& home : assembly.homes) add(home, 0, iskra::kMemorySize);
    }

    void find_stores(const target::Assembly& assembly) {
        std::map<int, std::set<Storage>> stored_at = stores_by_line(narrowed_.program);
        int address = 0;
        int statement = 0;
        for (const target::Line& line : assembly.lines) {
            address += size_of(line);
            if (line.kind != target::Line::Kind::Instruction) continue;
            if (line.origin.starts_statement) ++statement;
            if (line.op != Op::St && line.op != Op::StIndirect) continue;
            for (const Storage& storage : stored_at[line.origin.span.line]) {
                if (!may_write(line, storage)) continue;
                stores_.push_back({storage, line.origin.span.line, statement, address});
            }
        }
    }

    bool may_write(const target::Line& store, Storage storage) {
        if (store.op == Op::StIndirect) return storage.is_list;
        const int address = addresses_.value_of(store.operand).value_or(-1);
        return std::ranges::any_of(locations_[storage], [&](const Location& location) {
            return location.kind == Location::Kind::Memory && location.index <= address &&
                   address < location.index + count_of(storage);
        });
    }

    // Narrowing stores the bytes of a value one after another, with no call or trap between.
    [[nodiscard]] std::vector<iskra::CodeRange> between_stores(const std::set<Storage>& used) const {
        std::vector<iskra::CodeRange> ranges;
        const MachineStore* last = nullptr;
        for (const MachineStore& store : stores_) {
            if (!used.contains(store.storage)) continue;
            if (last != nullptr && last->end < store.end && last->storage != store.storage &&
                last->statement == store.statement && last->line == store.line) {
                ranges.push_back({last->end, store.end});
            }
            last = &store;
        }
        return ranges;
    }

    [[nodiscard]] int count_of(Storage storage) const {
        if (!storage.is_list) return 1;
        const std::size_t items = narrowed_.program.lists[storage.index].initial.size();
        return static_cast<int>(std::min<std::size_t>(items, iskra::kMemorySize));
    }

    iskra::Slot slot_of(const narrow::Bytes& bytes, bool is_list, std::set<Storage>& used) {
        const auto locations_of = [&](int index) {
            used.insert({is_list, index});
            return locations_[{is_list, index}];
        };
        iskra::Slot slot{.low = locations_of(bytes.low),
                         .is_signed = bytes.is_signed,
                         .count = count_of({is_list, bytes.low})};
        if (bytes.high) slot.high = locations_of(*bytes.high);
        return slot;
    }

    iskra::ValueShape shape_of(const ir::Shape& original, std::set<Storage>& used) {
        iskra::ValueShape shape{.kind = original.kind,
                           .type = original.type,
                           .length = original.length,
                           .follows_screen = original.follows_screen,
                           .holds_lone_character = original.holds_lone_character};
        for (const ir::Shape& item : original.items) shape.items.push_back(shape_of(item, used));
        for (const int list : original.columns) {
            shape.columns.push_back(slot_of(narrowed_.lists[list], true, used));
        }
        return shape;
    }

    const narrow::Narrowed& narrowed_;
    const Addresses addresses_;
    std::map<Storage, Locations> locations_;
    std::vector<MachineStore> stores_;  // By address.
};

}  // namespace

std::vector<iskra::Variable> locate_variables(const target::Assembly& assembly,
                                              const narrow::Narrowed& narrowed,
                                              const ir::Program& whole) {
    VariableLocator locator(assembly, narrowed);
    std::vector<iskra::Variable> variables;
    variables.reserve(whole.names.size());
    for (const ir::Name& name : whole.names) variables.push_back(locator.locate(name));
    return variables;
}

}  // namespace ognivo::link
