// What jobs are asked, and what they answer. A request carries all that earlier jobs found out, so
// any process can answer it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "common/image.hpp"
#include "grader/grade.hpp"
#include "grader/inputs.hpp"

namespace iskra::grader {

inline constexpr std::uint32_t kReference = std::numeric_limits<std::uint32_t>::max();
inline constexpr InputNumber kNoInput = std::numeric_limits<InputNumber>::max();

struct Request {
    enum class Kind : std::uint8_t {
        Examine,  // Build `entrant`, and run its cases. Gives `CaseResults`.
        Compare,  // Run `images` on the inputs from `first` up to `end`. Gives a `Tally` for each.
        Explain,  // Say how `entrant` differs from the reference on input `first`. Gives a `Check`.
    };

    Kind kind = Kind::Examine;
    std::uint32_t entrant = kReference;
    InputNumber first = 0;
    InputNumber end = 0;
    std::vector<Image> images{};  // The reference's comes first.
};

/// What one program did on a suite. A case that passed is only its cycles, since its check would
/// take longer to send than to make.
struct CaseResults {
    Grade grade{};                                 // Without the checks of the cases.
    std::optional<Image> image{};                  // If there was a program to run,
    std::vector<std::uint64_t> cycles{};           // these for each case.
    std::vector<std::optional<Check>> failures{};  // Likewise.
};

/// What one program did on some of the inputs.
struct Tally {
    /// Where it differs from the reference, or where the reference itself does not end.
    InputNumber first_failure = kNoInput;
    std::uint64_t total_cycles = 0;
    std::uint64_t worst_cycles = 0;
    InputNumber worst_input = kNoInput;

    void add_cycles(std::uint64_t total, std::uint64_t worst, InputNumber input) {
        total_cycles += total;
        if (worst > worst_cycles || (worst == worst_cycles && input < worst_input)) {
            worst_cycles = worst;
            worst_input = input;
        }
    }

    void add(const Tally& other) {
        add_cycles(other.total_cycles, other.worst_cycles, other.worst_input);
        if (other.first_failure < first_failure) first_failure = other.first_failure;
    }
};

}  // namespace iskra::grader
