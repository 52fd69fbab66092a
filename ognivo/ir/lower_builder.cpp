#include "ognivo/ir/lower_builder.hpp"

#include <utility>

namespace ognivo::ir {

using check::Symbol;

Builder::Builder(const check::Facts& facts)
    : facts_(facts), indexes_(facts.symbols.size(), check::kNone) {
    for (int index = 0; index < std::ssize(facts.symbols); ++index) {
        const Symbol& symbol = facts.symbols[index];
        names_.insert(symbol.name);
        if (symbol.kind == Symbol::Kind::Variable) {
            indexes_[index] = static_cast<int>(program_.variables.size());
            program_.variables.push_back(
                {.name = symbol.name, .function = symbol.owner, .span = symbol.span});
            if (symbol.constant) program_.variables.back().constant = symbol.constant->value;
        }
    }
    for (const check::Function& checked : facts.functions) {
        Function function{.returns_value = checked.returns_value,
                          .is_assembly = checked.is_assembly};
        if (checked.symbol != check::kNone) {
            function.name = facts.symbols[checked.symbol].name;
            function.span = facts.symbols[checked.symbol].span;
        }
        for (const int parameter : checked.parameters)
            function.parameters.push_back(indexes_[parameter]);
        program_.functions.push_back(std::move(function));
    }
}

void Builder::start_function(int function) {
    function_ = function;
    free_temporaries_.clear();
}

Instruction& Builder::emit(Opcode opcode, iskra::Span span, int operand) {
    Instruction instruction{.opcode = opcode, .operand = operand, .span = span};
    if (opcode != Opcode::Label)
        instruction.starts_statement = std::exchange(starts_statement_, false);
    return program_.functions[function_].code.emplace_back(instruction);
}

int Builder::new_label() {
    is_label_used_.push_back(false);
    return static_cast<int>(is_label_used_.size()) - 1;
}

void Builder::place(int label, iskra::Span span) {
    if (is_label_used_[label]) emit(Opcode::Label, span, label);
}

int Builder::place_loop_top(iskra::Span span) {
    return emit(Opcode::Label, span, new_label()).operand;
}

void Builder::jump(int label, iskra::Span span) {
    if (!can_run_on()) return;
    is_label_used_[label] = true;
    emit(Opcode::Jump, span, label);
}

void Builder::jump_unless(Relation relation, int label, iskra::Span span) {
    is_label_used_[label] = true;
    emit(Opcode::JumpUnless, span, label).relation = relation;
}

bool Builder::can_run_on() const {
    const std::vector<Instruction>& code = program_.functions[function_].code;
    return code.empty() ||
           (code.back().opcode != Opcode::Jump && code.back().opcode != Opcode::Return);
}

int Builder::take_temporary(iskra::Span span) {
    if (!free_temporaries_.empty()) {
        const int temporary = free_temporaries_.back();
        free_temporaries_.pop_back();
        return temporary;
    }
    std::string name;
    do {
        name = "tmp" + std::to_string(++temporaries_);
    } while (names_.contains(name));
    program_.variables.push_back(
        {.name = name, .function = function_, .is_temporary = true, .span = span});
    return static_cast<int>(program_.variables.size()) - 1;
}

// A list is added when it is first asked for, so `screen` is there only in programs that use it.
int Builder::index_of(int symbol) {
    if (indexes_[symbol] == check::kNone) {
        const Symbol& list = facts_.symbols[symbol];
        indexes_[symbol] = static_cast<int>(program_.lists.size());
        program_.lists.push_back({.name = list.name,
                                  .initial = std::vector<int>(list.length),
                                  .is_screen = list.is_screen(),
                                  .span = list.span});
    }
    return indexes_[symbol];
}

int Builder::index_of_text(const std::string& text) {
    const auto [entry, is_new] = texts_.try_emplace(text, static_cast<int>(texts_.size()));
    if (is_new) program_.texts.push_back(text);
    return entry->second;
}

}  // namespace ognivo::ir
