#include "ognivo/quote.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace ognivo {

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n' || c == '\t') quoted += '\\';
        quoted += c == '\n' ? 'n' : c == '\t' ? 't' : c;
    }
    return iskra::to_printable(quoted) + '"';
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
