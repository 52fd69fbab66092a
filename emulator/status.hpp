// Whether a run goes on, and why not.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/message.hpp"

namespace iskra {

enum class Status : std::uint8_t {
    Running,
    Halted,
    FrameLimit,
    CycleLimit,
    OutputLimit,
    // The faults. A faulting instruction changes nothing and costs no cycle.
    IllegalInstruction,
    PcOutOfRam,
    StackOverflow,
    StackUnderflow,
    InputExhausted,
    Trap,
};

/// For scripts, and so the same in every language. In the order of `Status`.
inline constexpr std::array<std::string_view, 11> kStatusNames{
    "running",         "halted",         "frame-limit",
    "cycle-limit",     "output-limit",   "illegal-instruction",
    "pc-out-of-ram",   "stack-overflow", "stack-underflow",
    "input-exhausted", "trap",
};

[[nodiscard]] constexpr std::string_view name_of(Status status) {
    return kStatusNames[static_cast<std::size_t>(status)];
}

/// For people. In the order of `Status`.
inline constexpr std::array<Phrase, kStatusNames.size()> kStatusDescriptions{
    phrase_in("status", "running"),
    phrase_in("status", "halted"),
    phrase_in("status", "frame limit"),
    phrase_in("status", "cycle limit"),
    phrase_in("status", "output limit"),
    phrase_in("status", "illegal instruction"),
    phrase_in("status", "program counter out of RAM"),
    phrase_in("status", "stack overflow"),
    phrase_in("status", "stack underflow"),
    phrase_in("status", "end of input"),
    phrase_in("status", "trap"),
};

/// A few words in lower case, as in a status bar.
[[nodiscard]] inline Message describe(Status status) {
    return kStatusDescriptions[static_cast<std::size_t>(status)];
}

/// The way of stopping that has this name. "running" is none.
[[nodiscard]] constexpr std::optional<Status> status_named(std::string_view name) {
    for (std::size_t i = 1; i < kStatusNames.size(); ++i) {
        if (kStatusNames[i] == name) return static_cast<Status>(i);
    }
    return std::nullopt;
}

[[nodiscard]] constexpr bool is_fault(Status status) {
    return status >= Status::IllegalInstruction;
}

/// Whether the program ended well, so that a command exits with 0.
[[nodiscard]] constexpr bool is_success(Status status) {
    return status == Status::Halted || status == Status::FrameLimit;
}

}  // namespace iskra
