// Something in the machine that the user can point at, to change it, watch it or ask who wrote it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "emulator/debug/debugger.hpp"

namespace iskra::workbench {

enum class Pointer : std::uint8_t { Pc, Sp };

struct VariableItem {
    int variable = 0;  // An index into DebugInfo::variables.
    int item = 0;
};

struct Pixel {
    int x = 0;
    int y = 0;
};

using Subject = std::variant<Place, Pointer, VariableItem, Pixel>;

[[nodiscard]] std::string describe(const Subject& subject, const Debugger& debugger);

/// Nothing if it is optimised out. A pixel is 1 or 0.
[[nodiscard]] std::optional<Byte> value_of(const Subject& subject, const Debugger& debugger);

/// Ports, constants and what is optimised out cannot be set.
[[nodiscard]] bool can_set(const Subject& subject, const Debugger& debugger);
void set_value(const Subject& subject, Byte value, Debugger& debugger);

/// Any subject but a Pointer, which nearly every instruction writes.
void find_writer(const Subject& subject, Debugger& debugger);

/// Registers cannot be watched. A pixel is watched as its row.
[[nodiscard]] std::optional<Watchpoint> watchpoint_for(const Subject& subject,
                                                       const Debugger& debugger);

}  // namespace iskra::workbench
