// The parser's place in the tokens, and its way of giving up on a line.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "common/diagnostic.hpp"
#include "ognivo/front/expected.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

/// Thrown once a syntax error has been reported, and caught where its statement began.
struct AbandonedLine {};

class TokenReader {
public:
    TokenReader(const Tokens& tokens, iskra::Diagnostics& diagnostics)
        : tokens_(tokens), diagnostics_(diagnostics) {}

    /// Beyond the tokens, on either side, lies End.
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    [[nodiscard]] const Token& previous(std::size_t back = 1) const;
    [[nodiscard]] bool at(std::string_view spelling) const { return peek().is(spelling); }
    [[nodiscard]] bool at(Token::Kind kind) const { return peek().kind == kind; }

    const Token& take();

    /// Takes the next token if it is this one.
    template <typename Wanted>
    bool accept(Wanted wanted) {
        if (!at(wanted)) return false;
        take();
        return true;
    }

    void expect(std::string_view spelling);
    const Token& expect_name(NameOf what);

    /// From `start` to the last token taken that lies on the same line.
    [[nodiscard]] iskra::Span span_since(iskra::Span start) const;

    /// The tokens taken from `first` on.
    [[nodiscard]] std::span<const Token> taken_since(const Token& first) const {
        return {&first, &peek()};
    }

    /// The tokens of the current logical line, without its Newline.
    [[nodiscard]] std::span<const Token> line() const;
    void skip_line();

    /// Silent if the lexer has already found fault with this line.
    [[noreturn]] void fail(iskra::Span span, iskra::Message message, iskra::Message hint = {});

    /// Fails if the next token is one that Ognivo has no use for, wherever it stands.
    void reject_unwanted();

    /// Fails at the next token. If it is unwanted, that is said in place of `message`.
    [[noreturn]] void fail_at_next(iskra::Message message, iskra::Message hint = {});

    /// Likewise, because the next token is not this keyword or symbol.
    [[noreturn]] void fail_expecting(std::string_view spelling, iskra::Message hint = {});

private:
    const Tokens& tokens_;
    iskra::Diagnostics& diagnostics_;
    std::size_t next_ = 0;
};

}  // namespace ognivo::front
