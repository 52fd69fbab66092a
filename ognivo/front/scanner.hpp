// The first half of the lexer: cuts text into tokens, without regard to indentation or brackets.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/diagnostic.hpp"
#include "ognivo/front/manner.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

class Scanner {
public:
    Scanner(const iskra::SourceFile& source, Manner manner, iskra::Diagnostics& diagnostics);

    /// Every line that has tokens and is not continued by `\` ends in a Newline.  Stops soon after
    /// the limit on tokens.
    [[nodiscard]] Scanned scan() &&;

private:
    struct Position {
        std::size_t index = 0;
        int line = 1;
        std::size_t line_start = 0;
    };

    // scanner.cpp
    [[nodiscard]] bool at_end() const { return here_.index >= end_; }
    [[nodiscard]] char peek(std::size_t ahead = 0) const;
    [[nodiscard]] bool looking_at(std::string_view text) const;
    [[nodiscard]] char32_t character() const;
    void advance_character();
    void advance(std::size_t count = 1);
    [[nodiscard]] std::string_view text_from(const Position& start) const;
    [[nodiscard]] iskra::Span span_from(const Position& start) const;
    void add(Token::Kind kind, const Position& start, std::string text = {}, int number = 0);
    void reject(const Position& start, iskra::Message message, iskra::Message hint);
    [[nodiscard]] bool line_has_tokens() const;
    void start_zone(bool is_code);
    void start_code() { start_zone(true); }
    void start_prose() { start_zone(false); }

    void skip_rest_of_line();
    void scan_token();
    void scan_continuation();
    void scan_word();
    [[nodiscard]] bool keyword_follows_digits(const Position& start) const;
    [[nodiscard]] bool is_a_pause() const;
    void scan_number();
    void scan_symbol();

    // scanner_text.cpp
    void scan_string(const Position& start, std::string_view prefix);
    void scan_unclosed_string(const Position& start, std::string_view prefix,
                              std::string_view quote, std::size_t end);
    [[nodiscard]] std::size_t find_closing(std::string_view quote) const;
    [[nodiscard]] std::string scan_characters(bool is_raw, bool is_format);
    [[nodiscard]] std::string scan_escape();
    [[nodiscard]] std::string scan_character_code(const Position& start, int base, int digits);
    void scan_format(bool is_raw);
    void scan_field();
    void scan_field_ending(const Position& value_start);

    Manner manner_;
    iskra::Diagnostics& diagnostics_;
    std::string text_;  // With '\n' after every line.
    Position here_;
    std::size_t end_ = 0;  // Of the text, or of the inside of the string that is being scanned.
    Tokens tokens_;
    std::vector<Zone> zones_;
    std::map<std::string, std::string> foreign_names_;  // Those reported, and what each meant.
};

/// 0 to 15 for a hexadecimal digit, and more for any other character.
[[nodiscard]] int digit_value(char c);

}  // namespace ognivo::front
