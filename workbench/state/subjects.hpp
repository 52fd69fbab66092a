// What can be read from, and done to, something that the user points at.
#pragma once

#include <optional>
#include <string>

#include "emulator/debug/debugger.hpp"
#include "workbench/subject.hpp"

namespace iskra::workbench {

/// Whether its numbers are in range. All the other functions require that.
[[nodiscard]] bool exists(const Subject& subject, const Debugger& debugger);

/// A flag or a pixel, whose value is 1 or 0.
[[nodiscard]] bool is_bit(const Subject& subject);

/// As code writes it: "R2", "[0x3A]", "a[3]".
[[nodiscard]] std::string name_of(const Subject& subject, const Debugger& debugger);

/// The register or the byte that holds it now, if one does.
[[nodiscard]] std::optional<Place> place_of(const Subject& subject, const Debugger& debugger);

/// Nothing if it is optimised out.
[[nodiscard]] std::optional<Byte> value_of(const Subject& subject, const Debugger& debugger);

/// Ports, constants and what is optimised out cannot be set.
[[nodiscard]] bool can_set(const Subject& subject, const Debugger& debugger);
void set_value(const Subject& subject, Byte value, Debugger& debugger);

/// PC, SP and the flags cannot be traced, as nearly every instruction writes them.
[[nodiscard]] bool can_trace(const Subject& subject, const Debugger& debugger);
void find_writer(const Subject& subject, Debugger& debugger);

/// Registers cannot be watched. A pixel is watched as its row.
[[nodiscard]] std::optional<Watchpoint> watchpoint_for(const Subject& subject,
                                                       const Debugger& debugger);

}  // namespace iskra::workbench
