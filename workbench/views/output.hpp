// What the program has printed and read.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

/// Of a longer output only the end is shown, after a row that says so.
inline constexpr std::size_t kShownOutputBytes = 32'768;
inline constexpr std::size_t kShownInputNumbers = 64;

struct OutputView {
    std::vector<std::string> rows{};  // Valid UTF-8.
    std::size_t size = 0;             // Of the whole output, in bytes.
    std::vector<Byte> input{};        // The latest numbers that the program has read.
    std::size_t input_count = 0;      // How many it has read in all.
};

/// Lines longer than `columns` characters are wrapped.
[[nodiscard]] OutputView output_view(const Session& session, int columns);

}  // namespace iskra::workbench
