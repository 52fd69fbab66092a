// What the differential tests run: a program, with everything that decides how its run goes.
#pragma once

#include <cstdint>
#include <string>

#include "common/source.hpp"
#include "emulator/devices.hpp"

namespace iskra::differential {

enum class Dialect : std::uint8_t {
    Full,
    Core,
    Declared,  // Every number that could wrap is declared, so the program means what Python's does.
};

struct Sample {
    std::string name{};
    std::string source{};
    RunSettings settings{};
    std::string assembly{};  // The routines that the source declares, if it declares any.
    std::string twin{};      // And then the source with those routines in Ognivo.
    Dialect dialect = Dialect::Full;

    /// What the interpreter and CPython run.
    [[nodiscard]] const std::string& without_assembly() const {
        return twin.empty() ? source : twin;
    }
    [[nodiscard]] Sources sources() const;
};

struct Shape {
    Dialect dialect = Dialect::Full;
    /// Roughly the most operators, values and statements. Most programs of the default size fit
    /// the machine at -O2.
    int size = 28;
    /// Instead, a program of the full dialect that repeats itself and nearly fills the machine.
    bool is_crowded = false;
};

/// A valid program that stops: by halting, by a trap, or for want of input or frames. The same
/// seed and shape give the same program everywhere.
[[nodiscard]] Sample random_sample(std::uint32_t seed, const Shape& shape = {});

/// The input, keys and limits that `random_sample` gives the program of this seed.
[[nodiscard]] RunSettings random_settings(std::uint32_t seed, const Shape& shape = {});

/// The source, under a comment with the options that repeat its run, and above its assembly.
[[nodiscard]] std::string describe(const Sample& sample);

}  // namespace iskra::differential
