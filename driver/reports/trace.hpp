// A line for each instruction that runs. It has no words, so it is the same in every language.
#pragma once

#include <string>

#include "emulator/debug/code_map.hpp"
#include "emulator/machine.hpp"

namespace iskra::driver {

/// A trace line's start, taken before the instruction runs, since it may overwrite itself.
[[nodiscard]] std::string trace_instruction(const Machine& machine, const CodeMap& map);

/// The rest of that line: what the instruction at `address` left, and where it came from.
[[nodiscard]] std::string trace_outcome(const Cpu& cpu, Byte address, const CodeMap& map);

/// "gcd.py:4".
[[nodiscard]] std::string place_of(SourceLine line, const Sources& sources);

}  // namespace iskra::driver
