// Cuts one line of assembly into tokens.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/diagnostic.hpp"
#include "common/isa.hpp"

namespace iskra::assembler {

/// A set of names: those of a unit, those local to a global label, or those of one macro use.
enum class ScopeId : int { None = -1 };

struct Token {
    enum class Kind : std::uint8_t {
        Name,     // loop, ADD, R0
        DotName,  // .loop, .byte
        Number,   // 10, 0x0A, 'A'
        String,   // "text"
        Sign,     // , : [ ( + << $
        // The lexer makes none of the rest.
        Parameter,  // In a macro's body; `value` is its position.
        Prefix,     // In a parsed expression: a sign with one operand.
    };

    Kind kind = Kind::Sign;
    bool is_implied = false;        // A bracket put around a macro's argument.
    ScopeId scope = ScopeId::None;  // Of a name, once known: where the search for it starts.
    std::string_view text{};        // Points into the source, which must outlive the token.
    Span span{};
    std::int64_t value = 0;

    [[nodiscard]] bool is(std::string_view sign) const {
        return kind == Kind::Sign && text == sign;
    }
    [[nodiscard]] bool is_name() const { return kind == Kind::Name || kind == Kind::DotName; }
};

using Tokens = std::span<const Token>;

struct Line {
    std::vector<Token> tokens{};
    /// What cut the tokens short. It is not reported yet, since `.if` may skip the line.
    std::shared_ptr<const Diagnostic> error{};
};

[[nodiscard]] Line lex(std::string_view text, SourceLine place);

/// The bytes that a String stands for.
[[nodiscard]] std::string contents_of(const Token& string);

/// The number of the register that the token names, if it names one.
[[nodiscard]] std::optional<Byte> register_of(const Token& token);

/// From the first token to the last, or the first alone if a macro took them from several lines.
[[nodiscard]] Span span_of(Tokens tokens);

/// The parts between commas; none if there are no tokens. Fails if a part is empty.
[[nodiscard]] std::vector<Tokens> split_at_commas(Tokens tokens);

}  // namespace iskra::assembler
