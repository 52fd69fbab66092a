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
    Multiply,  // (a, b) -> a * b
    Column,    // (x) -> the column's bit
    Print,     // (start, end) of a text
};

/// The routine's function. The first time it is made, with the source line of `first_use`.
[[nodiscard]] FunctionId library_routine(Module& module, Routine routine, OriginId first_use);

/// Writes a loop that prints the text from `start` up to `end`, which is higher.
void write_print_loop(Writer& writer, Value start, Value end);

}  // namespace ognivo::opt
