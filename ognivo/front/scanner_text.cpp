// The scanner's part that reads strings and f-strings.

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "ognivo/front/scanner.hpp"

namespace ognivo::front {

using iskra::say;

void Scanner::scan_string(const Position& start, std::string_view prefix) {
    const auto has_prefix = [&](char c) { return prefix.find(c) != std::string_view::npos; };
    const std::string quote(looking_at(std::string(3, peek())) ? 3 : 1, peek());
    advance();
    start_prose();
    advance(quote.size() - 1);

    const std::size_t closing = find_closing(quote);
    if (closing >= end_ || text_[closing] == '\n')
        return scan_unclosed_string(start, prefix, quote, closing);
    if (has_prefix('b')) {
        advance(closing - here_.index + quote.size());
        start_code();
        return reject(start, say("byte strings are not part of Ognivo"), say("remove the 'b'"));
    }

    const std::size_t outer_end = std::exchange(end_, closing);
    std::string text;
    if (has_prefix('f')) {
        add(Token::Kind::FormatStart, start, std::string(text_from(start)));
        scan_format(has_prefix('r'));
    } else {
        text = scan_characters(has_prefix('r'), false);
    }
    end_ = outer_end;

    const Position last = here_;
    advance(quote.size());
    start_code();
    if (has_prefix('f')) {
        add(Token::Kind::FormatEnd, last, quote);
    } else {
        add(Token::Kind::Text, start, std::move(text));
    }
}

void Scanner::scan_unclosed_string(const Position& start, std::string_view prefix,
                                   std::string_view quote, std::size_t end) {
    const Position inside = here_;
    advance(end - here_.index);
    reject(start, say("this text has no closing quote"), say("end it with {quote}", quote));
    if (manner_ == Manner::Strict || prefix.find('f') == std::string_view::npos) return;

    // An f-string that is still being typed has code in its braces all the same.
    here_ = inside;
    const std::size_t outer_end = std::exchange(end_, end);
    scan_format(prefix.find('r') != std::string_view::npos);
    end_ = outer_end;
}

// Where the closing quote is or, failing that, where the search for it ends.
std::size_t Scanner::find_closing(std::string_view quote) const {
    std::size_t index = here_.index;
    while (index < end_ && text_.compare(index, quote.size(), quote) != 0) {
        if (text_[index] == '\n' && quote.size() == 1) break;
        index += text_[index] == '\\' ? 2 : 1;
    }
    return std::min(index, end_);
}

// Up to the end of the string or, in an f-string, to a brace that is not doubled.
std::string Scanner::scan_characters(bool is_raw, bool is_format) {
    std::string text;
    while (!at_end()) {
        const char c = peek();
        if (c == '\\' && !is_raw) {
            text += scan_escape();
            continue;
        }
        if (is_format && (c == '{' || c == '}')) {
            if (peek(1) != c) break;
            advance();
        }
        text += c;
        advance();
    }
    return text;
}

std::string Scanner::scan_escape() {
    constexpr std::string_view kLetters = "abfnrtv\\'\"";
    constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\'\"";

    const Position start = here_;
    advance();
    const char c = peek();
    if (digit_value(c) < 8) return scan_character_code(start, 8, 3);
    if (const std::size_t letter = kLetters.find(c); letter != std::string_view::npos) {
        advance();
        return {kMeanings[letter]};
    }
    if (std::string_view("\nxuUN").find(c) == std::string_view::npos) return "\\";
    advance();
    switch (c) {
        case 'x': return scan_character_code(start, 16, 2);
        case 'u': return scan_character_code(start, 16, 4);
        case 'U': return scan_character_code(start, 16, 8);
        case 'N':
            reject(start, say("characters by name are not part of Ognivo"),
                   say("type the character itself"));
            return {};
        default: return {};  // The text goes on from the next line.
    }
}

std::string Scanner::scan_character_code(const Position& start, int base, int digits) {
    char32_t code = 0;
    for (; digits > 0 && digit_value(peek()) < base; --digits) {
        code = code * base + digit_value(peek());
        advance();
    }
    const bool is_cut_short = base == 16 && digits > 0;
    const bool is_surrogate = code >= 0xD800 && code < 0xE000;
    if (is_cut_short || is_surrogate || code > 0x10FFFF) {
        reject(start, say("'{escape}' is not the code of a character", text_from(start)),
               say("a backslash itself is written twice: \\\\"));
        return {};
    }
    return iskra::to_utf8(std::u32string(1, code));
}

void Scanner::scan_format(bool is_raw) {
    while (!at_end()) {
        const Position start = here_;
        std::string text = scan_characters(is_raw, true);
        if (!text.empty()) add(Token::Kind::Text, start, std::move(text));
        if (peek() == '{') {
            scan_field();
        } else if (peek() == '}') {
            const Position brace = here_;
            advance();
            reject(brace, say("this '{bracket}' closes nothing", '}'),
                   say("a brace itself is written twice: }}}}"));
        }
    }
}

// After a field's value: `=` and `:` are each followed by a Text, of what it stands for.
void Scanner::scan_field_ending(const Position& value_start) {
    if (tokens_.back().is("=")) {
        const Position spaces = here_;
        while (peek() == ' ') advance();
        add(Token::Kind::Text, spaces, std::string(text_from(value_start)));
    }
    if (peek() != ':') return;
    const Position colon = here_;
    advance();
    add(Token::Kind::Symbol, colon, ":");
    start_prose();
    const Position format = here_;
    for (int open = 0; !at_end() && (peek() != '}' || open-- > 0); advance()) {
        if (peek() == '{') ++open;
    }
    add(Token::Kind::Text, format, std::string(text_from(format)));
}

// `{ expression }`. Whatever else Python allows in it is left for the parser to name.
void Scanner::scan_field() {
    const Position start = here_;
    const std::size_t first_token = tokens_.size();
    scan_symbol();
    start_code();
    const Position value_start = here_;
    for (int open = 0; !at_end() && peek() != '}' && peek() != '#' && peek() != '\\';) {
        if (peek() == '(' || peek() == '[') ++open;
        if (peek() == ')' || peek() == ']') --open;
        if (open == 0 && (peek() == ':' || tokens_.back().is("="))) {
            scan_field_ending(value_start);
        } else if (peek() == '\n') {
            advance();
        } else {
            scan_token();
        }
    }
    if (tokens_.back().is("=")) scan_field_ending(value_start);
    if (peek() == '}') {
        scan_symbol();
        return start_prose();
    }
    if (manner_ == Manner::Lenient) {
        tokens_[first_token].kind = Token::Kind::Invalid;
        if (!at_end()) start_prose();
        return;
    }

    tokens_.resize(first_token);
    advance(end_ - here_.index);
    reject(start, say("this '{{' is not closed"),
           say("a value is shown with {{x}}; a brace itself is written twice: {{{{"));
}

}  // namespace ognivo::front
