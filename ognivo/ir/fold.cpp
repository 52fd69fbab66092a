#include "ognivo/ir/fold.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "ognivo/ir/arithmetic.hpp"
#include "ognivo/ir/calls.hpp"
#include "ognivo/ir/statements.hpp"

namespace ognivo::ir {
namespace {

// Removing a branch can bring more constants together, as in `(1 if 1 else 2) + 3`.
constexpr int kMostRounds = 8;

struct Entry {
    Instruction instruction;
    std::size_t old_position;

    bool operator==(const Entry&) const = default;
};

using Code = std::vector<Entry>;

// Takes instructions one by one, and folds each into the constants just before it.
class ConstantFolder {
public:
    explicit ConstantFolder(const Program& program) : program_(program) {}

    void add(Entry entry) {
        if (simplify(entry.instruction)) code_.push_back(entry);
    }

    Code take() { return std::move(code_); }

private:
    // The value that is `depth` below the top of the stack, if it has just been pushed.
    [[nodiscard]] std::optional<Byte> constant(std::size_t depth) const {
        if (depth >= code_.size()) return std::nullopt;
        const Instruction& push = code_[code_.size() - 1 - depth].instruction;
        if (push.opcode != Opcode::Push) return std::nullopt;
        return iskra::to_byte(push.operand);
    }

    // Rewrites the instruction and drops the operands that it no longer needs. False if the
    // instruction itself is not needed.
    bool simplify(Instruction& instruction) {
        const Opcode opcode = instruction.opcode;
        const auto become_push = [&](Byte value) {
            instruction.opcode = Opcode::Push;
            instruction.operand = value;
            return true;
        };
        if (opcode == Opcode::Load) {
            const std::optional<Byte> value = program_.variables[instruction.operand].constant;
            return !value || become_push(*value);
        }

        const std::optional<Byte> b = constant(0);
        if (!b) return true;
        if (opcode == Opcode::Dup) return become_push(*b);
        if (opcode == Opcode::CheckDivisor) return *b == 0;
        if (opcode == Opcode::CheckIndex) return *b >= instruction.operand;
        if (opcode == Opcode::Drop) {
            code_.pop_back();
            return false;
        }

        const std::optional<Byte> a = constant(1);
        if (!a || !(is_arithmetic(opcode) || opcode == Opcode::JumpUnless)) return true;
        code_.pop_back();
        code_.pop_back();
        if (is_arithmetic(opcode)) return become_push(evaluate(opcode, *a, *b));
        instruction.opcode = Opcode::Jump;
        return !holds(instruction.relation, *a, *b);
    }

    const Program& program_;
    Code code_;
};

Code fold_constants(const Code& code, const Program& program) {
    std::unordered_set<int> targets;
    for (const Entry& entry : code) {
        if (is_jump(entry.instruction.opcode)) targets.insert(entry.instruction.operand);
    }
    // An unused label must not keep constants apart, so it is set aside and merged back in.
    ConstantFolder folder(program);
    Code unused_labels;
    for (const Entry& entry : code) {
        if (entry.instruction.opcode == Opcode::Label &&
            !targets.contains(entry.instruction.operand)) {
            unused_labels.push_back(entry);
        } else {
            folder.add(entry);
        }
    }
    Code folded;
    std::ranges::merge(folder.take(), unused_labels, std::back_inserter(folded), {},
                       &Entry::old_position, &Entry::old_position);
    return folded;
}

Code remove_unreachable(const Code& code) {
    std::unordered_map<int, std::size_t> labels;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i].instruction.opcode == Opcode::Label) labels[code[i].instruction.operand] = i;
    }
    std::vector<bool> reached(code.size());
    for (std::vector<std::size_t> pending{0}; !pending.empty();) {
        const std::size_t i = pending.back();
        pending.pop_back();
        if (i == code.size() || reached[i]) continue;
        reached[i] = true;
        if (falls_through(code[i].instruction.opcode)) pending.push_back(i + 1);
        if (is_jump(code[i].instruction.opcode))
            pending.push_back(labels.at(code[i].instruction.operand));
    }
    Code live;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (reached[i]) live.push_back(code[i]);
    }
    return live;
}

// A jump over code that has been removed now leads to the next instruction, and goes too.
Code remove_jumps_over_nothing(const Code& code) {
    Code kept;
    std::unordered_set<int> labels_ahead;
    for (auto entry = code.rbegin(); entry != code.rend(); ++entry) {
        const Instruction& instruction = entry->instruction;
        if (instruction.opcode == Opcode::Label) {
            labels_ahead.insert(instruction.operand);
        } else if (instruction.opcode == Opcode::Jump &&
                   labels_ahead.contains(instruction.operand) &&
                   kept.back().old_position != entry->old_position + 1) {
            continue;
        } else if (!labels_ahead.empty()) {
            labels_ahead = std::unordered_set<int>();
        }
        kept.push_back(*entry);
    }
    return {kept.rbegin(), kept.rend()};
}

Code fold_function(const Function& function, const Program& program) {
    Code code;
    code.reserve(function.code.size());
    for (const Instruction& instruction : function.code) code.push_back({instruction, code.size()});
    for (int round = 0; round < kMostRounds; ++round) {
        Code next = remove_jumps_over_nothing(remove_unreachable(fold_constants(code, program)));
        if (next == code) break;
        code = std::move(next);
    }
    return code;
}

}  // namespace

Folded fold(const Program& program) {
    Folded folded{.program = program};
    for (Function& function : folded.program.functions) {
        const Code code = fold_function(function, program);
        function.code.clear();
        std::vector<std::size_t>& old_positions = folded.old_positions.emplace_back();
        for (const Entry& entry : code) {
            function.code.push_back(entry.instruction);
            old_positions.push_back(entry.old_position);
        }
    }

    const CallGraph graph = call_graph_of(folded.program);
    for (std::size_t i = 0; i < program.functions.size(); ++i) {
        if (graph.is_reachable(static_cast<int>(i))) continue;
        folded.program.functions[i].code.clear();
        folded.old_positions[i].clear();
    }
    mark_statement_starts(folded.program);
    return folded;
}

}  // namespace ognivo::ir
