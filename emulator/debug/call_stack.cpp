#include "emulator/debug/call_stack.hpp"

namespace iskra {

std::vector<CallFrame> call_stack(const Machine& machine, const CodeMap& map) {
    std::vector<CallFrame> frames;
    const auto add_frames_at = [&](Byte address) {
        for (int level = map.innermost_level(address); level >= 0; --level) {
            frames.push_back(
                {map.function(address, level), map.path(address)[level], address, level > 0});
        }
    };

    if (!map.in_library(machine.cpu.pc)) add_frames_at(machine.cpu.pc);
    for (int slot = machine.cpu.sp; slot < kRamSize; ++slot) {
        const Byte return_address = machine.trail.return_addresses[slot];
        if (return_address != 0 && !map.in_library(call_before(return_address))) {
            add_frames_at(call_before(return_address));
        }
    }
    if (frames.empty()) add_frames_at(machine.cpu.pc);  // The library was entered by a jump.
    return frames;
}

}  // namespace iskra
