// CPython as the judge of what a program means. See judge/judge.py.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tests/differential/harness/compare.hpp"
#include "tests/differential/harness/sample.hpp"

namespace iskra::differential {

/// Of the port events, its runs have only the reads and the frames.
struct Judgement {
    Behaviour model{};         // With Ognivo's rules for numbers.
    Behaviour plain{};         // Of the program as it is written. It is cut short if it takes long.
    bool has_wrapped = false;  // Or has read a variable that was never assigned.
    bool ends_in_own_trap = false;  // One at which Python would go on, such as an overflow.
    std::vector<std::string> constructs{};
};

/// Runs all the samples in one `python3` process; each must stop by itself. Throws if Python fails.
[[nodiscard]] std::vector<Judgement> run_in_cpython(std::span<const Sample> samples);

// Each of these gives the first difference in words, or nothing if all is well.

/// As `difference`, but only the events that a judgement has count.
[[nodiscard]] std::string difference_from_cpython(const Behaviour& judged, Behaviour actual);

/// A program of declared numbers does what plain Python does, or a part of that and then overflows.
[[nodiscard]] std::string check_declared(const Judgement& judged, Behaviour actual);

/// How the model parts from plain Python, other than by stopping at a trap of its own.
[[nodiscard]] std::string silent_departure(const Judgement& judged);

/// There must be a note after a silent departure, and none if nothing wrapped.
[[nodiscard]] std::string check_note(const Judgement& judged, const Noted& noted);

}  // namespace iskra::differential
