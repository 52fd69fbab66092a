#include "driver/stepping/interpreter_debugger.hpp"

#include <utility>

#include "driver/reports/interpreter.hpp"
#include "driver/stepping/cells.hpp"
#include "emulator/debug/write_query.hpp"

namespace iskra::driver {

bool can_interpret(const ognivo::Compilation& compilation) {
    const ognivo::ir::Program* program = ognivo::stack_ir(compilation);
    return program != nullptr && ognivo::ir::find_assembly_routine(*program) == nullptr;
}

InterpreterDebugger::InterpreterDebugger(const ognivo::Compilation& compilation,
                                         RunSettings settings)
    : SourceDebugger({.debug = debug_info_of(*ognivo::stack_ir(compilation))}, std::move(settings)),
      code_(compilation.stages, ognivo::stack_ir(compilation)) {
    for (const ognivo::ir::Function& function : code_->functions) {
        for (const ognivo::ir::Instruction& instruction : function.code) {
            if (instruction.starts_statement) lines_.insert({0, instruction.line()});
            reads_keys_ |= instruction.opcode == ognivo::ir::Opcode::ReadPort &&
                           instruction.operand == port::kKeys;
        }
    }
    reset();
}

std::unique_ptr<Moment> InterpreterDebugger::first_moment(AnyPorts& ports) const {
    return std::make_unique<InterpreterMoment>(*code_, program().debug, ports);
}

void InterpreterDebugger::find_pixel_writer(int x, int y) {
    begin_command();
    trace_writer({{Cell::Kind::Screen}, y}, "", to_byte(0x80 >> x));
}

void InterpreterDebugger::trace(const VariablePart& asked, const std::string& name) {
    const Value value = part(asked)->value;
    trace_writer(moment().place_of(value.cell(), value.place(), asked.depth), name, std::nullopt);
}

void InterpreterDebugger::trace_writer(const CellPlace& where, const std::string& name,
                                       std::optional<Byte> pixel) {
    std::optional<std::uint64_t> edit;
    for (const InterpreterMoment::Edit& made : moment().edits()) {
        if (made.where == where && (!pixel || (made.changed_bits & *pixel) != 0)) edit = made.cycle;
    }
    const auto is_written_next = [this, where, pixel](bool) {
        const std::optional<int> written = moment().next_write(where);
        return written && (!pixel || ((*written ^ now().screen()[where.place]) & *pixel) != 0);
    };
    const auto arrive = [this, name, pixel, edit, asked_at = cycle()](bool was_found) {
        const Writer writer = was_found ? Writer::NextInstruction
                              : edit    ? Writer::User
                                        : Writer::Nobody;
        return answer(was_found ? cycle() : edit.value_or(asked_at),
                      pixel ? name_pixel_writer(writer) : name_writer(writer, name));
    };
    search_back(edit.value_or(0), is_written_next, arrive);
}

void InterpreterDebugger::set_screen_row(int y, Byte row) {
    if (row != now().screen()[y]) edit(moment().edited({Cell::Kind::Screen}, y, 0, row));
}

bool InterpreterDebugger::set_variable(const VariablePart& asked, int number) {
    const std::optional<Part> found = part(asked);
    const std::optional<Value::Range> range = found ? found->value.settable_range() : std::nullopt;
    if (!range || number < range->low || number > range->high) return false;
    if (number != found->value.number()) {
        edit(moment().edited(found->value.cell(), found->value.place(), asked.depth, number));
    }
    return true;
}

std::optional<Diagnostic> InterpreterDebugger::fault(Audience audience) const {
    return report_stop(status(), interpreter(), devices(), audience);
}

std::vector<LineProfile> InterpreterDebugger::profile() const {
    const std::vector<std::uint64_t>& cycles = moment().cycles_by_line();
    std::vector<LineProfile> profile;
    for (int line = 1; line < std::ssize(cycles); ++line) {
        if (cycles[line] > 0) profile.push_back({{0, line}, cycles[line]});
    }
    return profile;
}

}  // namespace iskra::driver
