// What the program has printed and read.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

/// Of a longer run only the end is shown, after a row that says so.
inline constexpr std::size_t kShownOutputBytes = 32'768;
inline constexpr std::size_t kShownInputNumbers = 1'024;

/// As on a terminal, a number that the program reads is echoed where it was read, and ends its row.
struct OutputRow {
    std::string printed{};  // Valid UTF-8.
    std::string read{};     // The number that follows, or empty.

    bool operator==(const OutputRow&) const = default;
};

struct OutputView {
    std::vector<OutputRow> rows{};
    std::size_t size = 0;         // Of the whole output, in bytes.
    std::size_t input_count = 0;  // How many numbers have been read in all.
};

/// Lines longer than `columns` characters are wrapped.
[[nodiscard]] OutputView output_view(const Session& session, int columns);

/// All that the run was given and all that was typed, read or not.
[[nodiscard]] std::vector<Byte> input_view(const Session& session);

}  // namespace iskra::workbench
