#include "ognivo/narrow/plan.hpp"

#include <unordered_map>
#include <utility>

#include "ognivo/narrow/products.hpp"

namespace ognivo::narrow {
namespace {

using ir::Opcode;

constexpr int kAllBytes = 3;

class Planner {
public:
    Planner(const ir::Program& program, int function, const std::vector<Facts>& facts,
            const Sizes& sizes, BackEnd back_end)
        : program_(program),
          function_(function),
          code_(program.functions[function].code),
          facts_(facts),
          sizes_(sizes),
          back_end_(back_end) {}

    Plan run() && {
        follow_stack();
        name_joined_values();
        while (raise_sizes()) {
        }
        for (std::size_t i = 0; i < code_.size(); ++i) {
            Step& step = plan_.steps[i];
            step.is_bytewise = is_bytewise(code_[i], facts_[i], step);
            if (!step.is_bytewise) continue;
            for (const int value : step.operands) keep_on_stack(plan_.values[value]);
            for (const int value : step.results) keep_on_stack(plan_.values[value]);
        }
        for (Value& value : plan_.values) {
            if (value.is_joined) keep_on_stack(value);
            if (value.range.is_empty()) value.range = kByte;
        }
        return std::move(plan_);
    }

private:
    static void keep_on_stack(Value& value) { value.is_stacked = value.size == 1; }

    int new_value() {
        plan_.values.emplace_back();
        return same_as_.emplace_back(static_cast<int>(same_as_.size()));
    }

    int name_of(int value) {
        while (same_as_[value] != value) value = same_as_[value] = same_as_[same_as_[value]];
        return value;
    }

    // Values that come to a label at the same depth are one value.
    void meet_at(int label, const std::vector<int>& stack) {
        const std::vector<int>& other = stacks_.try_emplace(label, stack).first->second;
        for (std::size_t i = 0; i < std::min(stack.size(), other.size()); ++i) {
            const int name = name_of(other[i]);
            if (name_of(stack[i]) == name) continue;
            same_as_[name_of(stack[i])] = name;
            plan_.values[name].is_joined = true;
        }
    }

    void follow_stack() {
        std::vector<int> stack;
        bool runs_on = true;
        for (const ir::Instruction& instruction : code_) {
            if (instruction.opcode == Opcode::Label) {
                if (runs_on) meet_at(instruction.operand, stack);
                stack = stacks_.try_emplace(instruction.operand, stack).first->second;
            }
            const ir::StackEffect effect = ir::stack_effect(instruction, function_, program_);
            // Only code that nothing leads to can find the stack too short.
            while (std::ssize(stack) < effect.pops) stack.push_back(new_value());
            Step& step = plan_.steps.emplace_back();
            step.operands.assign(stack.end() - effect.pops, stack.end());
            stack.resize(stack.size() - step.operands.size());
            for (int i = 0; i < effect.pushes; ++i)
                stack.push_back(step.results.emplace_back(new_value()));
            if (ir::is_jump(instruction.opcode)) meet_at(instruction.operand, stack);
            runs_on = ir::falls_through(instruction.opcode);
        }
    }

    void name_joined_values() {
        for (std::size_t i = 0; i < code_.size(); ++i) {
            for (int& value : plan_.steps[i].operands) value = name_of(value);
            for (int& value : plan_.steps[i].results) {
                value = name_of(value);
                Range& range = plan_.values[value].range;
                if (facts_[i].is_reached) range = range | facts_[i].result;
            }
        }
    }

    // Goes from uses back to operands. False once every value has the bytes that are asked of it.
    bool raise_sizes() {
        bool has_raised = false;
        for (std::size_t i = code_.size(); i-- > 0;) {
            if (!facts_[i].is_reached) continue;
            Step& step = plan_.steps[i];
            for (const int value : step.results) {
                step.size = std::max(step.size,
                                     std::min(plan_.values[value].size, width(facts_[i].result)));
            }
            for (std::size_t n = 0; n < step.operands.size(); ++n) {
                Value& value = plan_.values[step.operands[n]];
                const int size = std::min({bytes_used(code_[i], facts_[i], step.size, n),
                                           width(facts_[i].operands[n]), width(value.range)});
                has_raised |= size > value.size;
                value.size = std::max(value.size, size);
            }
        }
        return has_raised;
    }

    // Of operand `n`, when `size` bytes of the result are wanted.
    [[nodiscard]] int bytes_used(const ir::Instruction& instruction, const Facts& facts, int size,
                                 std::size_t n) const {
        if (facts.can_trap) return kAllBytes;
        const int operand = instruction.operand;
        switch (instruction.opcode) {
            case Opcode::Store: return sizes_.variables[operand];
            case Opcode::StoreItem: return n == 0 ? sizes_.lists[operand] : 1;
            case Opcode::Call: return sizes_.variables[program_.functions[operand].parameters[n]];
            case Opcode::Return: return sizes_.results[function_];
            case Opcode::Shl: return n == 0 ? size : kAllBytes;
            case Opcode::Mod: return is_power_of_two(facts.operands[1]) ? size : kAllBytes;
            case Opcode::Div:
            case Opcode::Shr:
            case Opcode::Min:
            case Opcode::Max:
            case Opcode::Abs:
            case Opcode::JumpUnless:
            case Opcode::PrintNumber: return kAllBytes;
            default: return size;  // No byte of the result depends on a higher byte.
        }
    }

    [[nodiscard]] bool is_bytewise(const ir::Instruction& instruction, const Facts& facts,
                                   const Step& step) const {
        const std::vector<Range>& operands = facts.operands;
        const bool has_bytes =
            std::ranges::all_of(operands, [](Range range) { return kByte.contains(range); });
        const bool stays = !facts.is_reached || (back_end_ == BackEnd::Course &&
                                                 instruction.arithmetic == ir::Arithmetic::Byte);
        const auto is_one_byte = [&](int value) { return plan_.values[value].size == 1; };
        const int operand = instruction.operand;
        switch (instruction.opcode) {
            case Opcode::Push:
            case Opcode::Load:
            case Opcode::Abs:
            case Opcode::LowByte:
            case Opcode::CheckBounds:
            case Opcode::CountTest:
            case Opcode::CountOn:
            case Opcode::PrintNumber: return false;

            case Opcode::Store: return sizes_.variables[operand] == 1;
            case Opcode::StoreItem: return sizes_.lists[operand] == 1;
            case Opcode::Return: return sizes_.results[function_] == 1;
            case Opcode::Call:
                return step.size == 1 &&
                       std::ranges::all_of(program_.functions[operand].parameters,
                                           [&](int name) { return sizes_.variables[name] == 1; });
            case Opcode::Dup:
                return is_one_byte(step.operands[0]) &&
                       std::ranges::all_of(step.results, is_one_byte);
            case Opcode::Drop: return is_one_byte(step.operands[0]);

            case Opcode::CheckIndex:  // A negative index is a large byte.
                return (stays || facts.can_trap) && (stays || operand <= kByte.high) &&
                       (has_bytes || Range{operand - 256, kByte.high}.contains(operands[0]));
            case Opcode::CheckDivisor:
                return (stays || facts.can_trap) && step.size == 1 &&
                       kByte.contains(magnitudes(operands[0]));
            case Opcode::JumpUnless:
                return has_bytes &&
                       (stays || !decide(operands[0], instruction.relation, operands[1]));

            case Opcode::Shl:
                return !facts.can_trap && step.size == 1 && kByte.contains(operands[1]);
            case Opcode::Div:
            case Opcode::Mod:
            case Opcode::Shr:
            case Opcode::Min:
            case Opcode::Max: return !facts.can_trap && has_bytes;
            default: return !facts.can_trap && step.size == 1;
        }
    }

    const ir::Program& program_;
    const int function_;
    const std::vector<ir::Instruction>& code_;
    const std::vector<Facts>& facts_;
    const Sizes& sizes_;
    const BackEnd back_end_;
    Plan plan_;
    std::vector<int> same_as_;                          // By value: itself, or one that it has met.
    std::unordered_map<int, std::vector<int>> stacks_;  // By label.
};

}  // namespace

Plan plan(const ir::Program& program, int function, const std::vector<Facts>& facts,
          const Sizes& sizes, BackEnd back_end) {
    return Planner(program, function, facts, sizes, back_end).run();
}

}  // namespace ognivo::narrow
