#include "ognivo/front/token_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ognivo::front {
namespace {

using iskra::Message;
using iskra::phrase;
using iskra::Phrase;

/// A token that Ognivo has no use for, wherever it stands.
struct Unwanted {
    std::string_view token;
    Phrase message;
    Phrase hint{};
};

constexpr Phrase kExceptionHint = phrase("test for the problem with 'if', or stop with 'assert'");

constexpr std::array kUnwanted{
    Unwanted{"/", phrase("division with '/' is not part of Ognivo, which has no fractions"),
             phrase("write '//', which rounds down: 7 // 2 is 3")},
    Unwanted{"/=", phrase("division with '/=' is not part of Ognivo, which has no fractions"),
             phrase("write '//=', which rounds down")},
    Unwanted{"@", phrase("decorators and matrix multiplication ('@') are not part of Ognivo")},
    Unwanted{":=", phrase("':=' needs a name before it, and here brackets round both"),
             phrase("write (x := read()), or assign with '=' on a line of its own")},
    Unwanted{"{", phrase("dictionaries, sets and blocks in braces are not part of Ognivo"),
             phrase("a list is written a = [1, 2, 3]; a block starts with ':' and is indented")},
    Unwanted{"&&", phrase("there is no '&&' operator"), phrase("write 'and'")},
    Unwanted{"||", phrase("there is no '||' operator"), phrase("write 'or'")},
    Unwanted{"!", phrase("there is no '!' operator"), phrase("write 'not'; \"not equal\" is '!='")},
    Unwanted{"<>", phrase("there is no '<>' operator"), phrase("write '!='")},
    Unwanted{"=<", phrase("there is no '=<' operator"), phrase("write '<='")},
    Unwanted{"=>", phrase("there is no '=>' operator"), phrase("write '>='")},
    Unwanted{"is", phrase("the 'is' operator is not part of Ognivo"),
             phrase("compare with '==' or '!='; in place of None, let a number such as 255 stand "
                    "for \"nothing\"")},
    Unwanted{"lambda", phrase("'lambda' is not part of Ognivo"),
             phrase("define a function with 'def'")},
    Unwanted{"class", phrase("classes are not part of Ognivo"),
             phrase("use variables, lists and functions")},
    Unwanted{"try", phrase("exceptions ('try') are not part of Ognivo"), kExceptionHint},
    Unwanted{"raise", phrase("exceptions ('raise') are not part of Ognivo"), kExceptionHint},
    Unwanted{"with", phrase("the 'with' statement is not part of Ognivo")},
    Unwanted{"del", phrase("the 'del' statement is not part of Ognivo"),
             phrase("variables stay, and lists keep their length")},
    Unwanted{"nonlocal", phrase("'nonlocal' is not part of Ognivo"), phrase("write 'global'")},
    Unwanted{"yield", phrase("generators ('yield') are not part of Ognivo"),
             phrase("write 'return'")},
    Unwanted{"async", phrase("coroutines ('async') are not part of Ognivo")},
    Unwanted{"await", phrase("coroutines ('await') are not part of Ognivo")},
};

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
    if (!accept(spelling)) fail_expecting(spelling);
}

const Token& TokenReader::expect_name(NameOf what) {
    if (at(Token::Kind::Keyword)) {
        fail(peek().span, expected_name(what, peek()), iskra::say("choose another name"));
    }
    if (!at(Token::Kind::Name)) fail_at_next(expected_name(what, peek()));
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
    while (first > 0 && !tokens_[first - 1].separates_lines()) --first;
    while (!tokens_[end].separates_lines()) ++end;
    return std::span(tokens_).subspan(first, end - first);
}

void TokenReader::skip_line() {
    while (!at(Token::Kind::End) && take().kind != Token::Kind::Newline) {
    }
}

void TokenReader::fail(iskra::Span span, Message message, Message hint) {
    if (std::ranges::count(line(), Token::Kind::Invalid, &Token::kind) == 0) {
        diagnostics_.error(span, std::move(message), std::move(hint));
    }
    throw AbandonedLine{};
}

void TokenReader::reject_unwanted() {
    for (const Unwanted& unwanted : kUnwanted) {
        if (at(unwanted.token)) fail(peek().span, unwanted.message, unwanted.hint);
    }
}

void TokenReader::fail_at_next(Message message, Message hint) {
    reject_unwanted();
    fail(peek().span, std::move(message), std::move(hint));
}

void TokenReader::fail_expecting(std::string_view spelling, Message hint) {
    fail_at_next(expected_token(spelling, peek()), std::move(hint));
}

}  // namespace ognivo::front
