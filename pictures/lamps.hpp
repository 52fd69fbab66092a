// The screen as a board of square lamps, which is what both kinds of picture show.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "common/memory_map.hpp"

namespace iskra::lamps {

inline constexpr int kLampPitch = 32;  // In pixels, as is the next.
inline constexpr int kSide = kLampPitch * kScreenSize;

enum Ink : Byte { kBoard, kDarkLamp, kLitLamp, kInkCount };

inline constexpr int kChannels = 3;
using Palette = std::array<Byte, std::size_t{kInkCount} * kChannels>;
inline constexpr Palette kPalette{0x14, 0x14, 0x18, 0x2C, 0x2A, 0x2E, 0xFF, 0xB0, 0x30};

/// An ink for each pixel, row by row.
[[nodiscard]] std::vector<Byte> paint(const Screen& screen);

}  // namespace iskra::lamps
