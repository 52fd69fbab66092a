#include "ognivo/ir/statements.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace ognivo::ir {
namespace {

using Statements = std::vector<iskra::Span>;

void mark_starts(std::vector<Instruction>& code) {
    std::unordered_map<int, Statements> jumping_to;
    for (const Instruction& jump : code) {
        if (is_jump(jump.opcode)) jumping_to[jump.operand].push_back(jump.statement);
    }

    Statements ways_in{iskra::Span{}};
    for (Instruction& instruction : code) {
        if (instruction.opcode == Opcode::Label) {
            const Statements& jumps = jumping_to[instruction.operand];
            ways_in.insert(ways_in.end(), jumps.begin(), jumps.end());
            continue;
        }
        const auto is_another = [&](iskra::Span from) { return from != instruction.statement; };
        instruction.starts_statement =
            instruction.statement.line != 0 && std::ranges::any_of(ways_in, is_another);
        ways_in.assign(1, instruction.statement);
    }
}

}  // namespace

void mark_statement_starts(Program& program) {
    for (Function& function : program.functions) mark_starts(function.code);
}

}  // namespace ognivo::ir
