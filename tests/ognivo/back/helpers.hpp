// Compiling and running snippets, for the back end's tests.
#pragma once

#include <string>
#include <vector>

#include "emulator/run.hpp"
#include "ognivo/compiler.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {

using iskra::Status;
using iskra::test::contains;

inline constexpr Options kO0{.level = Level::O0};
inline constexpr Options kO1{.level = Level::O1};
inline constexpr Options kFold{.level = Level::O0, .enabled = {.fold = true}};
inline constexpr Options kPeephole{.level = Level::O0, .enabled = {.peephole = true}};
inline constexpr Options kRegisters{.level = Level::O0, .enabled = {.registers = true}};

/// -O0 with each of the eight choices of the course's optimisations.
[[nodiscard]] std::vector<Options> course_levels();

/// Compiles main.py, with helpers.asm if there is `assembly`. It may fail.
[[nodiscard]] Compilation try_build(const std::string& source, const Options& options,
                                    const std::string& assembly = "");

/// Likewise, but it must succeed.
[[nodiscard]] Compilation build(const std::string& source, const Options& options,
                                const std::string& assembly = "");

[[nodiscard]] iskra::RunResult run(const Compilation& compilation,
                                   const std::vector<iskra::Byte>& input = {});

[[nodiscard]] std::string messages_of(const Compilation& compilation);

/// What `--emit` prints.
[[nodiscard]] std::string emitted(const Compilation& compilation, Stage stage);

/// A stage on one line, without comments: "LD R0, [v_x] / INC R0".
[[nodiscard]] std::string outline(const Compilation& compilation, Stage stage = Stage::Asm);

}  // namespace ognivo::test
