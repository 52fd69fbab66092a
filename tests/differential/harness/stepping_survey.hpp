// Steps through many samples, in each way that shows a program as it was written.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/differential/harness/compare.hpp"
#include "tests/differential/harness/stepping.hpp"

namespace iskra::differential {

inline const std::string kInterpreter = "interpreter";

/// Whether it is O2 or Os, which leave lines and variables out.
[[nodiscard]] bool is_optimising(const Level& level);

/// All the others.
[[nodiscard]] std::vector<Level> literal_levels();

class SteppingSurvey {
public:
    /// Of one level, or of `kInterpreter`.
    struct Counts {
        int samples = 0;
        std::uint64_t stops = 0;
        std::uint64_t values = 0;
        std::uint64_t callers_values = 0;
    };

    explicit SteppingSurvey(std::vector<Level> levels) : levels_(std::move(levels)) {}

    /// Steps through it on the interpreter, and at each level where it fits.
    void add(const Sample& sample, const Trace& trace);

    /// Each is a program and what went wrong with it.
    [[nodiscard]] const std::vector<std::string>& failures() const { return failures_; }
    [[nodiscard]] const Counts& counts(const std::string& way) const { return counts_.at(way); }
    [[nodiscard]] std::uint64_t seeks() const { return seeks_; }
    [[nodiscard]] std::string summary() const;

private:
    std::string check(const Sample& sample, const Trace& trace);
    std::string count(const std::string& way, const Stepped& stepped);

    std::vector<Level> levels_;
    std::vector<std::string> failures_;
    std::map<std::string, Counts> counts_;
    int samples_ = 0;
    std::uint64_t seeks_ = 0;
};

}  // namespace iskra::differential
