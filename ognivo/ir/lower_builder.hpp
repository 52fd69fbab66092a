// Lowering's pen: adds instructions, labels and temporaries to the program that is being made.
#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::ir {

class Builder {
public:
    /// Declares every function and variable. The functions have no code yet.
    explicit Builder(const check::Facts& facts);

    [[nodiscard]] Program finish() && { return std::move(program_); }

    /// Code goes to this function from now on.
    void start_function(int function);
    /// Whether the next instruction is the first of a statement.
    void mark_statement(bool starts = true) { starts_statement_ = starts; }

    /// The result is valid until the next instruction is added.
    Instruction& emit(Opcode opcode, iskra::Span span, int operand = 0);

    [[nodiscard]] int new_label();
    /// For jumps already made. Leaves the label out if there are none.
    void place(int label, iskra::Span span);
    /// Places a new label, for jumps still to come.
    [[nodiscard]] int place_loop_top(iskra::Span span);
    /// Leaves the jump out if nothing can run into it.
    void jump(int label, iskra::Span span);
    void jump_unless(Relation relation, int label, iskra::Span span);
    [[nodiscard]] bool can_run_on() const;

    /// A variable of the current function that is the caller's until it is released.
    [[nodiscard]] int take_temporary(iskra::Span span);
    void release(int temporary) { free_temporaries_.push_back(temporary); }

    /// The variable or the list that a symbol has become.
    [[nodiscard]] int index_of(int symbol);
    [[nodiscard]] List& list(int index) { return program_.lists[index]; }
    [[nodiscard]] int index_of_text(const std::string& text);

private:
    const check::Facts& facts_;
    Program program_;
    std::vector<int> indexes_;  // By symbol.
    std::set<std::string> names_;
    std::map<std::string, int> texts_;
    std::vector<bool> is_label_used_;

    int function_ = kMain;
    bool starts_statement_ = false;
    int temporaries_ = 0;  // The number in the last one's name.
    std::vector<int> free_temporaries_;
};

}  // namespace ognivo::ir
