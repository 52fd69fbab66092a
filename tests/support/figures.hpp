// The bytes, cycles and stack of a program in programs/, for the benchmark and for the test that
// holds them.
#pragma once

#include <optional>
#include <string>

#include "ognivo/compiler.hpp"

namespace iskra::test {

struct Figures {
    int bytes = 0;
    int cycles = 0;  // Over all of its cases.
    int stack = 0;   // The deepest that any case takes it.

    [[nodiscard]] int ram() const { return bytes + stack; }
};

/// Of a program that fits, on the cases file beside `path`. Its results are not checked.
[[nodiscard]] Figures figures_of(const ognivo::Compilation& built, const std::string& path);

/// Runs the program on the cases file of its name. Nothing if it does not build; throws if it
/// fails.
[[nodiscard]] std::optional<Figures> measure(const std::string& path,
                                             ognivo::Level level = ognivo::Level::O2);

}  // namespace iskra::test
