// The characters and columns of one line of raw bytes. The editor never converts a file: it shows
// UTF-8 as such, and any other byte as the Windows-1251 letter that it most likely is.
#pragma once

#include <string>
#include <string_view>

namespace iskra {

inline constexpr int kIndentWidth = 4;  // Also the distance between tab stops.

struct Character {
    char32_t code = 0;
    int bytes = 1;
};

/// Requires `offset < line.size()`.
[[nodiscard]] Character character_at(std::string_view line, int offset);

/// Where the character before `offset` starts. Requires `offset > 0`.
[[nodiscard]] int previous_offset(std::string_view line, int offset);

/// The column that follows a character standing in `column`. Columns count from 0.
[[nodiscard]] int column_after(int column, char32_t code);

[[nodiscard]] int column_at(std::string_view line, int offset);

/// The boundary between characters that is nearest to `column`.
[[nodiscard]] int offset_at(std::string_view line, int column);

/// `bytes` as the editor shows them, in UTF-8.
[[nodiscard]] std::string shown_text(std::string_view bytes);

/// The last part of a path, fit to be drawn.
[[nodiscard]] std::string title_of(const std::string& path);

/// A message of the libraries as a sentence: with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string_view message);

/// The bytes of spaces and tabs that `line` starts with.
[[nodiscard]] int indent_of(std::string_view line);

[[nodiscard]] std::string_view trimmed(std::string_view line);

/// A letter, a digit or `_`; every byte beyond ASCII counts as part of a letter.
[[nodiscard]] bool is_word_byte(char byte);

/// The ends of the word that `offset` is in or touches; `offset` itself if there is none.
[[nodiscard]] int start_of_word(std::string_view line, int offset);
[[nodiscard]] int end_of_word(std::string_view line, int offset);

/// Of Latin letters without accents, and of Cyrillic ones. A text comes back as it is shown.
[[nodiscard]] char32_t lower_case(char32_t letter);
[[nodiscard]] std::string lower_case(std::string_view bytes);

template <typename Container>
[[nodiscard]] int length_of(const Container& container) {
    return static_cast<int>(container.size());
}

}  // namespace iskra
