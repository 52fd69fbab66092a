#include "ognivo/front/foreign_characters.hpp"

#include <array>
#include <cstdint>

#include "common/text.hpp"

namespace ognivo::front {
namespace {

using iskra::phrase;
using iskra::say;

constexpr char32_t kNotUtf8 = 0xFFFD;

struct Advice {
    std::u32string_view characters;
    iskra::Phrase hint;
};

constexpr std::u32string_view kQuotes = U"“”„«»‘’`";

constexpr std::array kAdvice{
    Advice{kQuotes, phrase("put text in straight quotes: \"like this\"")},
    Advice{U"–—−‐‑", phrase("write the minus sign as '-'")},
    Advice{U"×·", phrase("multiply with '*'")},
    Advice{U"÷", phrase("divide with '//'")},
    Advice{U"≤", phrase("write '<='")},
    Advice{U"≥", phrase("write '>='")},
    Advice{U"≠", phrase("write '!='")},
    Advice{U"…", phrase("write three full stops: '...'")},
    Advice{U"№", phrase("a comment starts with '#'")},
    Advice{U"?", phrase("to choose between two values, write 'a if condition else b'")},
};

constexpr std::u32string_view kInvisible = U"\u00A0\u00AD\u2009\u200B\u202F\u3000\uFEFF";

std::string text_of(char32_t character) {
    return iskra::to_utf8(std::u32string(1, character));
}

}  // namespace

bool is_foreign_letter(char32_t character) {
    const bool in_alphabets = character >= 0xC0 && character < 0x2000;
    const bool in_east_asian_scripts = character >= 0x3040 && character < 0xD800;
    return (in_alphabets && character != U'×' && character != U'÷') || in_east_asian_scripts ||
           character == kNotUtf8;
}

bool starts_prose(char32_t character) {
    return character == U'№' || kQuotes.find(character) != std::u32string_view::npos;
}

std::string report_foreign_name(std::string_view name, iskra::Span span,
                                iskra::Diagnostics& diagnostics) {
    std::u32string latin = iskra::to_code_points(name);
    iskra::Message hint;
    for (char32_t& letter : latin) {
        if (letter < 0x80) continue;
        const char32_t twin = iskra::latin_twin(letter);
        if (twin == letter) {
            hint = {};
            break;
        }
        if (hint.empty()) {
            hint = say("this '{letter}' is Cyrillic, and only looks like the Latin '{twin}'",
                       text_of(letter), text_of(twin));
        }
        letter = twin;
    }

    std::string meant = hint.empty() ? std::string(name) : iskra::to_utf8(latin);
    diagnostics.error(
        span, say("the name '{name}' has letters that are not Latin", name),
        hint.empty()
            ? say("a name is made of the letters a-z and A-Z, digits and '_'")
            : iskra::lines_of({hint, say("switch the keyboard layout and type '{name}'", meant)}));
    return meant;
}

void report_stray_character(char32_t character, iskra::Span span, iskra::Diagnostics& diagnostics) {
    if (character < ' ' || kInvisible.find(character) != std::u32string_view::npos) {
        diagnostics.error(span,
                          say("there is an invisible character here (U+{code:04X})",
                              static_cast<std::uint32_t>(character)),
                          say("delete it, or type an ordinary space in its place"));
        return;
    }
    iskra::Phrase hint = phrase("it may stand only in a comment or in quoted text");
    for (const Advice& advice : kAdvice) {
        if (advice.characters.find(character) != std::u32string_view::npos) hint = advice.hint;
    }
    diagnostics.error(
        span, say("the character '{character}' means nothing here", text_of(character)), hint);
}

}  // namespace ognivo::front
