#include "desktop/text/line_matching.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

using Lines = std::span<const std::string_view>;
using Matches = std::vector<std::optional<int>>;

// Matches the longest common subsequence of two stretches that both start at line `start`.
void match_equal_lines(Lines before, Lines after, int start, Matches& matches) {
    constexpr std::size_t kLargestTable = 4'000'000;  // Far beyond any program that fits.
    if (before.size() * after.size() > kLargestTable) return;

    // common[i][j] is the length of the subsequence that before[i..] and after[j..] share.
    std::vector common(before.size() + 1, std::vector<std::uint16_t>(after.size() + 1));
    for (int i = length_of(before) - 1; i >= 0; --i) {
        for (int j = length_of(after) - 1; j >= 0; --j) {
            common[i][j] = before[i] == after[j]
                               ? static_cast<std::uint16_t>(common[i + 1][j + 1] + 1)
                               : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    for (int i = 0, j = 0; i < length_of(before) && j < length_of(after);) {
        if (before[i] == after[j]) {
            matches[start + j++] = start + i++;
        } else if (common[i + 1][j] >= common[i][j + 1]) {
            ++i;
        } else {
            ++j;
        }
    }
}

void match_edited_lines(int lines_before, Matches& matches) {
    int gap_before = 0;
    int gap_after = 0;
    for (int line = 0; line <= length_of(matches); ++line) {
        const std::optional<int> match = line < length_of(matches) ? matches[line] : lines_before;
        if (!match) continue;
        if (*match - gap_before == line - gap_after) {
            while (gap_after < line) matches[gap_after++] = gap_before++;
        }
        gap_before = *match + 1;
        gap_after = line + 1;
    }
}

}  // namespace

Matches match_lines(const std::vector<std::string_view>& before,
                    const std::vector<std::string_view>& after) {
    Matches matches(after.size());
    int start = 0;
    int end_before = length_of(before);
    int end_after = length_of(after);
    for (; start < std::min(end_before, end_after) && before[start] == after[start]; ++start) {
        matches[start] = start;
    }
    while (start < std::min(end_before, end_after) &&
           before[end_before - 1] == after[end_after - 1]) {
        matches[--end_after] = --end_before;
    }
    match_equal_lines(Lines(before).subspan(start, end_before - start),
                      Lines(after).subspan(start, end_after - start), start, matches);
    match_edited_lines(length_of(before), matches);
    return matches;
}

}  // namespace iskra::desktop
