// The runtime routines in the optimiser's own form, so that it can inline them, fit them to their
// callers and give them a calling convention like any other function.
//
// These say what a routine does, and runtime-lib/ one way to do it. Here a pixel's bit is the
// single operation `Column`, which passes fold, hoist, step along with a counter or look up in a
// table. In assembly it is already a loop of shifts, which they cannot see through. The optimiser's
// loops for arithmetic are in passes/arithmetic.hpp. tests/ognivo/opt/routines_test.cpp holds all
// of them to the assembly's results.
#pragma once

#include <cstdint>

#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

enum class Routine : std::uint8_t {
    Plot,      // (x, y)
    Unplot,    // (x, y)
    Pixel,     // (x, y) -> 1 or 0
    Clear,     // ()
    Multiply,  // (a, b) -> a * b, and so on for the next four
    Quotient,
    Remainder,
    ShiftLeft,
    ShiftRight,
    Column,         // (x) -> the column's bit
    Print,          // (start, end) of a text
    PrintPacked,    // (start) of one: see passes/text_tables.hpp
    PrintCyrillic,  // Likewise.
};

/// In UTF-8, a Cyrillic letter starts with this byte or the next.
inline constexpr Byte kFirstCyrillicByte = 0xD0;

/// The routine's function. The first time it is made, with the source line of `first_use`.
[[nodiscard]] FunctionId library_routine(Module& module, Routine routine, OriginId first_use);

[[nodiscard]] bool is_call_of(const Module& module, const Instruction& instruction,
                              Routine routine);
[[nodiscard]] bool calls_routine(const Module& module, const Function& fn, Routine routine);

/// Writes the routine's body for these arguments. Returns its result, if it has one.
Value write_routine(Writer& writer, Routine routine, Value a, Value b);

}  // namespace ognivo::opt
