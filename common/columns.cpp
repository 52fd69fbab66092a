#include "common/columns.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace iskra {

std::size_t width_of(std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    return is_ascii ? text.size() : to_code_points(text).size();
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text).append(width - std::min(width, width_of(text)), ' ');
}

}  // namespace iskra
