#include "desktop/text/search.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

struct Letters {
    std::u32string codes{};
    std::vector<int> offsets{};  // Of each, and of the end.
};

Letters letters_of(std::string_view line, bool keeps_case) {
    Letters letters;
    for (int offset = 0; offset < length_of(line);) {
        const auto [code, bytes] = character_at(line, offset);
        letters.codes += keeps_case ? code : lower_case(code);
        letters.offsets.push_back(offset);
        offset += bytes;
    }
    letters.offsets.push_back(length_of(line));
    return letters;
}

bool splits_word(std::string_view line, int offset) {
    return offset > 0 && offset < length_of(line) && is_word_byte(line[offset - 1]) &&
           is_word_byte(line[offset]);
}

std::vector<Selection> matches_in_rows(const TextBuffer& text, int first, int end,
                                       const Query& query) {
    std::vector<Selection> matches;
    const std::u32string wanted = letters_of(query.text, query.matches_case).codes;
    for (int row = first; row < end && !wanted.empty(); ++row) {
        const std::string_view line = text.line(row);
        if (line.size() < wanted.size()) continue;
        const auto [codes, offsets] = letters_of(line, query.matches_case);
        for (std::size_t at = 0; (at = codes.find(wanted, at)) != std::u32string::npos;) {
            const int from = offsets[at];
            const int to = offsets[at + wanted.size()];
            const bool counts =
                !query.is_whole_word || !(splits_word(line, from) || splits_word(line, to));
            if (counts) matches.push_back({{row, from}, {row, to}});
            at += counts ? wanted.size() : 1;
        }
    }
    return matches;
}

}  // namespace

std::vector<Selection> matches_in_row(const TextBuffer& text, int row, const Query& query) {
    return matches_in_rows(text, row, row + 1, query);
}

std::vector<Selection> matches_in(const TextBuffer& text, const Query& query) {
    return matches_in_rows(text, 0, text.rows(), query);
}

std::optional<int> replace_all(TextBuffer& text, const Query& query, std::string_view replacement) {
    const std::vector<Selection> matches = matches_in(text, query);
    if (matches.empty()) return 0;
    const std::size_t size = text.contents().size();
    std::size_t new_size = size + matches.size() * replacement.size();
    for (const auto& [from, to] : matches) new_size -= to.offset - from.offset;
    if (new_size > std::max(size, limits::kSourceBytes)) return std::nullopt;

    const Position first = matches.front().start();
    std::vector<std::string> lines;
    auto match = matches.begin();
    for (int row = first.row; match != matches.end(); ++row) {
        std::string& line = lines.emplace_back();
        int copied = 0;
        for (; match != matches.end() && match->start().row == row; ++match) {
            line.append(text.line(row).substr(copied, match->start().offset - copied));
            line.append(replacement);
            copied = match->end().offset;
        }
        line.append(text.line(row).substr(copied));
    }
    text.rewrite_rows(first.row, lines);
    text.select(first, {first.row, first.offset + length_of(replacement)});
    return length_of(matches);
}

}  // namespace iskra::desktop
