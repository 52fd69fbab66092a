// Debug information by address, quick enough to ask at every instruction.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "emulator/machine.hpp"

namespace iskra {

/// The lines that an instruction belongs to: the calls that were inlined, outermost first, and last
/// its own. An index into it is a *level*.
using LinePath = std::vector<SourceLine>;

class CodeMap {
public:
    /// `debug` must outlive the map.
    explicit CodeMap(const DebugInfo& debug);

    [[nodiscard]] const DebugInfo& debug() const { return *debug_; }

    /// Null where nothing was assembled, and everywhere without debug information.
    [[nodiscard]] const Placement* placement(Byte address) const { return placements_[address]; }

    /// Never empty: an address with no placement has line 0.
    [[nodiscard]] const LinePath& path(Byte address) const { return paths_[address]; }

    [[nodiscard]] int innermost_level(Byte address) const {
        return static_cast<int>(paths_[address].size()) - 1;
    }

    /// The function that the line at `level` lies in; empty at the top level.
    [[nodiscard]] std::string_view function(Byte address, int level) const;

    [[nodiscard]] bool in_library(Byte address) const {
        return placements_[address] != nullptr && placements_[address]->in_library;
    }

    /// Where there is no placement, every instruction is a statement.
    [[nodiscard]] bool starts_statement(Byte address) const {
        const Placement* here = placements_[address];
        return here == nullptr || (here->starts_statement && !here->in_library);
    }

    /// PC or, inside the library, the address of the user's CALL that led there.
    [[nodiscard]] Byte user_address(const Machine& machine) const {
        return in_library(machine.cpu.pc) ? library_caller(machine) : machine.cpu.pc;
    }

    /// Whether a statement starts on it.
    [[nodiscard]] bool has_code(SourceLine line) const;

private:
    [[nodiscard]] Byte library_caller(const Machine& machine) const;

    const DebugInfo* debug_;
    std::array<const Placement*, kMemorySize> placements_{};
    std::array<LinePath, kMemorySize> paths_{};
};

[[nodiscard]] inline bool starts_statement(const Placement& placement) {
    return placement.kind == Placement::Kind::Code && placement.starts_statement;
}

/// Null for the top level and for assembly.
[[nodiscard]] const FunctionInfo* find_function(const DebugInfo& debug, std::string_view name);

/// The address of the CALL that pushed `return_address`.
[[nodiscard]] constexpr Byte call_before(Byte return_address) {
    return to_byte(return_address - size_of(Op::Call));
}

/// Names the call in progress: where its return address lies, or F0 at the top level.
[[nodiscard]] constexpr Byte frame_base(const Machine& machine) {
    Byte slot = machine.cpu.sp;
    while (slot < kRamSize && machine.trail.return_addresses[slot] == 0) ++slot;
    return slot;
}

}  // namespace iskra
