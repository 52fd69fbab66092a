// A run of a program, made again on the interpreter as far as it is known to have gone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "emulator/debug/live_keys.hpp"
#include "emulator/devices.hpp"
#include "ognivo/ir/interpreter.hpp"

namespace ognivo::wraps {

/// A replay gives up after this many steps. An IR instruction is one, and so is each byte that is
/// read or printed and each variable of a function that is called.
inline constexpr std::uint64_t kMostSteps = 2'000'000;

/// A run of more cycles is far too long to replay to its end, and so as not to slow it down, gets
/// fewer steps.
inline constexpr std::uint64_t kLongRunCycles = 20'000'000;
inline constexpr std::uint64_t kStepsOfLongRun = 250'000;

/// How far the machine had got when something other than the program stopped it. Optimised code has
/// no place that answers to an IR instruction, but each of these shows that it passed some.
struct Reach {
    std::uint64_t transfers = 0;  // As `DeviceState` counts them.
    std::size_t calls = 0;        // That were under way.
    std::uint64_t cycles = 0;

    bool operator==(const Reach&) const = default;
};

struct Run {
    /// Its input, keys, seed and frame limit. `max_cycles` counts IR instructions.
    iskra::RunSettings settings{};
    std::vector<iskra::KeyChange> keyboard{};  // What was pressed beside the settings' keys.
    std::optional<Reach> cut_short{};
    std::uint64_t most_steps = kMostSteps;

    bool operator==(const Run&) const = default;
};

class Replay {
public:
    /// Both must outlive the replay.
    Replay(const ir::Program& program, const Run& run);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    /// The instruction that `step` will run. Null if the run ended or may not have got there, if
    /// it calls an assembly routine, or if the steps are used up.
    [[nodiscard]] const ir::Instruction* next() const { return next_; }
    void step();

    [[nodiscard]] const ir::Interpreter& interpreter() const { return interpreter_; }
    [[nodiscard]] const iskra::DeviceState& devices() const { return devices_.state(); }
    [[nodiscard]] bool is_out_of_steps() const {
        return steps_ + devices().transfers >= run_.most_steps;
    }

    /// No level takes more cycles than this to get past `next()`.
    [[nodiscard]] std::uint64_t most_cycles() const { return most_cycles_; }

private:
    void look_ahead();
    [[nodiscard]] bool was_reached() const;
    void press_keys();

    const Run& run_;
    iskra::RunSettings settings_;
    iskra::Devices devices_{settings_};
    ir::Interpreter interpreter_;
    const ir::Instruction* next_ = nullptr;
    std::uint64_t steps_ = 0;
    std::uint64_t most_cycles_ = 0;
    std::size_t most_calls_ = 0;
};

}  // namespace ognivo::wraps
