#include "ognivo/wraps/needs.hpp"

#include <algorithm>
#include <limits>

#include "common/trap_cause.hpp"
#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::wraps {
namespace {

using ir::NumberType;
using ir::Opcode;

// Nothing in it wraps at 256, or traps with an overflow.
ir::Program without_wraps(ir::Program program) {
    const ir::Bounds any{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    for (ir::Bounds& bounds : program.bounds) {
        if (program.texts[bounds.cause] == iskra::kOverflow.english) bounds = any;
    }
    program.bounds.push_back(any);
    for (ir::List& list : program.lists) list.type = NumberType::Exact;
    for (ir::Function& function : program.functions) {
        for (ir::Instruction& instruction : function.code) {
            if (instruction.arithmetic != ir::Arithmetic::Masked) {
                instruction.arithmetic = ir::Arithmetic::Unchecked;
            }
            if (instruction.opcode == Opcode::LowByte) {
                instruction.opcode = Opcode::CheckBounds;
                instruction.operand = static_cast<int>(program.bounds.size()) - 1;
            }
        }
    }
    return program;
}

class NeedFinder {
public:
    NeedFinder(const ir::Program& program, const Holders& holders)
        : holders_(holders), needs_{.holders = std::vector<Need>(holders.count())} {
        for (int list = 0; list < std::ssize(program.lists); ++list) {
            for (const int item : program.lists[list].initial) hold(holders.of_list(list), item);
        }
        for (const ir::Function& function : program.functions) {
            for (std::size_t i = 1; i < function.code.size(); ++i) {
                const ir::Instruction& store = function.code[i];
                if (store.opcode != Opcode::Store) continue;
                const Holder holder = holders.of_variable(store.operand);
                if (holder != kNoHolder && function.code[i - 1].opcode == Opcode::CheckBounds) {
                    needs_.holders[holder].is_checked = true;
                }
            }
        }
    }

    void follow(const ir::Instruction& instruction, const ir::Interpreter& interpreter) {
        const std::vector<int>& stack = interpreter.stack();
        const auto top = [&](std::size_t depth) { return stack[stack.size() - 1 - depth]; };
        const Opcode opcode = instruction.opcode;
        if (instruction.starts_statement) end_statement();

        if (ir::is_arithmetic(opcode)) {
            if (opcode == Opcode::And) {
                overflowing_line_ = 0;  // A mask makes it harmless.
            } else if (instruction.arithmetic != ir::Arithmetic::Masked &&
                       !iskra::fits(ir::in_python(opcode, top(1), top(0)), NumberType::Exact)) {
                overflowing_line_ = instruction.span.line;
            }
        } else if (opcode == Opcode::Call) {
            const auto& parameters =
                interpreter.program().functions[instruction.operand].parameters;
            for (std::size_t i = 0; i < parameters.size(); ++i) {
                hold(holders_.of_variable(parameters[i]), top(parameters.size() - 1 - i));
            }
        } else if (opcode == Opcode::Load) {
            read(holders_.of_variable(instruction.operand));
        } else if (opcode == Opcode::LoadItem) {
            read(holders_.of_list(instruction.operand));
        } else if (opcode == Opcode::ReadPort) {
            needs_.reads_input |= instruction.operand == iskra::port::kIn;
        } else if (const Holder holder = holders_.filled_by(instruction, interpreter.function());
                   holder != kNoHolder) {
            hold(holder, top(opcode == Opcode::StoreItem ? 1 : 0));
            if (opcode == Opcode::Return) read_ = {holder};
        }
    }

    [[nodiscard]] Needs finish() && {
        end_statement();
        return std::move(needs_);
    }

private:
    void read(Holder holder) {
        if (holder != kNoHolder && read_.size() < kMostSources &&
            std::ranges::count(read_, holder) == 0)
            read_.push_back(holder);
    }

    void hold(Holder holder, int value) {
        if (holder == kNoHolder) return;
        Need& need = needs_.holders[holder];
        const bool is_record = value < need.low || value > need.high;
        if (is_record && !iskra::fits(value, NumberType::Byte))
            need.sources.insert(read_.begin(), read_.end());
        need.low = std::min(need.low, value);
        need.high = std::max(need.high, value);
        need.overflows |= overflowing_line_ != 0;
    }

    void end_statement() {
        if (overflowing_line_ != 0) needs_.overflowing_lines.insert(overflowing_line_);
        overflowing_line_ = 0;
        read_.clear();
    }

    static constexpr std::size_t kMostSources = 8;

    const Holders& holders_;
    Needs needs_;
    std::vector<Holder> read_;  // By the present statement.
    int overflowing_line_ = 0;  // Where the present statement has overflowed, if it has.
};

}  // namespace

Needs find_needs(const ir::Program& program, const Holders& holders, Run run) {
    run.cut_short.reset();
    run.settings.max_cycles = 0;
    const ir::Program wide = without_wraps(program);
    NeedFinder finder(program, holders);
    for (Replay replay(wide, run); replay.next() != nullptr; replay.step()) {
        finder.follow(*replay.next(), replay.interpreter());
    }
    return std::move(finder).finish();
}

}  // namespace ognivo::wraps
