#include "emulator/run.hpp"

namespace iskra {

RunResult run_image(const Image& image, const RunSettings& settings) {
    return run_from(Machine(image), settings);
}

RunResult run_from(Machine machine, const RunSettings& settings) {
    Devices devices(settings);
    const Status status = run(machine, devices, settings.max_cycles);
    return {.status = status,
            .cycles = machine.cycles,
            .output = std::string(devices.output()),
            .screen = machine.screen(),
            .events = devices.events(),
            .devices = devices.state(),
            .machine = machine};
}

}  // namespace iskra
