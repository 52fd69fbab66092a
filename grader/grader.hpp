// Tests programs on a suite: its rules, its cases, and its reference on every input. The grades
// come in the order of the entrants, and are the same however many jobs the runner has going.
//
// A program is read, built and run only inside the runner's jobs. If one is lost, that program is
// `Ungraded`, and the others lose nothing.
//
// For one program, with no runner:
//
//     const std::optional<Suite> suite = parse_cases({"gcd.toml", text}, diagnostics);
//     const Result<Grade> grade = grade_program(files, *suite, "gcd.py");
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "common/file_system.hpp"
#include "common/result.hpp"
#include "grader/cases.hpp"
#include "grader/entrant.hpp"
#include "grader/gradebook.hpp"
#include "grader/runner.hpp"
#include "ognivo/options.hpp"

namespace iskra::grader {

struct Settings {
    ognivo::Options compiler{};
    /// Of the grades' free texts, and of the reports that are made from them.
    Language language = Language::English;
    /// For one run; 0 for no limit. A case that allows more cycles gets them.
    std::uint64_t max_cycles = 1'000'000;
    /// Is told, if it is not empty, how far the programs have come, and then the inputs.
    std::function<void(std::size_t done, std::size_t total)> progress{};
    /// Is called inside the jobs that compare with a reference. It may throw, to stop a
    /// `DirectRunner`.
    std::function<void()> between_inputs{};
    /// Where programs may include from, besides their own folders; see fence.hpp.
    std::vector<std::string> shared_folders{};
    /// What no program may include, besides the suite's private files and the other programs.
    std::vector<std::string> private_files{};
    std::vector<std::string> private_folders{};  // Such as the class, even in a shared folder.
};

struct Grading {
    /// Has no checks. Its `error` is set if it cannot serve, and there are then no grades: it does
    /// not build, or on some input it runs out of input, cycles or room for output.
    Grade reference{};
    Gradebook grades{0};
};

/// Calls `Runner::run` once. Fails if a file that the suite links cannot be read.
[[nodiscard]] Result<Grading> grade_all(const FileSystem& files, const Suite& suite,
                                        std::span<const Entrant> entrants, const Settings& settings,
                                        Runner& runner);

/// `grade_all` for one program, at once and in the caller's own process. It also fails, with
/// several lines, if the reference cannot serve.
[[nodiscard]] Result<Grade> grade_program(const FileSystem& files, const Suite& suite,
                                          const std::string& path, const Settings& settings = {});

/// The line that stands above the reference's `error`.
[[nodiscard]] Message complain_of_reference(const Grade& reference);

}  // namespace iskra::grader
