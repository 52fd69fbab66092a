// The .dbg file that lies beside an image: its debug information as JSON (format 2).
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/debug_info.hpp"
#include "common/result.hpp"

namespace iskra {

/// What an `Optimisation` may name. The levels are in the order of `ognivo::Level`.
inline constexpr std::array<std::string_view, 4> kLevelNames{"O0", "O1", "O2", "Os"};
inline constexpr std::array<std::string_view, 3> kSwitchNames{"fold", "peephole", "registers"};

/// Where the debug file of an image lies: `out.dbg` for `out.bin`.
[[nodiscard]] std::string debug_path_for(const std::string& image_path);

/// The file's contents. Bytes of the sources that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string to_debug_file(const Program& program);

/// Fails if `contents` are damaged, of an unknown format, or made for another image. In what it
/// returns, every file index, line number, address and register is in range, and every shape has
/// the slots and columns that it needs. Format 1 is read too.
[[nodiscard]] Result<DebugInfo> parse_debug_file(std::string_view contents, const Image& image);

}  // namespace iskra
