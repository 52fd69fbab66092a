// A program's output, broken into the rows that the window shows.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace iskra::workbench {

/// Of a longer output only the end is shown, after a row that says so.
inline constexpr std::size_t kShownOutputBytes = 32'768;

/// Valid UTF-8, with lines longer than `columns` characters wrapped.
[[nodiscard]] std::vector<std::string> output_rows(std::string_view output, int columns);

}  // namespace iskra::workbench
