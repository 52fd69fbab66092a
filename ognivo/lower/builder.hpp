// Lowering's pen: adds instructions, labels and variables to the program that is being made.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/lower/value.hpp"

namespace ognivo::lower {

using ir::Arithmetic;
using ir::Opcode;
using ir::Relation;

/// Thrown when the program passes a limit that is far beyond the machine's memory.
struct Enormous {};

/// A loop that counts; see `ir::Count`.
struct CountingLoop {
    Slot counter{};
    int count = 0;
    int top = 0;
    int next = 0;  // The label for `continue`.
    int end = 0;   // Where it goes when the count is over.
    iskra::Span span{};
};

class Builder {
public:
    /// No temporary or list gets one of these names.
    Builder(std::set<std::string> names, bool has_checks)
        : names_(std::move(names)), has_checks_(has_checks) {}

    [[nodiscard]] ir::Program& program() { return program_; }

    /// Counts work that can grow faster than the source, and throws past a limit. An instruction is
    /// one step.
    void spend(std::size_t steps);

    /// Code goes to this function from now on.
    void start_function(int function) { function_ = function; }
    [[nodiscard]] int function() const { return function_; }
    /// The instructions that follow are part of this statement.
    void enter_statement(iskra::Span statement) { statement_ = statement; }
    /// The instructions that follow lie between statements.
    void leave_statement() { statement_ = {}; }
    /// The line of the latest statement that has any code in this function, or 0.
    [[nodiscard]] int last_line_with_code() const;
    /// The instructions that follow come from this part of the source.
    Builder& at(iskra::Span span);
    [[nodiscard]] iskra::Span span() const { return span_; }

    /// The result is valid until the next instruction is added.
    ir::Instruction& emit(Opcode opcode, int operand = 0, Arithmetic arithmetic = Arithmetic::Byte);

    // Labels

    [[nodiscard]] int new_label();
    /// For jumps already made. Leaves the label out if there are none.
    void place(int label);
    /// Places a new label, for jumps still to come.
    [[nodiscard]] int place_loop_top();
    /// Leaves the jump out if nothing can run into it.
    void jump(int label);
    /// a b --
    void jump_unless(Relation relation, int label, Arithmetic arithmetic = Arithmetic::Byte);
    /// Only `a` may be on the stack.
    void jump_unless(Slot a, Relation relation, Slot b, int label);
    [[nodiscard]] bool can_run_on() const;

    /// Adopts the slots' variables, which must be temporaries that nothing else will use.
    [[nodiscard]] CountingLoop open_loop(Slot first, Slot stop, Slot step);
    void close_loop(const CountingLoop& loop);

    // Slots

    /// `wanted`, or if that is taken, something like it.
    [[nodiscard]] std::string unique_name(const std::string& wanted);
    [[nodiscard]] Slot add_variable(ir::Variable variable);
    [[nodiscard]] Slot add_temporary(NumberType type);

    void push(Slot slot);
    void drop(Slot slot);
    /// Does nothing to a destination that is a constant, since it has the value already.
    void assign(Slot destination, Slot value);
    /// A constant, or else a new temporary with the slot's present value.
    [[nodiscard]] Slot copy(Slot slot);
    /// The slot itself, unless it is on the stack.
    [[nodiscard]] Slot off_stack(Slot slot);
    /// A slot that no later code changes.
    [[nodiscard]] Slot keep(Slot slot);
    [[nodiscard]] Value keep(Value value);

    /// `a operation b`, for lowering's own arithmetic, which is folded. Only `a` may be on the
    /// stack.
    [[nodiscard]] Slot compute(Slot a, Opcode operation, Slot b, Arithmetic arithmetic);
    /// Exact, or Unchecked under --unchecked.
    [[nodiscard]] Arithmetic exact() const {
        return has_checks_ ? Arithmetic::Exact : Arithmetic::Unchecked;
    }

    // Checks, which --unchecked leaves out

    [[nodiscard]] bool has_checks() const { return has_checks_; }
    void trap(std::string_view cause);
    void trap_unless(Slot a, Relation relation, Slot b, std::string_view cause);
    /// Gives the slot in which the value is afterwards.
    [[nodiscard]] Slot check_bounds(Slot value, int low, int high, std::string_view cause);

    [[nodiscard]] int index_of_text(const std::string& text);

private:
    ir::Program program_;
    std::set<std::string> names_;
    std::map<std::string, int> suffixes_;  // The last that each wanted name has been given.
    std::map<std::string, int> texts_;
    std::vector<bool> is_label_used_;
    bool has_checks_;

    int function_ = ir::kMain;
    iskra::Span span_;
    iskra::Span statement_;
    std::size_t steps_ = 0;
};

/// For comparing or checking numbers of these types.
[[nodiscard]] Arithmetic arithmetic_for(NumberType a, NumberType b = NumberType::Byte);

}  // namespace ognivo::lower
