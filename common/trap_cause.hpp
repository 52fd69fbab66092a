// Why compiled code runs a TRAP. A debug file stores the cause in English, whatever the language
// of whoever built it, so that each reader can be told in their own.
#pragma once

#include <array>
#include <string_view>

#include "common/message.hpp"

namespace iskra {

// Their English is part of the debug file's format 1, and cannot be reworded.
inline constexpr Phrase kIndexOutOfRange = phrase("index out of range");
inline constexpr Phrase kDivisionByZero = phrase("division by zero");
inline constexpr Phrase kAssertionFailed = phrase("assertion failed");

inline constexpr std::array kTrapCauses{kIndexOutOfRange, kDivisionByZero, kAssertionFailed};

/// For a `Placement::trap_cause`. One that is not in the table is shown as it was stored.
[[nodiscard]] Message explain_trap(std::string_view stored_cause);

}  // namespace iskra
