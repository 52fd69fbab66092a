// Where stepping by lines may part from CPython's trace. docs/debugger.md states the same.
#pragma once

#include <map>
#include <set>

#include "common/debug_info.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "tests/differential/harness/trace.hpp"

namespace iskra::differential {

/// Goes by the instructions that each line has. Their marks count only to tell a statement's own
/// jump from one between statements, so a statement that has lost its mark is not excused.
class PassedLines {
public:
    PassedLines(const Trace& trace, const Program& program);
    PassedLines(const Trace& trace, const ognivo::ir::Program& program);

    /// A line with no code is never a stop.
    [[nodiscard]] bool has_code(int line) const { return with_code_.contains(line); }

    /// `while True:` has no test, so it is a stop only where a round runs into its closing jump.
    [[nodiscard]] bool is_endless_loop(int line) const { return endless_.contains(line); }

    /// A loop whose rounds never leave its line. Versions of CPython differ on how often that
    /// stops, so only the first stop is compared.
    [[nodiscard]] bool is_loop_on_one_line(int line) const;

    /// The line on which the statement that covers `line` starts.
    [[nodiscard]] int first_line(int line) const;

private:
    explicit PassedLines(const Trace& trace);
    void add_instruction(int line, bool is_unmarked_jump);

    std::map<int, int> first_lines_;
    std::map<int, int> loop_ends_;
    std::set<int> endless_;
    std::set<int> jumps_;
    std::set<int> with_code_;
};

}  // namespace iskra::differential
