#include "assembler/spelling.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace iskra::assembler {
namespace {

char to_upper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

// The word as it looks, whichever alphabet it was typed in.
std::string as_latin(std::string_view word) {
    std::u32string letters = to_code_points(word);
    for (char32_t& letter : letters) letter = latin_twin(letter);
    return to_utf8(letters);
}

// `word` and `meant` look the same.
Message alphabet_hint(std::string_view word, std::string_view meant) {
    const std::u32string typed = to_code_points(word);
    const std::u32string wanted = to_code_points(meant);
    const auto is_latin = [](char32_t letter) { return letter < 0x80; };
    std::size_t i = 0;
    while (i < typed.size() && is_latin(typed[i]) == is_latin(wanted[i])) ++i;
    if (i == typed.size()) return did_you_mean(meant);
    const std::string letter = to_utf8(typed.substr(i, 1));
    if (is_latin(typed[i])) {
        return say(
            "the letter '{letter}' here is Latin, but in '{name}' it is Cyrillic: check the "
            "keyboard layout",
            letter, shortened(meant));
    }
    return say(
        "the letter '{letter}' here is Cyrillic, but in '{name}' it is Latin: check the keyboard "
        "layout",
        letter, shortened(meant));
}

}  // namespace

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_upper, to_upper);
}

std::string shortened(std::string_view word) {
    constexpr std::size_t kLongest = 100;
    if (word.size() <= kLongest) return std::string(word);
    return to_valid_utf8(word.substr(0, kLongest)) + "...";
}

Message did_you_mean(std::string_view word) {
    return say("did you mean '{name}'?", shortened(word));
}

Message lookalike_hint(std::string_view word, std::span<const std::string> known) {
    const std::string latin = as_latin(shortened(word));
    for (const std::string& candidate : known) {
        if (candidate != word && equal_ignoring_case(latin, as_latin(candidate))) {
            return alphabet_hint(shortened(word), candidate);
        }
    }
    return {};
}

Message spelling_hint(std::string_view word, std::span<const std::string> known) {
    const std::string nearest = nearest_word(word, known);
    return nearest.empty() ? Message() : did_you_mean(nearest);
}

}  // namespace iskra::assembler
