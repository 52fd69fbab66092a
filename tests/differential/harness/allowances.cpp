#include "tests/differential/harness/allowances.hpp"

#include "common/isa.hpp"

namespace iskra::differential {

Allowances::Allowances(const Trace& trace) {
    for (const TracedStatement& statement : trace.statements) {
        for (int line = statement.line; line <= statement.last_line; ++line)
            first_lines_.try_emplace(line, statement.line);
        if (statement.end_of_loop != 0) loop_ends_[statement.line] = statement.end_of_loop;
        assignments_.emplace(statement.line, statement.assigned);
        if (statement.is_endless) endless_.insert(statement.line);
        if (statement.is_jump) jumps_.insert(statement.line);
    }
}

Allowances::Allowances(const Trace& trace, const Program& program) : Allowances(trace) {
    for (const Placement& placement : program.debug.placements) {
        if (placement.kind != Placement::Kind::Code || placement.in_library) continue;
        const Op op = decode(program.image.bytes[placement.address], 0).value().op;
        if (op == Op::Hlt) continue;
        add_instruction(placement.origin.line,
                        (op == Op::Jmp || op == Op::Ret) && !placement.starts_statement);
    }
}

Allowances::Allowances(const Trace& trace, const ognivo::ir::Program& program) : Allowances(trace) {
    using ognivo::ir::Opcode;
    for (const ognivo::ir::Function& function : program.functions) {
        for (const ognivo::ir::Instruction& instruction : function.code) {
            const Opcode opcode = instruction.opcode;
            if (opcode == Opcode::Label) continue;
            add_instruction(instruction.span.line,
                            (opcode == Opcode::Jump || opcode == Opcode::Return) &&
                                !instruction.starts_statement);
        }
    }
}

void Allowances::add_instruction(int line, bool is_unmarked_jump) {
    if (!is_unmarked_jump || jumps_.contains(line)) with_code_.insert(first_line(line));
}

bool Allowances::is_loop_on_one_line(int line) const {
    const auto end = loop_ends_.find(line);
    if (end == loop_ends_.end()) return false;
    const auto next = with_code_.upper_bound(line);
    return next == with_code_.end() || *next > end->second;
}

int Allowances::first_line(int line) const {
    const auto first = first_lines_.find(line);
    return first != first_lines_.end() ? first->second : line;
}

bool may_show_unassigned(const VariableValue& variable) {
    return variable.function.empty() || !is_scalar(variable.value.kind()) ||
           variable.value.number().value_or(0) == 0;
}

bool may_be_unlisted(const std::string& name, const std::string& traced) {
    return name == "_" || traced.starts_with('"');
}

}  // namespace iskra::differential
