// What can be read from, and done to, something that the user points at. A variable is that of the
// chosen call.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "workbench/state/state.hpp"
#include "workbench/subject.hpp"

namespace iskra::workbench {

/// Whether its numbers are in range; the interpreter has only variables and pixels. All the other
/// functions require that.
[[nodiscard]] bool exists(const Subject& subject, const State& state);

/// A flag or a pixel, whose value is 1 or 0.
[[nodiscard]] bool is_bit(const Subject& subject);

/// As code writes it: "R2", "[0x3A]", "a[3]".
[[nodiscard]] std::string name_of(const Subject& subject, const State& state);

/// Of a variable, or a part of one.
[[nodiscard]] Value variable_value(const Subject& subject, const State& state);

/// Where a variable's value is: "R2", "[0x3A]", "R0 R1" from the low byte up, or "R2 - 240". Empty
/// if that is nowhere on the machine.
[[nodiscard]] std::string place_text(const Value& value, const State& state);

/// Of any other subject.
[[nodiscard]] Byte byte_value(const Subject& subject, const State& state);

/// Ports, constants, texts, whole tables and what is optimised out cannot be set.
[[nodiscard]] bool can_set(const Subject& subject, const State& state);

/// Why a variable that has a value cannot be set, where that is not plain to see. May be empty.
[[nodiscard]] Message why_fixed(const Subject& subject, const State& state);

/// The number that `typed` stands for, if the subject, which can be set, has room for it.
[[nodiscard]] Result<int> parse_value(std::string_view typed, const Subject& subject,
                                      const State& state);
[[nodiscard]] Order order_to_set(const Subject& subject, int number, const State& state);

/// PC, SP and the flags cannot be traced, as nearly every instruction writes them. Nor can a
/// whole table, whose items are written one by one.
[[nodiscard]] bool can_trace(const Subject& subject, const State& state);
[[nodiscard]] Order order_to_trace(const Subject& subject, const State& state);

/// Registers cannot be watched. A pixel is watched as its row.
[[nodiscard]] std::optional<Watchpoint> watchpoint_for(const Subject& subject, const State& state);

}  // namespace iskra::workbench
