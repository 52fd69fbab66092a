// The built-in functions, and what to write in place of those of Python's that Ognivo lacks.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "ognivo/check/facts.hpp"

namespace ognivo::check {

inline constexpr int kVaries = -1;

struct BuiltinInfo {
    Builtin builtin;
    std::string_view name;
    int arguments;  // How many, or kVaries.
    bool gives_value;
    std::string_view example;
};

/// In the order of `Builtin`.
inline constexpr std::array kBuiltins{
    BuiltinInfo{Builtin::Print, "print", kVaries, false, "print(x)"},
    BuiltinInfo{Builtin::Read, "read", 0, true, "read()"},
    BuiltinInfo{Builtin::Keys, "keys", 0, true, "keys()"},
    BuiltinInfo{Builtin::Random, "random", 0, true, "random()"},
    BuiltinInfo{Builtin::Frame, "frame", 1, false, "frame(n)"},
    BuiltinInfo{Builtin::Plot, "plot", 2, false, "plot(x, y)"},
    BuiltinInfo{Builtin::Unplot, "unplot", 2, false, "unplot(x, y)"},
    BuiltinInfo{Builtin::Pixel, "pixel", 2, true, "pixel(x, y)"},
    BuiltinInfo{Builtin::Clear, "clear", 0, false, "clear()"},
    BuiltinInfo{Builtin::Min, "min", 2, true, "min(a, b)"},
    BuiltinInfo{Builtin::Max, "max", 2, true, "max(a, b)"},
    BuiltinInfo{Builtin::Len, "len", 1, true, "len(a)"},
    BuiltinInfo{Builtin::Ord, "ord", 1, true, "ord(\"A\")"},
    BuiltinInfo{Builtin::Range, "range", kVaries, false, "range(n)"},
};

/// The one built-in that is a list.
inline constexpr std::string_view kScreenName = "screen";

[[nodiscard]] constexpr const BuiltinInfo& info(Builtin builtin) {
    return kBuiltins[static_cast<std::size_t>(builtin)];
}

/// If Python has this name built in and Ognivo does not, what to write instead (maybe nothing).
[[nodiscard]] std::optional<std::string_view> replacement_for(std::string_view python_name);

}  // namespace ognivo::check
