// Colours and places of the standard layout, in the dark theme at 1280x720.
#pragma once

#include "tests/gui/desktop.hpp"

namespace iskra::test {

inline constexpr std::uint32_t kLitLamp = 0xFFA42E;
inline constexpr std::uint32_t kPanel = 0x1B1E26;
inline constexpr std::uint32_t kAccent = 0xFFB04A;
inline constexpr std::size_t kLampPitch = 23;
inline constexpr Rectangle kLamps{892, 104, 8 * kLampPitch, 8 * kLampPitch};

inline bool is_row_lit(Desktop& desktop, std::size_t row) {
    const Rectangle strip{kLamps.x, kLamps.y + row * kLampPitch + 6, kLamps.width, kLampPitch - 12};
    return desktop.count_pixels(kLitLamp, strip) > 0;
}

inline int y_of_line(int line) {
    return 81 + 20 * line;
}

/// Whether a line of the source has the amber edge of the one that runs next.
inline bool is_line_lit(Desktop& desktop, int line) {
    return desktop.count_pixels(kAccent,
                                {6, static_cast<std::size_t>(y_of_line(line)) - 5, 2, 10}) == 20;
}

}  // namespace iskra::test
