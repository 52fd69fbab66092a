// The options of every command that compiles.
#pragma once

#include "cli/command_line.hpp"
#include "ognivo/options.hpp"

namespace iskra::cli {

/// Adds -O0, -O1, -O2, -Os, --enable, --std and --unchecked. --enable alone implies -O0.
void add_compiler_options(CommandLine& line, ognivo::Options& options);

}  // namespace iskra::cli
