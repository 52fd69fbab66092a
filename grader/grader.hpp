// Tests programs, on the cases of a file or against a reference on every input. The grades come in
// the order of the paths, and are the same however many jobs the runner has going at once.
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
#include "grader/gradebook.hpp"
#include "grader/runner.hpp"
#include "ognivo/options.hpp"

namespace iskra::grader {

inline constexpr int kMostInputs = 3;

struct Settings {
    ognivo::Options compiler{};
    /// Of the grades' free texts, and of the reports that are made from them.
    Language language = Language::English;
    /// For one run; 0 for no limit. A case that allows more cycles gets them.
    std::uint64_t max_cycles = 1'000'000;
    /// Is told, if it is not empty, how far the work has come.
    std::function<void(std::size_t done, std::size_t total)> progress{};
    /// Where programs may include from, besides their own folders; see fence.hpp.
    std::vector<std::string> shared_folders{};
    /// What no program may include, besides the cases, the model answers and the other programs.
    std::vector<std::string> private_files{};
};

/// Fails if a file that the suite links cannot be read.
[[nodiscard]] Result<Gradebook> grade_on_cases(const FileSystem& files, const Suite& suite,
                                               std::span<const std::string> paths,
                                               const Settings& settings, Runner& runner);

/// `grade_on_cases` for one program, at once and in the caller's own process.
[[nodiscard]] Result<Grade> grade_program(const FileSystem& files, const Suite& suite,
                                          const std::string& path, const Settings& settings = {});

struct Comparison {
    Grade reference{};  // Has no checks; its `error` is set if it cannot serve.
    Gradebook grades{0};
};

/// Compares output, screen and status on all 256^`input_count` inputs. A reference cannot serve if
/// it does not build, or if on any input it runs out of input, cycles or room for output.
[[nodiscard]] Comparison grade_against(const FileSystem& files, const std::string& reference,
                                       int input_count, std::span<const std::string> paths,
                                       const Settings& settings, Runner& runner);

}  // namespace iskra::grader
