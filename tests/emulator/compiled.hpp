// Programs from the real compiler, for the debugger's tests.
#pragma once

#include <stdexcept>
#include <string>

#include "ognivo/compiler.hpp"
#include "tests/support/catch.hpp"

namespace iskra::test {

using ognivo::Level;

inline Program built(const std::string& text, Level level) {
    const ognivo::Compilation compilation =
        ognivo::compile({SourceFile("test.py", text)}, {.level = level});
    if (!compilation.program) {
        throw std::invalid_argument(render(compilation.diagnostics, compilation.sources));
    }
    return *compilation.program;
}

inline Level any_level() {
    return GENERATE(Level::O0, Level::O1, Level::O2, Level::Os);
}

}  // namespace iskra::test
