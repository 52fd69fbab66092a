// The options of every command that compiles.
#pragma once

#include "cli/command_line.hpp"
#include "ognivo/options.hpp"

namespace iskra::cli {

/// Adds -O0, -O1, -O2, -Os, --enable, --std and --unchecked. --enable alone implies -O0.
/// `default_level` ends the help on -O.
void add_compiler_options(CommandLine& line, ognivo::Options& options,
                          const Message& default_level = say("(default: 2)"));

/// Whether a level was chosen, by -O or by --enable.
[[nodiscard]] bool is_level_given(const CommandLine& line);

}  // namespace iskra::cli
