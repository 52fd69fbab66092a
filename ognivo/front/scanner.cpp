#include "ognivo/front/scanner.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "ognivo/front/foreign_characters.hpp"
#include "ognivo/front/keywords.hpp"
#include "ognivo/integers.hpp"

namespace ognivo::front {
namespace {

using iskra::say;

// The longest come first. Some are not Python's, but are worth a hint.
constexpr auto kSymbols = std::to_array<std::string_view>(
    {"...", "//=", "<<=", ">>=", "**=", "//", "<<", ">>", "**", "<=", ">=", "==", "!=",
     "+=",  "-=",  "*=",  "/=",  "%=",  "&=", "|=", "^=", "->", ":=", "&&", "||", "<>",
     "=<",  "=>",  "+",   "-",   "*",   "/",  "%",  "&",  "|",  "^",  "~",  "<",  ">",
     "=",   "(",   ")",   "[",   "]",   "{",  "}",  ",",  ":",  ";",  ".",  "@",  "!"});

constexpr auto kStringPrefixes =
    std::to_array<std::string_view>({"r", "u", "f", "b", "fr", "rf", "br", "rb"});

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool is_word_character(char c) {
    return is_digit(c) || c == '_' || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
}

bool is_quote(char c) {
    return c == '"' || c == '\'';
}

// One '_' may stand before any digit.
std::optional<int> value_of(std::string_view digits, int base) {
    if (digits.empty() || digits.ends_with('_') || digits.find("__") != std::string_view::npos) {
        return std::nullopt;
    }
    Integer value = 0;
    for (const char c : digits) {
        if (c == '_') continue;
        if (digit_value(c) >= base) return std::nullopt;
        value = bounded(value * base + digit_value(c));
    }
    return static_cast<int>(value);
}

int base_of(std::string_view number) {
    if (number.size() < 2 || number[0] != '0') return 10;
    switch (to_lower(number[1])) {
        case 'x': return 16;
        case 'o': return 8;
        case 'b': return 2;
        default: return 10;
    }
}

}  // namespace

int digit_value(char c) {
    return static_cast<int>(
        std::min<std::size_t>(std::string_view("0123456789abcdef").find(to_lower(c)), 16));
}

Scanner::Scanner(const iskra::SourceFile& source, Manner manner, iskra::Diagnostics& diagnostics)
    : manner_(manner), diagnostics_(diagnostics) {
    for (int line = 1; line <= source.line_count(); ++line) {
        text_ += source.line(line);
        text_ += '\n';
    }
    end_ = text_.size();
}

Scanned Scanner::scan() && {
    while (!at_end() && !gives_up(manner_, diagnostics_) &&
           tokens_.size() <= iskra::limits::kTokens)
        scan_token();
    if (line_has_tokens()) tokens_.push_back({Token::Kind::Newline, tokens_.back().span});
    return {std::move(tokens_), std::move(zones_)};
}

char Scanner::peek(std::size_t ahead) const {
    return here_.index + ahead < end_ ? text_[here_.index + ahead] : '\0';
}

bool Scanner::looking_at(std::string_view text) const {
    return peek() == text[0] && here_.index + text.size() <= end_ &&
           text_.compare(here_.index, text.size(), text) == 0;
}

// U+FFFD for a byte that is not UTF-8.
char32_t Scanner::character() const {
    if (static_cast<unsigned char>(peek()) < 0x80) return peek();
    return iskra::to_code_points(std::string_view(text_).substr(here_.index, 4))[0];
}

void Scanner::advance_character() {
    const std::string bytes = iskra::to_utf8(std::u32string(1, character()));
    advance(looking_at(bytes) ? bytes.size() : 1);
}

void Scanner::advance(std::size_t count) {
    for (; count > 0 && !at_end(); --count) {
        if (text_[here_.index++] == '\n') {
            ++here_.line;
            here_.line_start = here_.index;
        }
    }
}

std::string_view Scanner::text_from(const Position& start) const {
    return std::string_view(text_).substr(start.index, here_.index - start.index);
}

iskra::Span Scanner::span_from(const Position& start) const {
    const std::string_view text = text_from(start);
    return {.line = start.line,
            .offset = static_cast<int>(start.index - start.line_start),
            .length = static_cast<int>(std::min(text.size(), text.find('\n')))};
}

void Scanner::add(Token::Kind kind, const Position& start, std::string text, int number) {
    tokens_.push_back({kind, span_from(start), std::move(text), number});
}

void Scanner::reject(const Position& start, iskra::Message message, iskra::Message hint) {
    diagnostics_.error(span_from(start), std::move(message), std::move(hint));
    add(Token::Kind::Invalid, start);
}

bool Scanner::line_has_tokens() const {
    return !tokens_.empty() && tokens_.back().kind != Token::Kind::Newline;
}

void Scanner::start_zone(bool is_code) {
    if (is_code == (zones_.empty() || zones_.back().is_code)) return;
    zones_.push_back({start_of(span_from(here_)), is_code});
}

void Scanner::skip_rest_of_line() {
    start_prose();
    while (!at_end() && peek() != '\n') advance();
}

void Scanner::scan_token() {
    const Position start = here_;
    const char c = peek();
    if (c == ' ' || c == '\t' || c == '\f') {
        advance();
    } else if (c == '#') {
        advance();
        skip_rest_of_line();
    } else if (c == '\n') {
        if (line_has_tokens()) add(Token::Kind::Newline, start);
        advance();
        start_code();
    } else if (c == '\\') {
        scan_continuation();
    } else if (is_quote(c)) {
        scan_string(start, "");
    } else if (is_digit(c) || (c == '.' && is_digit(peek(1)))) {
        scan_number();
    } else if (is_word_character(c) || is_foreign_letter(character())) {
        scan_word();
    } else {
        scan_symbol();
    }
}

void Scanner::scan_continuation() {
    const Position start = here_;
    advance();
    if (peek() == '\n' && here_.index + 1 < end_ && line_has_tokens()) {
        advance();
        return;
    }
    reject(start,
           say("'\\' must be the last character of a line, between two parts of a statement"),
           say("to continue on the next line, remove whatever follows it, spaces too\n"
               "to divide, write '//'"));
}

void Scanner::scan_word() {
    const Position start = here_;
    bool is_latin = true;
    while (is_word_character(peek()) || is_foreign_letter(character())) {
        is_latin = is_latin && is_word_character(peek());
        advance_character();
    }

    std::string word(text_from(start));
    if (is_quote(peek())) {
        std::string prefix = word;
        std::ranges::transform(prefix, prefix.begin(), to_lower);
        if (std::ranges::count(kStringPrefixes, prefix) > 0) return scan_string(start, prefix);
    }
    if (!is_latin) {
        std::string& meant = foreign_names_[word];
        if (meant.empty()) meant = report_foreign_name(word, span_from(start), diagnostics_);
        word = meant;
    }
    // Every instruction carries its function's name, so an endless one would fill the memory.
    if (word.size() > iskra::limits::kNameLength) {
        diagnostics_.error(
            span_from(start),
            iskra::say_plural("this name is longer than the limit of {count} character",
                              "this name is longer than the limit of {count} characters",
                              iskra::limits::kNameLength));
        word.resize(iskra::limits::kNameLength);
    }
    const Token::Kind kind = is_keyword(word) ? Token::Kind::Keyword : Token::Kind::Name;
    add(kind, start, std::move(word));
}

// Python lets a number touch these words: `1if x else 2`.
bool Scanner::keyword_follows_digits(const Position& start) const {
    const auto follows = [&](std::string_view word) {
        return looking_at(word) && !is_word_character(peek(word.size()));
    };
    return (follows("if") || follows("else") || follows("and") || follows("or")) &&
           is_digit(text_from(start).back());
}

// Whether the next token is the argument of Python's `sleep`, or of `frame` taken for it.
bool Scanner::is_a_pause() const {
    if (tokens_.size() < 2 || !tokens_.back().is("(")) return false;
    const std::string& function = tokens_[tokens_.size() - 2].text;
    return function == "sleep" || function == "frame";
}

void Scanner::scan_number() {
    const Position start = here_;
    while ((is_word_character(peek()) || peek() == '.') && !keyword_follows_digits(start))
        advance();
    const std::string text(text_from(start));
    const int base = base_of(text);
    const std::optional<int> value = value_of(base == 10 ? text : text.substr(2), base);
    const bool is_float = base == 10 && !value &&
                          text.find_first_not_of("0123456789_.eEjJ") == std::string::npos &&
                          text.find_first_of(".eEjJ") != std::string::npos;
    if (is_float) {
        reject(start,
               to_lower(text.back()) == 'j' ? say("complex numbers are not part of Ognivo")
                                            : say("floating-point numbers are not part of Ognivo"),
               is_a_pause()
                   ? say("frame(n) shows the screen for n/60 s, so frame(30) waits half a second")
                   : say("count in whole numbers: in hundredths, say, or with // and %"));
    } else if (!value) {
        reject(start, say("'{word}' is neither a number nor a name", text),
               base == 10
                   ? say("a name cannot start with a digit, and multiplying needs a '*': 2 * x")
                   : say("numbers look like 42, 0x2A, 0b101010 or 0o52"));
    } else if (base == 10 && text[0] == '0' && *value != 0) {
        reject(start, say("a decimal number cannot start with 0"),
               say("write {number}; a binary number starts with 0b",
                   text.substr(text.find_first_not_of("0_"))));
    } else {
        add(Token::Kind::Number, start, text, *value);
    }
}

void Scanner::scan_symbol() {
    const Position start = here_;
    for (const std::string_view symbol : kSymbols) {
        if (looking_at(symbol)) {
            advance(symbol.size());
            add(Token::Kind::Symbol, start, std::string(symbol));
            return;
        }
    }
    const char32_t stray = character();
    advance_character();
    report_stray_character(stray, span_from(start), diagnostics_);
    add(Token::Kind::Invalid, start);

    // In a comment or in text, every word would be another error.
    if (starts_prose(stray)) skip_rest_of_line();
}

}  // namespace ognivo::front
