// Compiling for a caller that decides which files the assembly sources may include.
#pragma once

#include "assembler/assembler.hpp"
#include "ognivo/compiler.hpp"

namespace ognivo {

/// As `compile`, but every `.include` goes through `read_include`, maybe several times over.
[[nodiscard]] Compilation compile_with_reader(iskra::Sources sources, const Options& options,
                                              const iskra::assembler::FileReader& read_include,
                                              Stage last = Stage::Listing);

}  // namespace ognivo
