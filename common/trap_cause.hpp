// Why compiled code runs a TRAP. A debug file stores the cause in English, whatever the language
// of whoever built it, so that each reader can be told in their own.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/message.hpp"

namespace iskra {

// Their English is part of the debug file's format, and cannot be reworded.
inline constexpr Phrase kIndexOutOfRange = phrase("index out of range");
inline constexpr Phrase kDivisionByZero = phrase("division by zero");
inline constexpr Phrase kAssertionFailed = phrase("assertion failed");

inline constexpr Phrase kOverflow = phrase("overflow");
inline constexpr Phrase kNegativeShift = phrase("negative shift count");
inline constexpr Phrase kNegativeExponent = phrase("negative exponent");
inline constexpr Phrase kZeroStep = phrase("the step of a range is 0");
inline constexpr Phrase kNoItems = phrase("min or max of no items");
inline constexpr Phrase kBadSpan = phrase("a random number needs 1 to 256 values to choose from");
inline constexpr Phrase kNotAscii = phrase("chr of a number outside 0 to 127");
inline constexpr Phrase kNotOneCharacter = phrase("a text is not one character");
inline constexpr Phrase kNotADigit = phrase("int of a character that is not a digit");
inline constexpr Phrase kWrongCount = phrase("wrong number of values to unpack");

inline constexpr std::array kTrapCauses{
    kIndexOutOfRange,  kDivisionByZero, kAssertionFailed, kOverflow, kNegativeShift,
    kNegativeExponent, kZeroStep,       kNoItems,         kBadSpan,  kNotAscii,
    kNotOneCharacter,  kNotADigit,      kWrongCount,
};

/// The cause that `assert e, "message"` stores.
[[nodiscard]] std::string assertion_cause(std::string_view message);

/// For a `Placement::trap_cause`. One that is not in the table is shown as it was stored.
[[nodiscard]] Message explain_trap(std::string_view stored_cause);

}  // namespace iskra
