// Where stepping by lines may part from CPython's trace. docs/differential-testing.md lists the
// same.
#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "common/debug_info.hpp"
#include "emulator/debug/variables.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "tests/differential/harness/trace.hpp"

namespace iskra::differential {

/// Goes by the instructions that each line has. Their marks count only to tell a statement's own
/// jump from one between statements, so a statement that has lost its mark is not excused.
class Allowances {
public:
    Allowances(const Trace& trace, const Program& program);
    Allowances(const Trace& trace, const ognivo::ir::Program& program);

    /// A line with no code is never a stop.
    [[nodiscard]] bool has_code(int line) const { return with_code_.contains(line); }

    /// `while True:` has no test, so it is a stop only where a round runs into its closing jump.
    [[nodiscard]] bool is_endless_loop(int line) const { return endless_.contains(line); }

    /// A loop whose rounds never leave its line. Versions of CPython differ on how often that
    /// stops, so only the first stop is compared.
    [[nodiscard]] bool is_loop_on_one_line(int line) const;

    /// A local table may be filled in place, so a call amid its items finds it part old and part
    /// new.
    [[nodiscard]] bool assigns(int line, const std::string& name) const {
        return assignments_.contains({line, name});
    }

    /// The line on which the statement that covers `line` starts.
    [[nodiscard]] int first_line(int line) const;

private:
    explicit Allowances(const Trace& trace);
    void add_instruction(int line, bool is_unmarked_jump);

    std::map<int, int> first_lines_;
    std::map<int, int> loop_ends_;
    std::set<std::pair<int, std::string>> assignments_;
    std::set<int> endless_;
    std::set<int> jumps_;
    std::set<int> with_code_;
};

/// Before its first assignment a global or a table shows what lies in its place. A local number has
/// no value, or is 0; what an earlier call has left there must never show.
[[nodiscard]] bool may_show_unassigned(const VariableValue& variable);

/// Nothing stores an `_` that is never read, or a text that is only printed.
[[nodiscard]] bool may_be_unlisted(const std::string& name, const std::string& traced);

}  // namespace iskra::differential
