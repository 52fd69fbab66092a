#include "workbench/text/characters.hpp"

#include <algorithm>
#include <bit>
#include <cctype>

#include "common/paths.hpp"
#include "common/text.hpp"

namespace iskra {
namespace {

char32_t from_windows_1251(unsigned char byte) {
    constexpr std::u32string_view kBelowAlphabet =
        U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
    static_assert(kBelowAlphabet.size() == 0x40);
    return byte >= 0xC0 ? U'А' + (byte - 0xC0U) : kBelowAlphabet[byte - 0x80];
}

}  // namespace

Character character_at(std::string_view line, int offset) {
    const auto first = static_cast<unsigned char>(line[offset]);
    if (first < 0x80) return {first, 1};
    const std::string_view sequence = line.substr(offset, std::countl_one(first));
    if (!is_valid_utf8(sequence)) return {from_windows_1251(first), 1};
    return {to_code_points(sequence).front(), length_of(sequence)};
}

int previous_offset(std::string_view line, int offset) {
    for (int bytes = 2; bytes <= std::min(4, offset); ++bytes) {
        if (character_at(line, offset - bytes).bytes == bytes) return offset - bytes;
    }
    return offset - 1;
}

int column_after(int column, char32_t code) {
    return code == '\t' ? (column / kIndentWidth + 1) * kIndentWidth : column + 1;
}

int column_at(std::string_view line, int offset) {
    int column = 0;
    for (int at = 0; at < std::min(offset, length_of(line));) {
        const Character character = character_at(line, at);
        column = column_after(column, character.code);
        at += character.bytes;
    }
    return column;
}

int offset_at(std::string_view line, int column) {
    int offset = 0;
    for (int left = 0; offset < length_of(line);) {
        const Character character = character_at(line, offset);
        const int right = column_after(left, character.code);
        if (column - left < right - column) break;
        left = right;
        offset += character.bytes;
    }
    return offset;
}

std::string shown_text(std::string_view bytes) {
    std::u32string codes;
    for (int offset = 0; offset < length_of(bytes);) {
        const Character character = character_at(bytes, offset);
        codes += character.code;
        offset += character.bytes;
    }
    return to_utf8(codes);
}

std::string title_of(const std::string& path) {
    return to_printable(shown_text(file_name_of(path)));
}

std::string as_sentence(std::string_view message) {
    std::u32string letters = to_code_points(shown_text(message));
    if (letters.empty() || letters.back() == U'.') return to_utf8(letters);
    char32_t& first = letters.front();
    if ((first >= U'a' && first <= U'z') || (first >= U'а' && first <= U'я')) first -= U'a' - U'A';
    return to_utf8(letters + U'.');
}

int indent_of(std::string_view line) {
    return static_cast<int>(std::min(line.find_first_not_of(" \t"), line.size()));
}

std::string_view trimmed(std::string_view line) {
    line.remove_prefix(indent_of(line));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool is_word_byte(char byte) {
    const auto value = static_cast<unsigned char>(byte);
    return value >= 0x80 || value == '_' || std::isalnum(value) != 0;
}

int start_of_word(std::string_view line, int offset) {
    while (offset > 0 && is_word_byte(line[offset - 1])) --offset;
    return offset;
}

int end_of_word(std::string_view line, int offset) {
    while (offset < length_of(line) && is_word_byte(line[offset])) ++offset;
    return offset;
}

char32_t lower_case(char32_t letter) {
    if (letter >= U'A' && letter <= U'Z') return letter + (U'a' - U'A');
    if (letter >= U'А' && letter <= U'Я') return letter + (U'а' - U'А');
    return letter >= U'Ѐ' && letter <= U'Џ' ? letter + (U'ё' - U'Ё') : letter;
}

std::string lower_case(std::string_view bytes) {
    std::u32string letters = to_code_points(shown_text(bytes));
    for (char32_t& letter : letters) letter = lower_case(letter);
    return to_utf8(letters);
}

}  // namespace iskra
