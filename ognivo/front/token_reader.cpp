#include "ognivo/front/token_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

namespace ognivo::front {
namespace {

/// A token that Ognivo has no use for, wherever it stands.
struct Unwanted {
    std::string_view token;
    std::string_view message;
    std::string_view hint;
};

constexpr std::string_view kImportHint =
    "remove the line: random(), plot(), keys() and the rest are built in";
constexpr std::string_view kExceptionHint = "test for the problem with 'if', or stop with 'assert'";

constexpr std::array kUnwanted{
    Unwanted{"/", "division with '/' is not part of Ognivo, which has no fractions",
             "write '//', which rounds down: 7 // 2 is 3"},
    Unwanted{"/=", "division with '/=' is not part of Ognivo, which has no fractions",
             "write '//=', which rounds down"},
    Unwanted{"**", "the power operator '**' is not part of Ognivo",
             "write x * x for a square, and 1 << n for a power of two"},
    Unwanted{"**=", "the power operator '**=' is not part of Ognivo", "write x *= x for a square"},
    Unwanted{"@", "decorators and matrix multiplication ('@') are not part of Ognivo", ""},
    Unwanted{":=", "assignment with ':=' is not part of Ognivo",
             "assign with '=', on a line of its own"},
    Unwanted{"{", "dictionaries, sets and blocks in braces are not part of Ognivo",
             "a list is written a = [1, 2, 3]; a block starts with ':' and is indented"},
    Unwanted{"&&", "there is no '&&' operator", "write 'and'"},
    Unwanted{"||", "there is no '||' operator", "write 'or'"},
    Unwanted{"!", "there is no '!' operator", "write 'not'; \"not equal\" is '!='"},
    Unwanted{"<>", "there is no '<>' operator", "write '!='"},
    Unwanted{"=<", "there is no '=<' operator", "write '<='"},
    Unwanted{"=>", "there is no '=>' operator", "write '>='"},
    Unwanted{"is", "the 'is' operator is not part of Ognivo", "compare with '==' or '!='"},
    Unwanted{"lambda", "'lambda' is not part of Ognivo", "define a function with 'def'"},
    Unwanted{"import", "'import' is not part of Ognivo", kImportHint},
    Unwanted{"from", "'import' is not part of Ognivo", kImportHint},
    Unwanted{"class", "classes are not part of Ognivo", "use variables, lists and functions"},
    Unwanted{"try", "exceptions ('try') are not part of Ognivo", kExceptionHint},
    Unwanted{"raise", "exceptions ('raise') are not part of Ognivo", kExceptionHint},
    Unwanted{"with", "the 'with' statement is not part of Ognivo", ""},
    Unwanted{"del", "the 'del' statement is not part of Ognivo",
             "variables stay, and lists keep their length"},
    Unwanted{"nonlocal", "'nonlocal' is not part of Ognivo", "write 'global'"},
    Unwanted{"yield", "generators ('yield') are not part of Ognivo", "write 'return'"},
    Unwanted{"async", "coroutines ('async') are not part of Ognivo", ""},
    Unwanted{"await", "coroutines ('await') are not part of Ognivo", ""},
};

bool separates_lines(const Token& token) {
    return token.kind == Token::Kind::Newline || token.kind == Token::Kind::Indent ||
           token.kind == Token::Kind::Dedent || token.kind == Token::Kind::End;
}

std::string wording_of(const Token& token) {
    if (separates_lines(token)) return "the end of the line";
    if (token.kind == Token::Kind::Text || token.kind == Token::Kind::FormatStart)
        return "text in quotes";
    return fmt::format("'{}'", token.text);
}

}  // namespace

const Token& TokenReader::peek(std::size_t ahead) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& TokenReader::previous(std::size_t back) const {
    return next_ >= back ? tokens_[next_ - back] : tokens_.back();
}

const Token& TokenReader::take() {
    const Token& token = peek();
    if (token.kind != Token::Kind::End) ++next_;
    return token;
}

void TokenReader::expect(std::string_view spelling) {
    if (!accept(spelling)) fail_expecting(fmt::format("'{}'", spelling));
}

const Token& TokenReader::expect_name(std::string_view what) {
    if (at(Token::Kind::Keyword)) {
        fail(peek().span, fmt::format("'{}' is a keyword, so it cannot be {}", peek().text, what),
             "choose another name");
    }
    if (!at(Token::Kind::Name)) fail_expecting(what);
    return take();
}

iskra::Span TokenReader::span_since(iskra::Span start) const {
    const auto taken = std::span(tokens_).first(next_);
    const auto after = previous().span.line == start.line
                           ? taken.end()
                           : std::ranges::partition_point(taken, [&](const Token& token) {
                                 return token.span.line <= start.line;
                             });
    const iskra::Span last = (after - 1)->span;
    start.length = std::max(start.length, last.offset + last.length - start.offset);
    return start;
}

std::span<const Token> TokenReader::line() const {
    std::size_t first = next_;
    std::size_t end = next_;
    while (first > 0 && !separates_lines(tokens_[first - 1])) --first;
    while (!separates_lines(tokens_[end])) ++end;
    return std::span(tokens_).subspan(first, end - first);
}

void TokenReader::skip_line() {
    while (!at(Token::Kind::End) && take().kind != Token::Kind::Newline) {
    }
}

void TokenReader::fail(iskra::Span span, std::string message, std::string hint) {
    if (std::ranges::count(line(), Token::Kind::Invalid, &Token::kind) == 0) {
        diagnostics_.error(span, std::move(message), std::move(hint));
    }
    throw AbandonedLine{};
}

void TokenReader::reject_unwanted() {
    for (const Unwanted& unwanted : kUnwanted) {
        if (at(unwanted.token)) {
            fail(peek().span, std::string(unwanted.message), std::string(unwanted.hint));
        }
    }
}

void TokenReader::fail_expecting(std::string_view what, std::string hint) {
    reject_unwanted();
    fail(peek().span, fmt::format("expected {}, but found {}", what, wording_of(peek())),
         std::move(hint));
}

}  // namespace ognivo::front
