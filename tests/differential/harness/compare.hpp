// Runs a program under the interpreter, as whole numbers and as byte IR, and on the machine, and
// compares what it does.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "emulator/devices.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/options.hpp"
#include "tests/differential/harness/sample.hpp"

namespace iskra::differential {

struct Level {
    std::string name{};
    ognivo::Options options{};
    bool checks_variables = false;  // Also checks what the debugger would show; see claims.hpp.
};

/// O0, each of the course's optimisations alone (fold, peephole, registers), O1, O2 or Os.
[[nodiscard]] std::optional<Level> level_named(std::string_view name);

/// The levels that are compared unless others are asked for.
[[nodiscard]] std::vector<Level> default_levels();

/// What a program does. No level may change any of it.
struct Behaviour {
    Status status = Status::Running;
    std::string trap{};  // "division by zero on line 3"
    std::string output{};
    Screen screen{};
    std::vector<PortEvent> events{};
    std::uint64_t steps = 0;   // Under the interpreter.
    bool fails_check = false;  // It ends where one of the checks that --unchecked leaves out fails.
    bool is_undefined_after = false;

    /// What the same program has to do under --unchecked.
    [[nodiscard]] Behaviour unchecked() const {
        Behaviour run = *this;
        run.is_undefined_after = fails_check;
        return run;
    }

    /// Such a run need only agree with another up to its end.
    [[nodiscard]] bool is_cut_short() const {
        return is_undefined_after || status == Status::StackOverflow ||
               status == Status::CycleLimit;
    }
};

[[nodiscard]] Behaviour run_interpreted(const ognivo::ir::Program& program, RunSettings settings);
[[nodiscard]] Behaviour run_on_machine(const Program& program, RunSettings settings);

/// The first difference in words, or empty if there is none.
[[nodiscard]] std::string exact_difference(const Behaviour& expected, const Behaviour& actual);

/// Likewise, but a number may be printed through any port. Each level has its own way to
/// print one that is wide or formatted.
[[nodiscard]] std::string difference(const Behaviour& expected, const Behaviour& actual);

/// As `difference`, between the runs of a program before and after narrowing.
[[nodiscard]] std::string difference_as_bytes(const Behaviour& whole, const Behaviour& bytes);

/// Whether the machine and the interpreter run the same statements, as claims.hpp needs.
[[nodiscard]] bool can_check_claims(const Sample& sample, const Behaviour& expected);

/// What ognivo/wraps says of a run.
struct Noted {
    std::string text{};  // Empty if there is no note.
    bool ran_out_of_steps = false;
};

struct Comparison {
    std::string difference{};  // Empty if all is well. A sample that does not compile is not.
    Behaviour interpreted{};   // As byte IR.
    Noted noted{};
    std::uint64_t values_checked = 0;
    std::vector<std::optional<Behaviour>> on_machine{};  // By level; nothing where it does not fit.
    std::vector<std::vector<std::string_view>> passes_fired{};  // By level.

    /// A whole run on the machine, at the last level that has one; or else the interpreter's.
    [[nodiscard]] const Behaviour& best_run() const;
    [[nodiscard]] bool has_whole_run() const { return &best_run() != &interpreted; }
};

[[nodiscard]] Comparison compare_levels(const Sample& sample, std::span<const Level> levels);

}  // namespace iskra::differential
