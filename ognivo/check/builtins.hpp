// The built-in functions, and what to write in place of those of Python's that Ognivo lacks.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>

#include "common/message.hpp"
#include "ognivo/check/facts.hpp"

namespace ognivo::check {

inline constexpr int kAnyNumber = std::numeric_limits<int>::max();

struct BuiltinInfo {
    Builtin builtin;
    std::string_view name;
    int least;  // Arguments.
    int most;
    std::string_view example;
    iskra::Phrase description;
};

/// In the order of `Builtin`.
inline constexpr std::array kBuiltins{
    BuiltinInfo{
        Builtin::Print, "print", 0, kAnyNumber, "print(x)",
        iskra::phrase("Prints numbers and text, with sep= between them and end= after them.")},
    BuiltinInfo{Builtin::Read, "read", 0, 0, "read()",
                iskra::phrase("Gives the next input number.")},
    BuiltinInfo{Builtin::Keys, "keys", 0, 0, "keys()",
                iskra::phrase(
                    "Gives the sum of the keys held: 1 up, 2 down, 4 left, 8 right, 16 A, 32 B.")},
    BuiltinInfo{Builtin::Random, "random", 0, 0, "random()",
                iskra::phrase("Gives a random number from 0 to 255.")},
    BuiltinInfo{Builtin::Frame, "frame", 1, 1, "frame(n)",
                iskra::phrase("Shows the finished picture for n/60 s.")},
    BuiltinInfo{Builtin::Plot, "plot", 2, 2, "plot(x, y)",
                iskra::phrase("Lights a pixel. The coordinates are taken modulo 8.")},
    BuiltinInfo{Builtin::Unplot, "unplot", 2, 2, "unplot(x, y)",
                iskra::phrase("Puts out a pixel. The coordinates are taken modulo 8.")},
    BuiltinInfo{Builtin::Pixel, "pixel", 2, 2, "pixel(x, y)",
                iskra::phrase("Gives 1 if the pixel is lit, or else 0.")},
    BuiltinInfo{Builtin::Clear, "clear", 0, 0, "clear()", iskra::phrase("Puts out every pixel.")},
    BuiltinInfo{Builtin::Input, "input", 0, 1, "int(input())",
                iskra::phrase("Inside int(), prints its prompt and gives the next input number.")},
    BuiltinInfo{Builtin::Int, "int", 1, 1, "int(x)",
                iskra::phrase("Gives a truth value as 1 or 0, or the value of a digit.")},
    BuiltinInfo{Builtin::Bool, "bool", 1, 1, "bool(x)",
                iskra::phrase("Gives False for 0 and for an empty text, or else True.")},
    BuiltinInfo{Builtin::Str, "str", 1, 1, "str(x)",
                iskra::phrase("Inside print(), gives a value as text.")},
    BuiltinInfo{Builtin::Chr, "chr", 1, 1, "chr(n)",
                iskra::phrase("Gives the character with a code from 0 to 127.")},
    BuiltinInfo{Builtin::Ord, "ord", 1, 1, "ord(c)",
                iskra::phrase("Gives the code of a character, which must be at most 255.")},
    BuiltinInfo{Builtin::Abs, "abs", 1, 1, "abs(x)",
                iskra::phrase("Gives a number without its sign. abs(a - b) never wraps.")},
    BuiltinInfo{Builtin::Divmod, "divmod", 2, 2, "divmod(a, b)",
                iskra::phrase("Gives both a // b and a % b.")},
    BuiltinInfo{Builtin::Min, "min", 1, kAnyNumber, "min(a, b)",
                iskra::phrase("Gives the smallest of its arguments, or of a table's items.")},
    BuiltinInfo{Builtin::Max, "max", 1, kAnyNumber, "max(a, b)",
                iskra::phrase("Gives the largest of its arguments, or of a table's items.")},
    BuiltinInfo{Builtin::Sum, "sum", 1, 1, "sum(a)", iskra::phrase("Adds up a table's items.")},
    BuiltinInfo{Builtin::Any, "any", 1, 1, "any(a)",
                iskra::phrase("Says whether some item of a table is true.")},
    BuiltinInfo{Builtin::All, "all", 1, 1, "all(a)",
                iskra::phrase("Says whether every item of a table is true.")},
    BuiltinInfo{Builtin::Len, "len", 1, 1, "len(a)",
                iskra::phrase("Gives the length of a table or a text.")},
    BuiltinInfo{Builtin::List, "list", 1, 1, "list(a)",
                iskra::phrase("Makes a new list of the items of a table, a text or a range.")},
    BuiltinInfo{Builtin::Map, "map", 2, 2, "a, b = map(int, input().split())",
                iskra::phrase("Reads one input number for each variable.")},
    BuiltinInfo{Builtin::Range, "range", 1, 3, "range(n)",
                iskra::phrase("Counts from 0 to n - 1 in a 'for' loop. In full it is range(start, "
                              "stop, step), which ends before stop.")},
    BuiltinInfo{Builtin::Enumerate, "enumerate", 1, 2, "enumerate(a)",
                iskra::phrase("Goes through a table, and gives each item with its index.")},
    BuiltinInfo{Builtin::Zip, "zip", 1, 8, "zip(a, b)",
                iskra::phrase("Goes through several tables side by side, as far as the shortest.")},
    BuiltinInfo{Builtin::Reversed, "reversed", 1, 1, "reversed(a)",
                iskra::phrase("Goes through a table, a text or a range from its end.")},
    BuiltinInfo{Builtin::Randint, "randint", 2, 2, "randint(a, b)",
                iskra::phrase("Gives a random number from a to b.")},
    BuiltinInfo{Builtin::Randrange, "randrange", 1, 2, "randrange(n)",
                iskra::phrase("Gives a random number from 0 to n - 1.")},
};

/// The one built-in that is a list.
inline constexpr std::string_view kScreenName = "screen";
inline constexpr iskra::Phrase kScreenDescription =
    iskra::phrase("The screen, as a list of its 8 rows. Bit 7 is a row's leftmost pixel.");

/// Whether --std=core has it.
[[nodiscard]] constexpr bool is_core(Builtin builtin) {
    return builtin == Builtin::Print || builtin == Builtin::Read || builtin == Builtin::Plot;
}

/// Whether it belongs to the module `random`.
[[nodiscard]] constexpr bool needs_import(Builtin builtin) {
    return builtin == Builtin::Randint || builtin == Builtin::Randrange;
}

[[nodiscard]] constexpr bool gives_value(Builtin builtin) {
    return builtin != Builtin::Print && builtin != Builtin::Frame && builtin != Builtin::Plot &&
           builtin != Builtin::Unplot && builtin != Builtin::Clear;
}

/// Whether it gives something to go through, which is not a value.
[[nodiscard]] constexpr bool gives_sequence(Builtin builtin) {
    return builtin >= Builtin::Range && builtin <= Builtin::Reversed;
}

[[nodiscard]] constexpr const BuiltinInfo& info(Builtin builtin) {
    return kBuiltins[static_cast<std::size_t>(builtin)];
}

/// If Python has this name and Ognivo does not have it built in, what to write (maybe nothing).
[[nodiscard]] std::optional<iskra::Phrase> replacement_for(std::string_view python_name);

}  // namespace ognivo::check
