// The screen as a PNG file, and a run as a GIF file. Both return the file's contents.
#pragma once

#include <string>

#include "common/memory_map.hpp"
#include "common/result.hpp"
#include "emulator/animation.hpp"

namespace iskra {

[[nodiscard]] Result<std::string> to_png(const Screen& screen);

/// Loops for ever.
[[nodiscard]] Result<std::string> to_gif(const Animation& animation);

}  // namespace iskra
