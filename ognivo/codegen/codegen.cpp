#include "ognivo/codegen/codegen.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "ognivo/codegen/frames.hpp"
#include "ognivo/codegen/layout.hpp"
#include "ognivo/codegen/operand_stack.hpp"
#include "ognivo/codegen/operations.hpp"
#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::codegen {
namespace {

using ir::Opcode;
using iskra::Op;

// Translates one function. It decides where values go; operations.hpp has what is done to them.
class FunctionGenerator {
public:
    FunctionGenerator(int function, StackTop stack_top, Layout& layout, Emitter& out)
        : function_(function),
          code_(layout.program.functions[function].code),
          use_registers_(stack_top == StackTop::InRegisters),
          layout_(layout),
          out_(out),
          stack_(out),
          frame_(function, layout, out),
          operations_(stack_, layout, out) {}

    void generate() {
        find_targets();
        frame_.open();
        while (next_ < code_.size()) {
            const ir::Instruction& instruction = code_[next_++];
            out_.move_to(instruction.span);
            if (instruction.starts_statement) out_.start_statement(instruction.statement);
            if (!use_registers_ || !translate_pair(instruction)) translate(instruction);
            if (!use_registers_) stack_.spill();
        }
        frame_.close();
    }

private:
    // A label that is jumped to. Every way there must leave as many values in registers.
    struct Target {
        std::string name{};
        std::optional<int> held{};
    };

    void find_targets() {
        for (const ir::Instruction& jump : code_) {
            if (jump.opcode != Opcode::Jump && jump.opcode != Opcode::JumpUnless) continue;
            Target& target = targets_[jump.operand];
            if (target.name.empty())
                target.name = layout_.labels.fresh(ir::label_name(jump.operand));
            if (jump.opcode == Opcode::JumpUnless) target.held = 0;  // A test needs both registers.
        }
    }

    void translate(const ir::Instruction& instruction) {
        const int operand = instruction.operand;
        switch (instruction.opcode) {
            case Opcode::Push: load(Op::Ldi, {.offset = operand}); break;
            case Opcode::Load: load(Op::Ld, {layout_.labels.variable(operand)}); break;
            case Opcode::Store: store({layout_.labels.variable(operand)}); break;
            case Opcode::ReadPort: load(Op::Ld, {std::string(ir::port_name(operand))}); break;
            case Opcode::WritePort: store({std::string(ir::port_name(operand))}); break;
            case Opcode::Label: place_label(operand); break;
            case Opcode::Jump:
                prepare_for(targets_.at(operand));
                out_.jump(Op::Jmp, targets_.at(operand).name);
                break;
            case Opcode::JumpUnless:
                operations_.jump_unless(instruction.relation, targets_.at(operand).name);
                break;
            case Opcode::Call: frame_.call(operand, stack_); break;
            case Opcode::Return: frame_.leave(stack_); break;
            default: operations_.translate(instruction);
        }
        falls_through_ = ir::falls_through(instruction.opcode);
        if (!falls_through_) stack_.assume_held(0);
    }

    // Some constants need no register: a step of 1, and an index. False for anything else.
    bool translate_pair(const ir::Instruction& push) {
        if (push.opcode != Opcode::Push || next_ == code_.size()) return false;
        const ir::Instruction& use = code_[next_];
        if (const std::optional<Op> step = step_at(next_ - 1)) {
            ++next_;
            out_.emit(*step, stack_.top());
            return true;
        }
        if (use.opcode != Opcode::LoadItem && use.opcode != Opcode::StoreItem) return false;
        ++next_;
        const Operand item{layout_.labels.list(use.operand), push.operand};
        if (use.opcode == Opcode::LoadItem) {
            load(Op::Ld, item);
        } else {
            store(item);
        }
        falls_through_ = true;
        return true;
    }

    // INC or DEC, if the two instructions at `position` add or subtract 1.
    [[nodiscard]] std::optional<Op> step_at(std::size_t position) const {
        if (position + 1 >= code_.size() || code_[position].opcode != Opcode::Push) return {};
        const Opcode operation = code_[position + 1].opcode;
        if (operation != Opcode::Add && operation != Opcode::Sub) return {};
        const Byte change = ir::evaluate(operation, 0, iskra::to_byte(code_[position].operand));
        if (change != 1 && change != 255) return {};
        return change == 1 ? Op::Inc : Op::Dec;
    }

    void load(Op op, const Operand& source) {
        out_.emit(op, stack_.push(needs_one_register()), source);
    }

    void store(const Operand& destination) { out_.emit(Op::St, stack_.pop(), destination); }

    // Whether the value being loaded is used up before another one is loaded. If not, it starts a
    // right side that needs both registers, and the left side has to be pushed.
    [[nodiscard]] bool needs_one_register() const {
        for (std::size_t position = next_; position < code_.size();) {
            const ir::Instruction& instruction = code_[position];
            const ir::StackEffect effect = stack_effect(instruction, function_, layout_.program);
            if (step_at(position)) {
                position += 2;
            } else if (effect.pops >= 2) {
                return true;
            } else if (effect.pops == 0 || instruction.opcode == Opcode::Call) {
                return false;
            } else if (effect.pushes == 1) {
                ++position;  // It works on the value where it is.
            } else {
                return effect.pushes == 0;
            }
        }
        return false;
    }

    // The first way to a label decides whether the top value arrives there in R0.
    void prepare_for(Target& target) {
        if (!target.held) target.held = std::min(stack_.held(), 1);
        if (*target.held == 0) {
            stack_.spill();
        } else {
            stack_.hold_top_only();
        }
    }

    void place_label(int label) {
        const auto found = targets_.find(label);
        if (found == targets_.end()) return;
        Target& target = found->second;
        if (falls_through_ || !target.held) prepare_for(target);
        out_.label(target.name);
        stack_.assume_held(*target.held);
    }

    const int function_;
    const std::vector<ir::Instruction>& code_;
    const bool use_registers_;
    Layout& layout_;
    Emitter& out_;
    OperandStack stack_;
    Frame frame_;
    Operations operations_;
    std::unordered_map<int, Target> targets_;
    std::size_t next_ = 0;
    bool falls_through_ = true;  // Whether the latest instruction can go on to the next.
};

}  // namespace

Assembly generate(const ir::Program& program, StackTop stack_top) {
    Layout layout(program);
    Emitter out;
    for (int function = 0; function < std::ssize(program.functions); ++function) {
        if (layout.is_in_library(function)) continue;
        if (function == ir::kMain || !program.functions[function].code.empty()) {
            FunctionGenerator(function, stack_top, layout, out).generate();
        }
    }
    layout.emit_data(out);

    Assembly assembly = out.finish();
    for (int function = 0; function < std::ssize(program.functions); ++function) {
        assembly.conventions[layout.labels.function(function)] =
            convention_of(program.functions[function]);
    }
    return assembly;
}

}  // namespace ognivo::codegen
