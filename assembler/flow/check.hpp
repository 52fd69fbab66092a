// Tells the user where an assembled program would run something that is not an instruction.
#pragma once

#include <optional>
#include <vector>

#include "assembler/layout.hpp"
#include "common/image.hpp"

namespace iskra::assembler::flow {

/// Requires a program that fits and has no errors so far. With a compiled unit, `imports` are the
/// user's names that it calls.
void check(const Image& image, const Layout& layout, const SymbolTable& symbols,
           const std::optional<std::vector<Token>>& imports, Reporter& reporter);

}  // namespace iskra::assembler::flow
