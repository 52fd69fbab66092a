#include "workbench/help/meaning.hpp"

#include "workbench/text/characters.hpp"

namespace iskra::workbench::help {

std::string excerpt(std::string_view text, int most_characters) {
    constexpr std::string_view kBlanks = " \t\r\n";
    std::string kept;
    for (int at = 0, count = 0; at < length_of(text); ++count) {
        if (count == most_characters) return shown_text(kept) + "…";
        const std::size_t next = text.find_first_not_of(kBlanks, at);
        if (next == std::string_view::npos) break;
        if (static_cast<int>(next) > at && !kept.empty()) kept += ' ';
        const int bytes = character_at(text, static_cast<int>(next)).bytes;
        kept += text.substr(next, bytes);
        at = static_cast<int>(next) + bytes;
    }
    return shown_text(kept);
}

}  // namespace iskra::workbench::help
