// Running a program at full speed. Safe to call from several threads at once.
//
//     const RunResult result = run_image(image, {.input = {3, 4}, .max_cycles = 1000});
//     if (result.status == Status::Halted) use(result.output, result.screen, result.cycles);
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

#include "emulator/devices.hpp"
#include "emulator/machine.hpp"

namespace iskra {

/// The fast loop. Runs the instructions that need only registers and memory, and returns at the
/// latest before one that uses a port, halts or faults, or when `machine.cycles` is `last_cycle`.
void run_plain_instructions(Machine& machine, std::uint64_t last_cycle);

/// Runs until the program stops, or until `machine.cycles` is `max_cycles` (0 for no limit). After
/// `CycleLimit` or `InputExhausted`, a further call goes on from there. Works at compile time too.
template <Ports P>
constexpr Status run(Machine& machine, P& ports, std::uint64_t max_cycles = kDefaultMaxCycles) {
    if (max_cycles == 0) max_cycles = std::numeric_limits<std::uint64_t>::max();
    while (true) {
        if (!std::is_constant_evaluated()) run_plain_instructions(machine, max_cycles);
        if (machine.cycles >= max_cycles) return Status::CycleLimit;
        const Status status = step(machine, ports);
        if (status != Status::Running) return status;
    }
}

struct RunResult {
    Status status = Status::Running;
    std::uint64_t cycles = 0;
    std::string output{};
    Screen screen{};
    std::vector<PortEvent> events{};  // In order, if the settings ask for them.
    DeviceState devices{};
    Machine machine{};
};

/// A whole run from reset, with the standard devices. It allocates nothing unless there is more
/// than a line or so of output, so call it freely, changing `settings.input` in place.
[[nodiscard]] RunResult run_image(const Image& image, const RunSettings& settings = {});

/// Likewise for a machine in any state.
[[nodiscard]] RunResult run_from(Machine machine, const RunSettings& settings = {});

}  // namespace iskra
