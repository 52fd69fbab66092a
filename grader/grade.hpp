// What testing found out about one program. Errors, stops and "at most 79" are worded in the
// language of the grader's settings. Aspects and the checks' names are for scripts too, so they
// are the same in every language; wording.hpp says them to a person.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/isa.hpp"
#include "grader/points.hpp"

namespace iskra::grader {

struct Mismatch {
    /// status, output, screen, values, cycles; bytes, preloaded screen, language, forbidden;
    /// verdict.
    std::string aspect{};
    /// Of a long output, only the part around the first difference, with "..." at the cuts.
    std::string expected{};
    std::string actual{};
    bool is_only_white_space = false;

    bool operator==(const Mismatch&) const = default;
};

inline constexpr const char* kImageCheck = "image";
inline constexpr const char* kRulesCheck = "rules";
inline constexpr const char* kAllInputsCheck = "all inputs";
inline constexpr std::string_view kUnnamedCase = "case ";  // Its number follows.

/// What a check means to the student.
struct Terms {
    Points points = kOnePoint;
    bool is_rule = false;    // Failing it scores 0 for the whole program.
    bool is_hidden = false;  // The student learns only that it failed, and the hint.
    std::string hint{};

    auto operator<=>(const Terms&) const = default;
};

/// Keeping a rule earns nothing.
[[nodiscard]] inline Terms terms_of_rule() {
    return {.points = {}, .is_rule = true};
}

/// One case, the demands on the image or on the source, or the comparison with a reference.
struct Check {
    std::string name{};
    std::optional<std::vector<Byte>> input{};  // Of the run that it is about, if there is one.
    std::optional<std::uint64_t> cycles{};     // Likewise.
    std::vector<Mismatch> mismatches{};
    std::string stop{};       // Where and why a failing run stopped, or where a rule is broken.
    std::string wrap_note{};  // Lines that say where a failing run parted from Python.
    Terms terms{};

    [[nodiscard]] bool passed() const { return mismatches.empty(); }

    bool operator==(const Check&) const = default;
};

struct CycleCounts {
    std::uint64_t runs = 0;
    std::uint64_t total = 0;
    std::uint64_t worst = 0;
    std::vector<Byte> worst_input{};  // The first that took `worst` cycles.

    [[nodiscard]] double mean() const {
        return static_cast<double>(total) / static_cast<double>(runs);
    }

    bool operator==(const CycleCounts&) const = default;
};

/// From best to worst. Of a student's files, several could be the program (`Ambiguous`) or none
/// (`Missing`). `Ungraded` is the fault of the tools or the computer: a job was lost.
enum class Verdict : std::uint8_t {
    Pass,
    Fail,
    BuildError,
    Ambiguous,
    Missing,
    Unreadable,
    Ungraded
};

[[nodiscard]] std::string_view name_of(Verdict verdict);

struct Grade {
    std::string path{};
    Verdict verdict = Verdict::Pass;
    std::string error{};  // Why no check was made: lines, as the compiler prints them.
    std::optional<int> bytes{};
    std::optional<CycleCounts> cycles{};  // Nothing unless every run was made.
    std::vector<Check> checks{};
    std::vector<std::string> files_read{};  // Includes too, so that no report overwrites one.
    std::string student{};                  // Empty outside a class.
    std::string file{};                     // Which of the student's files was taken.
    std::string warnings{};                 // Of a program that was built.
    Points earned{};
    Points max_score{};
    bool breaks_rule = false;

    [[nodiscard]] Points score() const { return breaks_rule ? Points{} : earned; }

    /// The student, or outside a class the program.
    [[nodiscard]] const std::string& owner() const { return student.empty() ? path : student; }

    /// Adds a check, and lets it decide the verdict and the score.
    void add(Check check);

    /// Adds, as failed, a check that `error` prevented. The program is then marked out of as many
    /// checks as the others.
    void add_unmade(Check check);

    /// One line of `error`, which may start with warnings.
    [[nodiscard]] std::string first_error() const;

    bool operator==(const Grade&) const = default;
};

}  // namespace iskra::grader
