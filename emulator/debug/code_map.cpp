#include "emulator/debug/code_map.hpp"

namespace iskra {

CodeMap::CodeMap(const DebugInfo& debug) : debug_(&debug) {
    for (int address = 0; address < kMemorySize; ++address) {
        const Placement* here = placements_[address] = debug.placement_at(address);
        if (here != nullptr) {
            for (const InlinedCall& call : here->inlined_calls)
                paths_[address].push_back(call.site);
        }
        paths_[address].push_back(here != nullptr ? here->origin : SourceLine{});
    }
}

std::string CodeMap::function(Byte address, int level) const {
    const Placement* here = placements_[address];
    if (here == nullptr) return {};
    return level < innermost_level(address) ? here->inlined_calls[level].caller : here->function;
}

std::optional<SourceLine> CodeMap::line_with_code(SourceLine line) const {
    std::optional<SourceLine> nearest;
    for (int address = 0; address < kRamSize; ++address) {
        const Placement* here = placements_[address];
        if (here == nullptr || here->kind != Placement::Kind::Code || !here->starts_statement) {
            continue;
        }
        for (const SourceLine candidate : paths_[address]) {
            if (candidate.file != line.file || candidate < line) continue;
            if (!nearest || candidate < *nearest) nearest = candidate;
        }
    }
    return nearest;
}

Byte CodeMap::library_caller(const Machine& machine) const {
    for (int slot = machine.cpu.sp; slot < kRamSize; ++slot) {
        const Byte return_address = machine.trail.return_addresses[slot];
        if (return_address != 0 && !in_library(call_before(return_address))) {
            return call_before(return_address);
        }
    }
    return machine.cpu.pc;
}

}  // namespace iskra
