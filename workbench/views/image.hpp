// The files that `ognivo` or `iskra-asm` would write for the program.
#pragma once

#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

struct ImageView {
    std::vector<Byte> bytes{};  // Empty if there is no image.
    std::string debug_file{};   // Empty for an image that came without its source.
    int size = 0;               // Of the program in it.
    std::string level{};        // "-O2"; empty for assembly.
    std::string error{};        // Why there is no image.
};

/// At the chosen level, or else at the commands' default. It builds the sources as they stand, and
/// so may take a moment.
[[nodiscard]] ImageView image_view(const Session& session);

}  // namespace iskra::workbench
