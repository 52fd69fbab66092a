// Compares many samples, and counts what became of them.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/differential/harness/compare.hpp"

namespace iskra::differential {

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
    /// How many samples ran to their end on the machine at this level.
    [[nodiscard]] int whole_runs(const std::string& level) const;
    /// How many stopped in this way under the interpreter.
    [[nodiscard]] int stops(Status status) const;
    [[nodiscard]] int judged() const { return judged_; }
    [[nodiscard]] std::uint64_t values_checked() const { return values_checked_; }
    [[nodiscard]] std::string summary() const;

private:
    std::vector<Level> levels_;
    std::vector<Sample> waiting_;
    std::vector<Behaviour> waiting_runs_;

    std::vector<std::string> failures_;
    int samples_ = 0;
    int on_machine_ = 0;  // At any level.
    int judged_ = 0;
    std::uint64_t values_checked_ = 0;
    std::map<std::string, int> fitting_;
    std::map<std::string, int> whole_runs_;
    std::map<Status, int> stops_;
};

}  // namespace iskra::differential
