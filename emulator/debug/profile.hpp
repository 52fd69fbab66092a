// Where the cycles went.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "emulator/debug/code_map.hpp"

namespace iskra {

/// Cycles by `CodeMap::user_address`, so that a library routine's count for the line that calls it.
using AddressCycles = std::array<std::uint64_t, kRamSize>;

struct LineProfile {
    SourceLine line{};
    std::uint64_t cycles = 0;
    int bytes = 0;  // Of the line's own instructions.

    bool operator==(const LineProfile&) const = default;
};

/// In the order of files and lines. Whatever ran outside any line is counted under line 0.
[[nodiscard]] std::vector<LineProfile> profile_by_line(const AddressCycles& cycles,
                                                       const CodeMap& map);

}  // namespace iskra
