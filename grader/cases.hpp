// A cases file: what a program is given, what it must do then, and what that earns.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/diagnostic.hpp"
#include "emulator/devices.hpp"
#include "grader/grade.hpp"
#include "grader/inputs.hpp"

namespace iskra::grader {

/// What is left out is not checked.
struct Budget {
    std::optional<std::uint64_t> exactly{};
    std::optional<std::uint64_t> at_most{};

    [[nodiscard]] bool is_set() const { return exactly || at_most; }
};

/// What counts in an output: every byte; all but blanks at the ends of lines and the last line end;
/// or only the numbers.
enum class Compare : std::uint8_t { Exact, Lines, Numbers };
inline constexpr std::array<std::string_view, 3> kCompareNames{"exact", "lines", "numbers"};

/// The value of a register, or the bytes from a label on.
struct Holding {
    std::string name{};
    std::optional<Byte> register_number{};
    std::vector<Byte> bytes{};
};

struct Case {
    std::string name{};
    RunSettings settings{};  // Apart from `max_cycles`, which is the grader's to set.
    Status status = Status::Halted;
    std::optional<std::string> output{};
    std::optional<Screen> screen{};
    Compare compare = Compare::Exact;
    Budget cycles{};
    std::vector<Holding> set{};     // Before the run,
    std::vector<Holding> expect{};  // and after it.
    Terms terms{};
};

/// One more check: the same output, screen and status as a reference, on every input.
struct Against {
    std::string reference{};  // Already joined to the cases file's folder.
    Inputs inputs{};
    std::optional<std::string> source{};  // Its text, if the cases file holds that.
    Compare compare = Compare::Exact;
    Terms terms{};
};

enum class SourceLanguage : std::uint8_t { Any, Assembly, Ognivo, Core };

struct Suite {
    std::string path{};  // Of the cases file, if there is one.
    std::string file{};  // What to look for among a student's files.

    // The rules. Breaking one scores 0.
    Budget bytes{};
    bool allow_preloaded_screen = false;
    SourceLanguage language = SourceLanguage::Any;
    std::vector<std::string> forbidden{};

    std::vector<std::string> link{};  // Assembly files, already joined to the cases file's folder.
    std::vector<Case> cases{};
    std::optional<Against> against{};

    [[nodiscard]] bool has_hidden_checks() const;

    /// The files that are no student's: this one, the sources named like it, and the reference.
    [[nodiscard]] std::vector<std::string> private_files() const;
};

/// Nothing after an error. Diagnostics call `source` file 0.
[[nodiscard]] std::optional<Suite> parse_cases(const SourceFile& source, Diagnostics& diagnostics);

}  // namespace iskra::grader
