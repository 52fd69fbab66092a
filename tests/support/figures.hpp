// The bytes, cycles and stack of a program in programs/, for the benchmark and for the test that
// holds them.
#pragma once

#include <optional>
#include <string>

#include "ognivo/options.hpp"

namespace iskra::test {

struct Figures {
    int bytes = 0;
    int cycles = 0;  // Over all of its cases.
    int stack = 0;   // The deepest that any case takes it.

    [[nodiscard]] int ram() const { return bytes + stack; }
};

/// Runs the program on the cases file of its name. Nothing if it does not build; throws if it
/// fails.
[[nodiscard]] std::optional<Figures> measure(const std::string& path,
                                             ognivo::Level level = ognivo::Level::O2);

}  // namespace iskra::test
