// The names that a breakpoint's condition has besides the program's variables.
#pragma once

#include <optional>
#include <string_view>

#include "common/debug_info.hpp"
#include "emulator/machine.hpp"

namespace iskra::driver {

/// The value of a register or a flag, in either letter case, or of a label or a port's name.
/// Without a machine there are no registers or flags.
[[nodiscard]] std::optional<int> machine_number(std::string_view name, const DebugInfo& debug,
                                                const Machine* machine);

struct MemoryRange {
    int start = 0;
    int length = kMemorySize;
};

/// For `mem` and `screen`.
[[nodiscard]] std::optional<MemoryRange> memory_named(std::string_view name);

}  // namespace iskra::driver
