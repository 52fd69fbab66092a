// The calls in progress.
#pragma once

#include <string>
#include <vector>

#include "emulator/debug/code_map.hpp"

namespace iskra {

struct CallFrame {
    std::string function{};  // Empty at the top level, and without debug information.
    SourceLine line{};       // Where it has got to.
    Byte address = 0;        // Of its current instruction, or of the CALL that it waits for.
    int depth = 0;           // How many real calls lead to it.
    bool is_inlined = false;

    bool operator==(const CallFrame&) const = default;
};

/// Innermost first, and never empty. Inlined calls have frames, and library routines have none.
[[nodiscard]] std::vector<CallFrame> call_stack(const Machine& machine, const CodeMap& map);

}  // namespace iskra
