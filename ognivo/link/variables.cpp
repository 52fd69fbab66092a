#include "ognivo/link/variables.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "ognivo/ir/calls.hpp"
#include "ognivo/ir/debug_shape.hpp"
#include "ognivo/link/text.hpp"
#include "ognivo/target/labels.hpp"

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
    int statement = 0;  // The address of the last instruction up to it that starts a statement.
    int end = 0;        // The address after it.
};

bool are_halves(const MachineStore& first, const MachineStore& second) {
    return first.storage != second.storage && first.statement == second.statement &&
           first.line == second.line;
}

void add_location(Locations& locations, const Location& added) {
    const auto continued = std::ranges::find_if(locations, [&](const Location& old) {
        return old.to == added.from && old.kind == added.kind && old.index == added.index &&
               old.bias == added.bias && old.needs_store == added.needs_store;
    });
    if (continued == locations.end()) {
        locations.push_back(added);
    } else {
        continued->to = added.to;
    }
}

// What is left of `locations` at these instructions of one byte.
Locations only_at(const std::vector<int>& addresses, const Locations& locations) {
    Locations kept;
    for (const int address : addresses) {
        for (Location location : locations) {
            if (address < location.from || location.to <= address) continue;
            location.from = address;
            location.to = address + 1;
            add_location(kept, location);
        }
    }
    return kept;
}

std::vector<int> returns_of(const std::string& function, const target::Assembly& assembly) {
    std::vector<int> addresses;
    int address = 0;
    for (const target::Line& line : assembly.lines) {
        const target::Origin& origin = line.origin;
        const bool is_own =
            origin.function == function && !origin.in_library && origin.inlined_calls.empty();
        if (line.op == Op::Ret && is_own) addresses.push_back(address);
        address += size_of(line);
    }
    return addresses;
}

std::set<std::string> functions_in(const target::Assembly& assembly) {
    std::set<std::string> names;
    for (const target::Line& line : assembly.lines) {
        if (!line.origin.in_library) names.insert(line.origin.function);
        for (const iskra::InlinedCall& call : line.origin.inlined_calls) names.insert(call.caller);
    }
    return names;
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
        : assembly_(assembly),
          narrowed_(narrowed),
          addresses_(assembly),
          labels_(narrowed.program),
          stored_on_line_(stores_by_line(narrowed.program)) {
        find_locations(assembly);
        find_stores(assembly);
    }

    iskra::Variable locate(const ir::Name& name) {
        iskra::Variable variable{name.text, narrowed_.program.functions[name.function].name};
        std::set<Storage> used;
        iskra::ValueShape shape = ir::debug_shape(
            name.shape, [&](int list) { return slot_of(narrowed_.lists[list], true, used); });
        if (is_too_intricate(shape)) return variable;

        variable.shape = std::move(shape);
        variable.slots.clear();
        for (const ir::Operand& slot : name.slots) {
            variable.slots.push_back(
                slot.is_on_stack ? returned_by(name.function)
                : slot.variable  ? slot_of(narrowed_.variables[*slot.variable].value(), false, used)
                                 : iskra::constant_slot(slot.number));
        }
        variable.half_assigned = between_stores(used);
        return variable;
    }

    iskra::Variable locate_result(const ir::Name& result) {
        iskra::Variable variable = locate(result);
        variable.half_assigned.clear();
        const std::vector<int> returns = returns_of(variable.function, assembly_);
        for (iskra::Slot& slot : variable.slots) {
            slot.low = only_at(returns, slot.low);
            if (slot.high) slot.high = only_at(returns, *slot.high);
        }
        return variable;
    }

private:
    // The slot of a result that Return hands over. It is right only at the function's RETs.
    iskra::Slot returned_by(int function) {
        const auto& [least, most, high] = narrowed_.results[function];
        iskra::Slot slot{.is_signed = least < 0};
        const iskra::NumberType byte = least < 0 ? iskra::NumberType::I8 : iskra::NumberType::Byte;
        if (high) {
            slot.high = locations_[{false, *high}];
        } else if (!fits(least, byte) || !fits(most, byte)) {
            slot = {.base = least};
        }
        const target::Convention& convention = assembly_.conventions.at(labels_.function(function));
        if (convention.gives != 0 && !convention.gives_running_total) {
            slot.low = {{.kind = Location::Kind::Register,
                         .index = iskra::to_byte(std::countr_zero(convention.gives)),
                         .bias = iskra::to_byte(-slot.base)}};
        }
        return slot;
    }

    void find_locations(const target::Assembly& assembly) {
        const auto add = [&](const target::Home& home, int from, int to) {
            add_location(locations_[{home.is_list, home.variable}],
                         {.from = from,
                          .to = to,
                          .kind = home.kind,
                          .index = iskra::to_byte(addresses_.value_of(home.index).value()),
                          .bias = iskra::to_byte(-addresses_.value_of(home.negated_bias).value()),
                          .needs_store = home.needs_store});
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
        int address = 0;
        int statement = 0;
        for (const target::Line& line : assembly.lines) {
            const bool is_instruction = line.kind == target::Line::Kind::Instruction;
            if (is_instruction && line.origin.starts_statement) statement = address;
            address += size_of(line);
            if (!is_instruction || (line.op != Op::St && line.op != Op::StIndirect)) continue;
            for (const Storage& storage : stored_on_line_[line.origin.span.line]) {
                if (!may_write(line, storage)) continue;
                stores_.push_back({storage, line.origin.span.line, statement, address});
            }
        }
    }

    [[nodiscard]] bool may_write(const target::Line& store, Storage storage) const {
        if (store.op == Op::StIndirect) return storage.is_list;
        return store.operand.symbol ==
               (storage.is_list ? labels_.list(storage.index) : labels_.variable(storage.index));
    }

    // Narrowing stores the bytes of a value one after another, with no call or trap between.
    std::vector<iskra::CodeRange> between_stores(const std::set<Storage>& used) {
        std::vector<MachineStore> stores;
        std::ranges::copy_if(stores_, std::back_inserter(stores), [&](const MachineStore& store) {
            return used.contains(store.storage);
        });
        std::vector<iskra::CodeRange> ranges;
        for (std::size_t i = 0; i < stores.size(); ++i) {
            const MachineStore& store = stores[i];
            const bool has_next_half = i + 1 < stores.size() && are_halves(store, stores[i + 1]);
            if (i > 0 && are_halves(stores[i - 1], store)) {
                if (stores[i - 1].end < store.end) ranges.push_back({stores[i - 1].end, store.end});
            } else if (!has_next_half && has_unseen_half(store, used)) {
                ranges.push_back({store.statement, store.end});
            }
        }
        return ranges;
    }

    // The optimiser may keep one byte in memory and assign the other with no store, at any earlier
    // point of the statement.
    bool has_unseen_half(const MachineStore& store, const std::set<Storage>& used) {
        const auto is_seen = [&](const Storage& half) {
            return std::ranges::any_of(stores_, [&](const MachineStore& other) {
                return other.storage == half && are_halves(store, other);
            });
        };
        return !store.storage.is_list && std::ranges::any_of(used, [&](const Storage& other) {
            return !other.is_list && other != store.storage &&
                   stored_on_line_[store.line].contains(other) && !is_seen(other);
        });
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

    const target::Assembly& assembly_;
    const narrow::Narrowed& narrowed_;
    const Addresses addresses_;
    const target::Labels labels_;
    std::map<int, std::set<Storage>> stored_on_line_;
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

void mark_folded(std::vector<iskra::Variable>& variables, const ir::Program& whole) {
    const auto is_constant = [&](const ir::Operand& slot) {
        return slot.variable && whole.variables[*slot.variable].constant;
    };
    for (std::size_t i = 0; i < variables.size(); ++i) {
        variables[i].is_folded = std::ranges::any_of(whole.names[i].slots, is_constant);
    }
}

std::vector<iskra::FunctionInfo> describe_functions(const target::Assembly& assembly,
                                                    const narrow::Narrowed& narrowed,
                                                    const ir::Program& whole) {
    VariableLocator locator(assembly, narrowed);
    const CallGraph calls = ir::call_graph_of(whole);
    const std::set<std::string> with_code = functions_in(assembly);
    std::vector<iskra::FunctionInfo> functions;
    for (int index = ir::kMain + 1; index < std::ssize(whole.functions); ++index) {
        const ir::Function& function = whole.functions[index];
        if (!with_code.contains(function.name)) continue;
        functions.push_back({function.name, function.parameter_names, calls.is_recursive(index)});
        const auto result = std::ranges::find(whole.results, index, &ir::Name::function);
        if (result != whole.results.end()) functions.back().result = locator.locate_result(*result);
    }
    return functions;
}

}  // namespace ognivo::link
