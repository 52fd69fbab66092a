#include "driver/stepping/cells.hpp"

#include <utility>

#include "emulator/debug/storage.hpp"
#include "ognivo/ir/calls.hpp"
#include "ognivo/ir/debug_shape.hpp"

namespace iskra::driver {
namespace {

namespace ir = ognivo::ir;

Cell cell_of(const ir::Operand& operand) {
    if (operand.is_on_stack) return {Cell::Kind::TopOfStack};
    if (!operand.variable) return {Cell::Kind::Constant, operand.number};
    return {Cell::Kind::Variable, *operand.variable};
}

Slot column_of(int index, const ir::Program& program) {
    const ir::List& list = program.lists[index];
    if (list.is_screen) return screen_rows();
    return {.count = static_cast<int>(list.initial.size()), .cell = {Cell::Kind::List, index}};
}

Variable variable_of(const ir::Name& name, const ir::Program& program) {
    Variable variable{name.text, program.functions[name.function].name};
    ValueShape shape =
        ir::debug_shape(name.shape, [&](int list) { return column_of(list, program); });
    if (is_too_intricate(shape)) return variable;
    variable.shape = std::move(shape);
    variable.slots.clear();
    for (const ir::Operand& slot : name.slots) {
        variable.slots.push_back({.cell = cell_of(slot)});
    }
    return variable;
}

}  // namespace

DebugInfo debug_info_of(const ir::Program& program) {
    DebugInfo debug{.optimisation = Optimisation{"O0"}};
    for (const ir::Name& name : program.names) {
        debug.variables.push_back(variable_of(name, program));
    }
    const ognivo::CallGraph calls = ir::call_graph_of(program);
    for (int index = ir::kMain + 1; index < std::ssize(program.functions); ++index) {
        const ir::Function& function = program.functions[index];
        debug.functions.push_back(
            {function.name, function.parameter_names, calls.is_recursive(index)});
    }
    for (const ir::Name& result : program.results) {
        debug.functions[result.function - 1].result = variable_of(result, program);
    }
    return debug;
}

}  // namespace iskra::driver
