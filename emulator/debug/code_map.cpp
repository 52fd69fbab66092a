#include "emulator/debug/code_map.hpp"

#include <algorithm>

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

std::string_view CodeMap::function(Byte address, int level) const {
    const Placement* here = placements_[address];
    if (here == nullptr) return {};
    return level < innermost_level(address) ? here->inlined_calls[level].caller : here->function;
}

bool CodeMap::has_code(SourceLine line) const {
    return std::ranges::any_of(debug_->placements, [&](const Placement& here) {
        return iskra::starts_statement(here) && std::ranges::count(paths_[here.address], line) > 0;
    });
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

const FunctionInfo* find_function(const DebugInfo& debug, std::string_view name) {
    const auto found = std::ranges::find(debug.functions, name, &FunctionInfo::name);
    return found != debug.functions.end() ? &*found : nullptr;
}

}  // namespace iskra
