#include "assembler/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "assembler/habits/notation.hpp"
#include "assembler/reporter.hpp"
#include "assembler/spelling.hpp"
#include "common/text.hpp"

namespace iskra::assembler {
namespace {

using namespace std::string_view_literals;

// Besides the usual ones: what pasting from a web page or joining files leaves behind.
constexpr std::array kBlanks{" "sv,      "\t"sv,     "\f"sv,     "\x1A"sv,
                             "\u00A0"sv, "\u202F"sv, "\u200B"sv, "\uFEFF"sv};

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// The length of the Latin or Cyrillic letter that `text` starts with, or 0.
std::size_t letter_length(std::string_view text) {
    if (text.empty()) return 0;
    const char c = text[0];
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_') return 1;
    const bool is_cyrillic = to_byte(c) >= 0xD0 && to_byte(c) <= 0xD3;
    return is_cyrillic && is_valid_utf8(text.substr(0, 2)) ? 2 : 0;
}

// The length of the run of letters and digits that `text` starts with.
std::size_t word_length(std::string_view text) {
    std::size_t end = 0;
    while (end < text.size()) {
        const std::size_t step = is_digit(text[end]) ? 1 : letter_length(text.substr(end));
        if (step == 0) break;
        end += step;
    }
    return end;
}

std::int64_t value_of_number(const Token& token) {
    std::string digits(token.text);
    std::erase(digits, '_');
    const std::string_view prefix = token.text.substr(0, 2);
    const int base = equal_ignoring_case(prefix, "0x")   ? 16
                     : equal_ignoring_case(prefix, "0o") ? 8
                     : equal_ignoring_case(prefix, "0b") ? 2
                                                         : 10;
    if (base != 10) digits.erase(0, 2);

    std::int64_t value = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value, base);
    if (error == std::errc::result_out_of_range) {
        fail(token.span, say("this number is too big: the limit is 64 bits with the sign"));
    }
    if (error != std::errc{} || end != last) {
        Message hint = to_code_points(token.text).size() < token.text.size()
                           ? say("it has a Cyrillic letter in it: check the keyboard layout")
                           : habits::hint_for_number(token.text);
        if (hint.empty()) {
            hint = say("write numbers like 10, 0x0A or 0b1010; a name cannot start with a digit");
        }
        fail(token.span, say("'{text}' is not a number", shortened(token.text)), hint);
    }
    return value;
}

std::int64_t value_of_character(const Token& token) {
    const std::string bytes = contents_of(token);
    if (bytes.size() != 1) {
        fail(token.span, say("single quotes hold one byte, and here are {count}", bytes.size()),
             say("text, and letters outside ASCII, go in double quotes: .byte \"да\""));
    }
    return to_byte(bytes[0]);
}

class Lexer {
public:
    Lexer(std::string_view text, SourceLine place) : text_(text), place_(place) {}

    // Skips blanks, and says whether a token follows them.
    bool find_token() {
        const auto comes_next = [&](std::string_view blank) { return rest().starts_with(blank); };
        while (true) {
            const auto blank = std::ranges::find_if(kBlanks, comes_next);
            if (blank == kBlanks.end()) return !rest().empty() && rest()[0] != ';';
            offset_ += blank->size();
        }
    }

    Token take_token() {
        const std::string_view text = rest();
        if (letter_length(text) > 0) return take(Token::Kind::Name, word_length(text));
        if (text[0] == '.' && word_length(text.substr(1)) > 0) {
            return take(Token::Kind::DotName, 1 + word_length(text.substr(1)));
        }
        if (is_digit(text[0])) return take_number();
        if (text.starts_with(R"(""")")) {
            fail(span(3), say("there are no triple quotes"),
                 say("a comment starts with ';', on each line"));
        }
        if (text[0] == '"' || text[0] == '\'') return take_quoted();
        if (text.starts_with("<<") || text.starts_with(">>")) return take(Token::Kind::Sign, 2);
        if (text.starts_with("//")) {
            fail(span(2), say("unexpected '{text}'", "//"),
                 say("a comment starts with ';', and division is '/'"));
        }
        if (text[0] == '$' && word_length(text.substr(1)) > 0) {
            fail(span(1), say("'$' is this statement's address, and cannot start a word"),
                 hint_for_stray('$'));
        }
        if (",:=[]()+-*/%&|^~$"sv.find(text[0]) == std::string_view::npos) reject_character();
        return take(Token::Kind::Sign, 1);
    }

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }

    [[nodiscard]] Span span(std::size_t length) const {
        return {place_.file, place_.line, static_cast<int>(offset_), static_cast<int>(length)};
    }

    Token take(Token::Kind kind, std::size_t length) {
        const Token token{.kind = kind, .text = rest().substr(0, length), .span = span(length)};
        offset_ += length;
        return token;
    }

    Token take_number() {
        Token token = take(Token::Kind::Number, word_length(rest()));
        token.value = value_of_number(token);
        return token;
    }

    Token take_quoted() {
        const std::string_view text = rest();
        std::size_t end = 1;
        while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
        if (end >= text.size()) fail(span(text.size()), say("the closing quote is missing"));

        Token token = take(Token::Kind::String, end + 1);
        if (!is_valid_utf8(token.text)) {
            fail(token.span, say("this text is not UTF-8"), say("save the file as UTF-8"));
        }
        if (text[0] == '\'') {
            token.kind = Token::Kind::Number;
            token.value = value_of_character(token);
        }
        return token;
    }

    [[nodiscard]] Message hint_for_stray(char32_t character) const {
        const std::string_view after = rest().substr(1);
        const bool starts_line = text_.find_first_not_of(" \t") == offset_;
        return habits::hint_for_stray(character, after.substr(0, after.find_first_of(" \t,;:])")),
                                      starts_line);
    }

    [[noreturn]] void reject_character() const {
        const char32_t c = to_code_points(rest().substr(0, 4))[0];
        if (c == U'\uFFFD') {
            fail(span(1), say("this text is not UTF-8"), say("save the file as UTF-8"));
        }
        const std::string shown = to_utf8({&c, 1});
        const bool is_plain = c > ' ' && c < 0x7F;
        fail(span(shown.size()),
             is_plain ? say("unexpected character '{character}'", shown)
                      : say("unexpected character '{character}' (U+{code:04X})", shown,
                            std::uint32_t{c}),
             hint_for_stray(c));
    }

    std::string_view text_;
    SourceLine place_;
    std::size_t offset_ = 0;
};

}  // namespace

Line lex(std::string_view text, SourceLine place) {
    Line line;
    Lexer lexer(text, place);
    try {
        while (lexer.find_token()) line.tokens.push_back(lexer.take_token());
    } catch (const Mistake& mistake) {
        line.error = std::make_shared<Diagnostic>(mistake.diagnostic);
    }
    return line;
}

std::string contents_of(const Token& string) {
    constexpr std::string_view kEscapes = "ntr0\\\"'";
    constexpr std::string_view kMeanings = "\n\t\r\0\\\"'"sv;
    const std::string_view text = string.text.substr(1, string.text.size() - 2);
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\\') {
            bytes += text[i];
            continue;
        }
        const Span backslash{string.span.file, string.span.line,
                             string.span.offset + 1 + static_cast<int>(i), 2};
        const char letter = text[++i];
        const std::string_view hex = text.substr(i + 1, 2);
        Byte value = 0;
        if (kEscapes.find(letter) != std::string_view::npos) {
            bytes += kMeanings[kEscapes.find(letter)];
        } else if (letter == 'x' && hex.size() == 2 &&
                   std::from_chars(hex.data(), hex.data() + 2, value, 16).ptr == hex.data() + 2) {
            bytes += static_cast<char>(value);
            i += 2;
        } else {
            fail(backslash, say("unknown escape"),
                 say(R"(there are \n, \t, \r, \0, \\, \", \' and \x41; in a path, write / for \)"));
        }
    }
    return bytes;
}

std::optional<Byte> register_of(const Token& token) {
    const std::string_view text = token.text;
    if (token.kind != Token::Kind::Name || text.size() != 2) return std::nullopt;
    if ((text[0] != 'R' && text[0] != 'r') || text[1] < '0' || text[1] > '3') return std::nullopt;
    return to_byte(text[1] - '0');
}

Span span_of(Tokens tokens) {
    Span span = tokens.front().span;
    const Span& last = tokens.back().span;
    if (last.source_line() == span.source_line() && last.offset >= span.offset) {
        span.length = last.offset + last.length - span.offset;
    }
    return span;
}

std::vector<Tokens> split_at_commas(Tokens tokens) {
    std::vector<Tokens> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens[i].is(",")) continue;
        if (i == start) fail(tokens[i].span, say("something is missing before this comma"));
        if (i + 1 == tokens.size()) {
            fail(tokens[i].span, say("something is missing after this comma"));
        }
        parts.push_back(tokens.subspan(start, i - start));
        start = i + 1;
    }
    if (!tokens.empty()) parts.push_back(tokens.subspan(start));
    return parts;
}

}  // namespace iskra::assembler
