// Which line of a new text is which line of the old one, after a change made elsewhere.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace iskra::desktop {

/// For each line of `after`, its index in `before`, or nothing if it is new. Equal lines match in
/// order. Where as many lines came as went between two matches, they count as edited in place.
[[nodiscard]] std::vector<std::optional<int>> match_lines(
    const std::vector<std::string_view>& before, const std::vector<std::string_view>& after);

}  // namespace iskra::desktop
