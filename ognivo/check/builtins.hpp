// The built-in functions, and what to write in place of those of Python's that Ognivo lacks.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "common/message.hpp"
#include "ognivo/check/facts.hpp"

namespace ognivo::check {

inline constexpr int kVaries = -1;

struct BuiltinInfo {
    Builtin builtin;
    std::string_view name;
    int arguments;  // How many, or kVaries.
    bool gives_value;
    std::string_view example;
    iskra::Phrase description;
};

/// In the order of `Builtin`.
inline constexpr std::array kBuiltins{
    BuiltinInfo{
        Builtin::Print, "print", kVaries, false, "print(x)",
        iskra::phrase("Prints numbers and text, with sep= between them and end= after them.")},
    BuiltinInfo{Builtin::Read, "read", 0, true, "read()",
                iskra::phrase("Gives the next input number.")},
    BuiltinInfo{Builtin::Keys, "keys", 0, true, "keys()",
                iskra::phrase(
                    "Gives the sum of the keys held: 1 up, 2 down, 4 left, 8 right, 16 A, 32 B.")},
    BuiltinInfo{Builtin::Random, "random", 0, true, "random()",
                iskra::phrase("Gives a random number from 0 to 255.")},
    BuiltinInfo{Builtin::Frame, "frame", 1, false, "frame(n)",
                iskra::phrase("Shows the finished picture for n/60 s.")},
    BuiltinInfo{Builtin::Plot, "plot", 2, false, "plot(x, y)",
                iskra::phrase("Lights a pixel. The coordinates are taken modulo 8.")},
    BuiltinInfo{Builtin::Unplot, "unplot", 2, false, "unplot(x, y)",
                iskra::phrase("Puts out a pixel. The coordinates are taken modulo 8.")},
    BuiltinInfo{Builtin::Pixel, "pixel", 2, true, "pixel(x, y)",
                iskra::phrase("Gives 1 if the pixel is lit, or else 0.")},
    BuiltinInfo{Builtin::Clear, "clear", 0, false, "clear()",
                iskra::phrase("Puts out every pixel.")},
    BuiltinInfo{Builtin::Min, "min", 2, true, "min(a, b)",
                iskra::phrase("Gives the smaller of two values.")},
    BuiltinInfo{Builtin::Max, "max", 2, true, "max(a, b)",
                iskra::phrase("Gives the larger of two values.")},
    BuiltinInfo{Builtin::Len, "len", 1, true, "len(a)",
                iskra::phrase("Gives the length of a list, which is a constant.")},
    BuiltinInfo{Builtin::Ord, "ord", 1, true, "ord(\"A\")",
                iskra::phrase("Gives the code of a character, which must be at most 255.")},
    BuiltinInfo{Builtin::Range, "range", kVaries, false, "range(n)",
                iskra::phrase("Counts from 0 to n - 1 in a 'for' loop. In full it is range(start, "
                              "stop, step), which ends before stop.")},
};

/// The one built-in that is a list.
inline constexpr std::string_view kScreenName = "screen";
inline constexpr iskra::Phrase kScreenDescription =
    iskra::phrase("The screen, as a list of its 8 rows. Bit 7 is a row's leftmost pixel.");

/// Whether --std=core has it.
[[nodiscard]] constexpr bool is_core(Builtin builtin) {
    return builtin == Builtin::Print || builtin == Builtin::Read || builtin == Builtin::Plot;
}

[[nodiscard]] constexpr const BuiltinInfo& info(Builtin builtin) {
    return kBuiltins[static_cast<std::size_t>(builtin)];
}

/// If Python has this name built in and Ognivo does not, what to write instead (maybe nothing).
[[nodiscard]] std::optional<iskra::Phrase> replacement_for(std::string_view python_name);

}  // namespace ognivo::check
