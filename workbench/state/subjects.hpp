// What can be read from, and done to, something that the user points at.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emulator/debug/debugger.hpp"
#include "workbench/subject.hpp"

namespace iskra::workbench {

/// Whether its numbers are in range. All the other functions require that.
[[nodiscard]] bool exists(const Subject& subject, const Debugger& debugger);

/// A flag or a pixel, whose value is 1 or 0.
[[nodiscard]] bool is_bit(const Subject& subject);

/// As code writes it: "R2", "[0x3A]", "a[3]".
[[nodiscard]] std::string name_of(const Subject& subject, const Debugger& debugger);

/// Of a variable, or a part of one.
[[nodiscard]] Value variable_value(const Subject& subject, const Debugger& debugger);

/// Of any other subject.
[[nodiscard]] Byte byte_value(const Subject& subject, const Debugger& debugger);

/// Ports, constants, texts, whole tables and what is optimised out cannot be set.
[[nodiscard]] bool can_set(const Subject& subject, const Debugger& debugger);

/// The number that `typed` stands for, if the subject, which can be set, has room for it.
[[nodiscard]] Result<int> parse_value(std::string_view typed, const Subject& subject,
                                      const Debugger& debugger);
void set_value(const Subject& subject, int number, Debugger& debugger);

/// PC, SP and the flags cannot be traced, as nearly every instruction writes them. Nor can a
/// whole table, whose items are written one by one.
[[nodiscard]] bool can_trace(const Subject& subject, const Debugger& debugger);
void find_writer(const Subject& subject, Debugger& debugger);

/// Registers cannot be watched. A pixel is watched as its row.
[[nodiscard]] std::optional<Watchpoint> watchpoint_for(const Subject& subject,
                                                       const Debugger& debugger);

}  // namespace iskra::workbench
