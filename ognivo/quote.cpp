#include "ognivo/quote.hpp"

#include <algorithm>

#include "common/memory_map.hpp"
#include "common/text.hpp"

namespace ognivo {

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    std::size_t shown = std::min<std::size_t>(text.size(), iskra::kRamSize);
    while (shown > 0 && shown < text.size() && (text[shown] & 0xC0) == 0x80) --shown;  // In UTF-8.
    for (const char c : text.substr(0, shown)) {
        if (c == '"' || c == '\\' || c == '\n' || c == '\t') quoted += '\\';
        quoted += c == '\n' ? 'n' : c == '\t' ? 't' : c;
    }
    quoted = iskra::to_printable(quoted) + '"';
    return shown == text.size() ? quoted
                                : quoted + "... (" + std::to_string(text.size()) + " bytes)";
}

std::string quote_line(iskra::SourceLine line, const iskra::Sources& sources) {
    constexpr std::size_t kMostCharacters = 100;
    constexpr std::size_t kMostBytes = 4 * (kMostCharacters + 1);
    std::string_view text = sources[line.file].line(line.line);
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    std::u32string characters = iskra::to_code_points(text.substr(0, kMostBytes));
    if (characters.size() > kMostCharacters) {
        characters = characters.substr(0, kMostCharacters) + U"...";
    }
    return std::to_string(line.line) + ": " + iskra::to_printable(iskra::to_utf8(characters));
}

}  // namespace ognivo
