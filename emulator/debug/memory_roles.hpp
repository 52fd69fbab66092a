// What each of the 256 bytes is for at the moment.
#pragma once

#include <array>
#include <cstdint>

#include "emulator/debug/code_map.hpp"
#include "emulator/debug/storage.hpp"

namespace iskra {

struct MemoryRole {
    enum class Kind : std::uint8_t { Free, Code, Data, Variable, Stack, Screen, Port };

    Kind kind = Kind::Free;
    bool is_return_address = false;  // On the stack.
    int variable = 0;                // For a variable: an index into DebugInfo::variables,
    int item = 0;                    // and which of its parts this is, or kWholeVariable.
};

using MemoryRoles = std::array<MemoryRole, kMemorySize>;

/// Without debug information, everything below the stack floor counts as code.
[[nodiscard]] MemoryRoles memory_roles(const Storage& storage, const CodeMap& map);

}  // namespace iskra
