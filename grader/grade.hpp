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

namespace iskra::grader {

struct Mismatch {
    std::string aspect{};  // status, output, screen, cycles, bytes, preloaded screen or verdict.
    /// Of a long output, only the part around the first difference, with "..." at the cuts.
    std::string expected{};
    std::string actual{};

    bool operator==(const Mismatch&) const = default;
};

inline constexpr const char* kImageCheck = "image";
inline constexpr const char* kAllInputsCheck = "all inputs";
inline constexpr std::string_view kUnnamedCase = "case ";  // Its number follows.

/// One case, the demands on the image, or the comparison with a reference.
struct Check {
    std::string name{};
    std::optional<std::vector<Byte>> input{};  // Of the run that it is about, if there is one.
    std::optional<std::uint64_t> cycles{};     // Likewise.
    std::vector<Mismatch> mismatches{};
    std::string stop{};  // Where and why a failing run stopped, unless it ended well.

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

/// From best to worst. `Ungraded` is the fault of the tools or the computer: a job was lost.
enum class Verdict : std::uint8_t { Pass, Fail, BuildError, Unreadable, Ungraded };

[[nodiscard]] std::string_view name_of(Verdict verdict);

struct Grade {
    std::string path{};
    Verdict verdict = Verdict::Pass;
    std::string error{};  // Why no check was made: lines, as the compiler prints them.
    std::optional<int> bytes{};
    std::optional<CycleCounts> cycles{};  // Nothing unless every run was made.
    std::vector<Check> checks{};
    std::vector<std::string> files_read{};  // Includes too, so that no report overwrites one.

    /// Adds a check, and lets it decide the verdict.
    void add(Check check);

    /// Adds, as failed, a check that `error` prevented. The program is then marked out of as many
    /// checks as the others.
    void add_unmade(Check check);

    /// One line of `error`, which may start with warnings.
    [[nodiscard]] std::string first_error() const;

    bool operator==(const Grade&) const = default;
};

}  // namespace iskra::grader
