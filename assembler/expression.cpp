#include "assembler/expression.hpp"

#include <algorithm>
#include <utility>

#include "assembler/spelling.hpp"
#include "common/limits.hpp"

namespace iskra::assembler {
namespace {

// Higher binds tighter; 0 for a token that is no operator.
int precedence(const Token& token) {
    if (token.kind == Token::Kind::Prefix) return 7;
    if (token.is("*") || token.is("/") || token.is("%")) return 6;
    if (token.is("+") || token.is("-")) return 5;
    if (token.is("<<") || token.is(">>")) return 4;
    if (token.is("&")) return 3;
    if (token.is("^")) return 2;
    return token.is("|") ? 1 : 0;
}

// The shunting-yard algorithm: operators wait on a stack until their operands have gone out.
//
// expression = operand { operator operand }
// operand    = { "+" | "-" | "~" } ( number | name | "(" expression ")" )
class Parser {
public:
    std::vector<Token> parse(Tokens tokens) {
        bool wants_operand = true;
        for (const Token& token : tokens) {
            wants_operand = wants_operand ? !take_operand(token) : take_operator(token);
        }
        if (wants_operand) {
            fail(tokens.back().span,
                 say("expected a number or a name after '{text}'", shortened(tokens.back().text)));
        }
        release(1);
        if (!waiting_.empty()) fail(waiting_.back().span, say("this '(' is never closed"));
        return std::move(output_);
    }

private:
    // Returns whether the operand is complete.
    bool take_operand(Token token) {
        if (register_of(token)) {
            fail(token.span, say("a register cannot be part of an expression"),
                 say("expressions are worked out before the program runs; use instructions for "
                     "this"));
        }
        if (token.kind == Token::Kind::Number || token.is_name()) {
            output_.push_back(token);
            return true;
        }
        if (token.is("+") || token.is("-") || token.is("~")) {
            token.kind = Token::Kind::Prefix;
        } else if (!token.is("(")) {
            fail(token.span,
                 say("expected a number or a name, not '{text}'", shortened(token.text)),
                 token.kind == Token::Kind::String ? say("a character goes in single quotes: 'A'")
                                                   : Message());
        } else if (!token.is_implied && ++depth_ > limits::kNesting) {
            fail(token.span,
                 say("brackets are nested deeper than the limit of {limit}", limits::kNesting));
        }
        waiting_.push_back(token);
        return false;
    }

    // Returns whether an operand must follow.
    bool take_operator(const Token& token) {
        if (token.is(")")) {
            release(1);
            if (waiting_.empty()) fail(token.span, say("this ')' has no '('"));
            if (!waiting_.back().is_implied) --depth_;
            waiting_.pop_back();
            return false;
        }
        if (precedence(token) == 0) {
            fail(token.span, say("unexpected '{text}'", shortened(token.text)),
                 token.is("=")
                     ? say("expressions have no comparisons; '.if a - b' tests for a != b")
                     : say("is a comma or an operator missing, or the ';' of a comment?"));
        }
        release(precedence(token));
        waiting_.push_back(token);
        return true;
    }

    // Sends out the waiting operators that bind at least this tightly, up to an open bracket.
    void release(int weakest) {
        while (!waiting_.empty() && precedence(waiting_.back()) >= weakest) {
            output_.push_back(waiting_.back());
            waiting_.pop_back();
        }
    }

    std::vector<Token> output_;
    std::vector<Token> waiting_;
    int depth_ = 0;
};

[[noreturn]] void overflow(const Token& sign) {
    fail(sign.span, say("the result is too big: the limit is 64 bits with the sign"));
}

std::int64_t subtract(const Token& sign, std::int64_t a, std::int64_t b) {
    std::int64_t result = 0;
    if (__builtin_sub_overflow(a, b, &result)) overflow(sign);
    return result;
}

// `/` rounds down, and `%` takes the sign of the divisor.
std::int64_t divide(const Token& sign, std::int64_t a, std::int64_t b) {
    if (b == 0) fail(sign.span, say("division by zero"));
    if (b == -1) return sign.is("/") ? subtract(sign, 0, a) : 0;
    const bool rounded_up = a % b != 0 && (a < 0) != (b < 0);
    if (sign.is("/")) return a / b - (rounded_up ? 1 : 0);
    return a % b + (rounded_up ? b : 0);
}

std::int64_t shift(const Token& sign, std::int64_t a, std::int64_t b) {
    if (b < 0) fail(sign.span, say("cannot shift by a negative count ({count})", b));
    const std::int64_t count = std::min<std::int64_t>(b, 63);
    if (sign.is(">>")) return a >> count;
    const std::int64_t result = a << count;
    if (result >> count != a || (b > count && a != 0)) overflow(sign);
    return result;
}

std::int64_t apply_binary(const Token& sign, std::int64_t a, std::int64_t b) {
    std::int64_t result = 0;
    switch (sign.text[0]) {
        case '+':
            if (__builtin_add_overflow(a, b, &result)) overflow(sign);
            return result;
        case '*':
            if (__builtin_mul_overflow(a, b, &result)) overflow(sign);
            return result;
        case '-': return subtract(sign, a, b);
        case '/':
        case '%': return divide(sign, a, b);
        case '&': return a & b;
        case '|': return a | b;
        case '^': return a ^ b;
        default: return shift(sign, a, b);
    }
}

std::int64_t apply_prefix(const Token& sign, std::int64_t a) {
    if (sign.text == "-") return subtract(sign, 0, a);
    return sign.text == "~" ? ~a : a;
}

}  // namespace

Expression parse_expression(Tokens tokens, UseId use) {
    return {Parser().parse(tokens), span_of(tokens), use};
}

std::int64_t compute(const Expression& expression, std::span<const std::int64_t> names) {
    std::vector<std::int64_t> stack;
    for (const Token& token : expression.postfix) {
        if (token.kind == Token::Kind::Number) {
            stack.push_back(token.value);
        } else if (token.is_name()) {
            stack.push_back(names.front());
            names = names.subspan(1);
        } else if (token.kind == Token::Kind::Prefix) {
            stack.back() = apply_prefix(token, stack.back());
        } else {
            const std::int64_t right = stack.back();
            stack.pop_back();
            stack.back() = apply_binary(token, stack.back(), right);
        }
    }
    return stack.back();
}

}  // namespace iskra::assembler
