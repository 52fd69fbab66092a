#include "ognivo/codegen/layout.hpp"

#include <utility>

#include "ognivo/ir/calls.hpp"
#include "ognivo/quote.hpp"
#include "runtime-lib/routines.hpp"

namespace ognivo::codegen {

Layout::Layout(const ir::Program& source)
    : program(source),
      calls(ir::call_graph_of(source)),
      labels(source),
      cells_(source.functions.size()) {
    std::vector<bool> used(program.variables.size());
    for (int index = 0; index < std::ssize(program.functions); ++index) {
        const ir::Function& function = program.functions[index];
        if (function.code.empty() || is_in_library(index)) continue;
        for (const ir::Instruction& instruction : function.code) {
            if (instruction.opcode == ir::Opcode::Load || instruction.opcode == ir::Opcode::Store) {
                used[instruction.operand] = true;
            }
        }
        const bool is_recursive = calls.is_recursive(index);
        for (int position = 0; position < std::ssize(function.parameters); ++position) {
            const int parameter = function.parameters[position];
            used[parameter] = true;
            if (is_recursive && position >= kRegisterArguments) {
                inboxes_[parameter] = labels.fresh(labels.variable(parameter) + "_argument");
            }
        }
    }
    for (int variable = 0; variable < std::ssize(used); ++variable) {
        if (used[variable]) cells_[program.variables[variable].function].push_back(variable);
    }
}

bool Layout::is_in_library(int function) const {
    const ir::Function& routine = program.functions[function];
    return routine.is_routine && iskra::runtime::find_routine(routine.name) != nullptr;
}

const std::string& Layout::inbox(int parameter) const {
    const auto found = inboxes_.find(parameter);
    return found != inboxes_.end() ? found->second : labels.variable(parameter);
}

const std::string& Layout::text(int index) {
    std::string& label = texts_[index];
    if (label.empty()) label = labels.fresh("text");
    return label;
}

void Layout::emit_data(Emitter& out) const {
    out.enter_function("");
    for (const std::vector<int>& variables : cells_) {
        for (const int variable : variables) {
            out.move_to(program.variables[variable].span);
            out.data(labels.variable(variable), {0});
            if (inboxes_.contains(variable)) out.data(inbox(variable), {0});
        }
    }
    for (int index = 0; index < std::ssize(program.lists); ++index) {
        const ir::List& list = program.lists[index];
        out.move_to(list.span);
        if (!list.is_screen) out.data(labels.list(index), ir::bytes_of(list));
    }
    out.move_to({});
    for (const auto& [index, label] : texts_) {
        const std::string& letters = program.texts[index];
        std::vector<Byte> bytes{iskra::to_byte(letters.size())};
        for (const char letter : letters) bytes.push_back(iskra::to_byte(letter));
        out.data(label, std::move(bytes)).comment = "the length, then " + quote(letters);
    }
}

}  // namespace ognivo::codegen
