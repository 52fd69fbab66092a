// Lining up the columns of a table, in which a Russian letter is two bytes and one place.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace iskra {

/// In characters.
[[nodiscard]] std::size_t width_of(std::string_view text);

/// With blanks after it, if it is narrower than `width`.
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);

}  // namespace iskra
