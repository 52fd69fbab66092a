#include "ognivo/lower/variables.hpp"

#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/check/call_graph.hpp"

namespace ognivo::lower {

using check::Symbol;

Variables::Variables(const front::Module& module, const check::Facts& facts, Builder& builder,
                     Memory& memory)
    : facts_(facts), builder_(builder), memory_(memory), values_(facts.symbols.size()) {
    // A name that is only ever given one table, which never moves, needs no variable.
    check::for_each_compiled_statement(module, facts, [&](const front::Statement& statement, int) {
        if (statement.kind != front::Statement::Kind::Assign) return;
        const int site = facts.of(*statement.value).site;
        if (site == check::kNone ||
            facts.storage.sites[site].placement == check::Site::Placement::Next)
            return;
        for (const front::Expression& target : statement.targets) {
            if (target.kind == front::Expression::Kind::Name && facts.symbol(target)->bindings == 1)
                values_[facts.symbol_index(target)] = memory.table_of(*statement.value);
        }
    });
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const Symbol& symbol = facts.symbols[index];
        const bool is_needed =
            symbol.kind == Symbol::Kind::Variable && symbol.text == check::kNone &&
            (symbol.is_parameter || !symbol.is_ignored()) && !facts.is_left_out(symbol.owner);
        if (is_needed && values_[index].slots.empty()) values_[index] = declare(symbol);
    }
    for (const check::Function& function : facts.functions) declare(function);
}

Value Variables::declare(const Symbol& symbol) {
    if (symbol.is_screen())
        return memory_.table_at(symbol.type, Slot::constant(0), iskra::kScreenSize);
    if (symbol.is_whole)
        return {symbol.type, {Slot::constant(static_cast<int>(symbol.constant->unwrapped))}};

    Value value{symbol.type, memory_.blank(symbol.type)};
    for (Slot& slot : value.slots) {
        if (slot.is_constant()) continue;
        const bool has_own_name = &slot == value.slots.data() && !symbol.is_in_comprehension;
        ir::Variable variable{
            .name = has_own_name ? symbol.name : builder_.unique_name(symbol.name),
            .function = symbol.owner,
            .type = slot.type,
            .is_temporary = symbol.is_in_comprehension,
            .span = symbol.span};
        if (symbol.constant && slot.type == NumberType::Byte)
            variable.constant = symbol.constant->value;
        slot = builder_.add_variable(std::move(variable));
    }
    return value;
}

void Variables::declare(const check::Function& checked) {
    ir::Function function{.is_assembly = checked.is_assembly};
    if (checked.symbol != check::kNone) {
        function.name = facts_.symbols[checked.symbol].name;
        function.span = facts_.symbols[checked.symbol].span;
    }
    for (const int parameter : checked.parameters) {
        function.parameter_names.push_back(facts_.symbols[parameter].name);
        for (const Slot& slot : values_[parameter].slots) {
            if (!slot.is_constant()) function.parameters.push_back(slot.number);
        }
    }

    Value result{checked.result};
    if (checked.returns_value && !facts_.is_left_out(static_cast<int>(results_.size())))
        result.slots = memory_.blank(checked.result);
    for (Slot& slot : result.slots) {
        if (slot.is_constant()) continue;
        if (std::exchange(function.returns_value, true)) {
            slot = builder_.add_variable({.name = builder_.unique_name(function.name + "_result"),
                                          .type = slot.type,
                                          .span = function.span});
        } else {
            function.result = slot.type;
        }
    }
    results_.push_back(std::move(result));
    builder_.program().functions.push_back(std::move(function));
}

void Variables::add_names() {
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const Symbol& symbol = facts_.symbols[index];
        std::vector<Slot> slots = values_[index].slots;
        if (symbol.text != check::kNone) {
            // A text that is only printed lies in no list.
            const std::string& text = facts_.texts[symbol.text];
            if (facts_.types[symbol.type].kind() == check::ValueKind::Character)
                slots = {Slot::constant(text[0])};
            if (slots.empty() && memory_.has_text(text)) slots = memory_.text(text);
        }
        const bool is_bound = symbol.is_screen() ? symbol.is_read : symbol.bindings > 0;
        // An unread `_` gets its argument, if it is a parameter, but nothing that is assigned to
        // it.
        const bool goes_stale =
            symbol.is_ignored() && (!symbol.is_parameter || symbol.bindings > 1);
        if (slots.empty() || symbol.is_in_comprehension || !is_bound || goes_stale) continue;

        ir::Name name{.text = symbol.name,
                      .function = symbol.owner,
                      .span = symbol.span,
                      .shape = memory_.shape_of(symbol.type)};
        if (symbol.is_whole && !symbol.constant->is_exact) {
            if (symbol.constant->is_lost ||
                !iskra::fits(symbol.constant->unwrapped, NumberType::Exact))
                continue;
            name.shape.type = NumberType::Exact;
        }
        for (const Slot& slot : slots) name.slots.push_back(slot.operand());
        builder_.program().names.push_back(std::move(name));
    }
    add_results();
}

void Variables::add_results() {
    for (int index = 0; index < std::ssize(results_); ++index) {
        const Value& value = results_[index];
        if (value.slots.empty() || facts_.functions[index].is_assembly) continue;
        const ir::Function& function = builder_.program().functions[index];
        ir::Name result{function.name, index, function.span, memory_.shape_of(value.type)};
        for (const Slot& slot : value.slots) result.slots.push_back(slot.operand());
        builder_.program().results.push_back(std::move(result));
    }
}

}  // namespace ognivo::lower
