#include "emulator/debug/call_stack.hpp"

namespace iskra {

std::vector<CallFrame> call_stack(const Machine& machine, const CodeMap& map) {
    std::vector<Byte> addresses{machine.cpu.pc};
    for (int slot = machine.cpu.sp; slot < kRamSize; ++slot) {
        const Byte return_address = machine.trail.return_addresses[slot];
        if (return_address != 0) addresses.push_back(call_before(return_address));
    }

    std::vector<CallFrame> frames;
    const auto add_frames_at = [&](Byte address, int depth) {
        for (int level = map.innermost_level(address); level >= 0; --level) {
            frames.push_back({std::string(map.function(address, level)), map.path(address)[level],
                              address, depth, level > 0});
        }
    };
    const int innermost = static_cast<int>(addresses.size()) - 1;
    for (int i = 0; i <= innermost; ++i) {
        if (!map.in_library(addresses[i])) add_frames_at(addresses[i], innermost - i);
    }
    // The library was entered by a jump.
    if (frames.empty()) add_frames_at(machine.cpu.pc, innermost);
    return frames;
}

}  // namespace iskra
