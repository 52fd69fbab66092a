// What each optimisation level makes of a program: its bytes and its cycles, side by side.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "emulator/devices.hpp"
#include "ognivo/compiler.hpp"

namespace iskra::workbench {

/// A program that goes on for longer is compared over this much of its run.
inline constexpr std::uint64_t kMeasuredFrames = 20;
inline constexpr std::uint64_t kMeasuredCycles = 10'000'000;

struct LevelChoice {
    std::string name{};  // As the option is typed; empty for several switches together.
    ognivo::Options options{};
    bool ognivo::CoursePasses::*pass = nullptr;  // Set if this is -O0 with that one switch.
};

/// -O0, each `--enable` switch alone, -O1, -O2 and -Os; then the `chosen` switches, if they are
/// several.
[[nodiscard]] std::vector<LevelChoice> level_choices(const ognivo::Options& chosen);

/// -O0 with one switch flipped. At any other level, no switch counts as on.
[[nodiscard]] ognivo::Options with_pass_flipped(ognivo::Options options,
                                                bool ognivo::CoursePasses::*pass);

struct Measurement {
    LevelChoice choice{};
    int bytes = 0;  // 0 if no code was made.
    bool fits = false;
    bool is_too_big = false;  // If it is not, and does not fit either, it has other errors.
    std::uint64_t cycles = 0;
    Status status = Status::Running;  // How the measured run ended.
};

[[nodiscard]] Measurement measure(const LevelChoice& choice, const ognivo::Compilation& compilation,
                                  RunSettings settings);

}  // namespace iskra::workbench
