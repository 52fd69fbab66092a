// Compares many samples, and counts what became of them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/differential/harness/compare.hpp"
#include "tests/differential/harness/cpython.hpp"

namespace iskra::differential {

/// Counts of samples.
struct Tally {
    int samples = 0;
    int on_machine = 0;                       // Ran to their end there, at any level.
    std::map<std::string, int> fitting{};     // By level.
    std::map<std::string, int> whole_runs{};  // By level: ran to their end on the machine.
    std::map<Status, int> stops{};            // Under the interpreter.
    /// By pass and level: ran on the machine with code that the pass had a part in.
    std::map<std::string_view, std::map<std::string, int>> passes{};

    // The rest are of those that CPython has judged.
    int judged = 0;
    int wrapped = 0;
    int departed = 0;  // From plain Python, in silence but for the note.
    int noted = 0;
    int undecided = 0;  // Plain Python, or the note's replay, reached its limit with no difference.
    int declared = 0;
    int declared_overflows = 0;
    std::map<std::string, int> constructs{};
    std::map<std::string, int> constructs_on_machine{};
};

class Survey {
public:
    explicit Survey(std::vector<Level> levels) : levels_(std::move(levels)) {}

    /// Compares the levels with the interpreter.
    void add(const Sample& sample);

    /// Compares with CPython the samples added since the last call.
    void ask_cpython();
    /// Instead of that, forgets them.
    void skip_cpython();

    /// Each is a program and what went wrong with it.
    [[nodiscard]] const std::vector<std::string>& failures() const { return failures_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] std::uint64_t values_checked() const { return values_checked_; }
    [[nodiscard]] std::string summary() const;
    /// How many programs have each construct.
    [[nodiscard]] std::string census() const;
    /// How many each of the optimiser's passes had a part in.
    [[nodiscard]] std::string passes() const;

private:
    void judge(const Sample& sample, const Comparison& comparison, const Judgement& judged);

    std::vector<Level> levels_;
    std::vector<Sample> waiting_;
    std::vector<Comparison> waiting_runs_;

    std::vector<std::string> failures_;
    Tally tally_;
    std::uint64_t values_checked_ = 0;
};

}  // namespace iskra::differential
