#include "assembler/habits/notation.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <fmt/core.h>

#include "assembler/habits/words.hpp"
#include "assembler/spelling.hpp"

namespace iskra::assembler::habits {
namespace {

constexpr std::string_view kBinaryDigits = "01";
constexpr std::string_view kOctalDigits = "01234567";
constexpr std::string_view kDecimalDigits = "0123456789";
constexpr std::string_view kHexDigits = "0123456789abcdefABCDEF";

constexpr Phrase kCommentHint = phrase("a comment starts with ';'");
constexpr Phrase kRegistersHint = phrase("the registers are R0, R1, R2 and R3");

constexpr std::string_view kForeignRegisters =
    "ax bx cx dx al bl cl dl ah bh ch dh si di bp eax ebx ecx edx esi edi ebp rax rbx rcx rdx rsi "
    "rdi rbp hl bc de af ix iy psw lr";
constexpr std::string_view kCalledByHabit =
    "mul div mod print printf puts putchar scanf read input random rand keys frame sleep delay "
    "plot unplot clear";

bool consists_of(std::string_view text, std::string_view digits) {
    return !text.empty() && text.size() <= 16 && text.find_first_not_of(digits) == text.npos;
}

bool is_numbered_with(std::string_view name, std::string_view letters) {
    return name.size() <= 3 && is_among(name.substr(0, 1), letters) &&
           consists_of(name.substr(1), kDecimalDigits);
}

// For digits in the base that `letter` stands for, in other assemblers.
Message respell(std::string_view digits, std::string_view letter) {
    if (is_among(letter, "h") && consists_of(digits, kHexDigits)) {
        if (digits.size() > 2 && digits[0] == '0') digits.remove_prefix(1);
        return say("a hexadecimal number is written 0x{digits}", digits);
    }
    if (is_among(letter, "b") && consists_of(digits, kBinaryDigits)) {
        return say("a binary number is written 0b{digits}", digits);
    }
    if (is_among(letter, "o q") && consists_of(digits, kOctalDigits)) {
        return say("an octal number is written 0o{digits}", digits);
    }
    if (is_among(letter, "d") && consists_of(digits, kDecimalDigits)) {
        return say("a decimal number is written {digits}", digits);
    }
    return {};
}

Message respell_suffixed(std::string_view word) {
    return respell(word.substr(0, word.size() - 1), word.substr(word.size() - 1));
}

Message write_in_brackets(std::string_view name) {
    return say("write {example}", fmt::format("[{}]", name));
}

// `$` marks a hexadecimal number on the 6502, any number for GNU as, and a register on MIPS.
Message hint_for_dollar(std::string_view word) {
    if (consists_of(word, kDecimalDigits) && word.size() > 1) {
        return say("write 0x{digits} if this is hexadecimal, or else {digits}", word);
    }
    if (is_numbered_with(word, "t s v") || is_among(word, "a0 a1 a2 a3 zero sp ra")) {
        return kRegistersHint;
    }
    if (consists_of(word, kHexDigits) && !consists_of(word, kDecimalDigits)) {
        return respell(word, "h");
    }
    return say("write {word} with no '$'", shortened(word));
}

Message hint_for_hash(std::string_view word, bool starts_line) {
    if (starts_line && is_among(word, "include define ifdef ifndef endif")) {
        return hint_for_word(word);
    }
    if (starts_line || word.empty()) return kCommentHint;
    if (word.starts_with('$')) return respell(word.substr(1), "h");
    if (word.starts_with('%')) return respell(word.substr(1), "b");
    if (!consists_of(word.substr(0, 1), "0123456789-'")) {
        return say("a comment starts with ';', and a value needs no '#'");
    }
    return say("a number needs no '#': write {number}", shortened(word));
}

Diagnostic foreign(Tokens tokens, Message message, Message hint) {
    return {Severity::Error, span_of(tokens), std::move(message), std::move(hint)};
}

// For tokens that start with a sign, where a value should be.
std::optional<Diagnostic> explain_prefix(Tokens tokens) {
    const Token& sign = tokens[0];
    const std::string_view word = tokens.size() > 1 ? tokens[1].text : "";
    Message hint;
    if (sign.is("%")) {
        hint = respell(word, "b");
        if (word.size() == 1 && consists_of(word, kDecimalDigits)) {
            hint = say("a binary number is written 0b1010, and a macro's parameters have names");
        } else if (hint.empty() && !word.empty()) {
            hint = say(
                "the registers are R0, R1, R2 and R3, with no '%', and the result's comes first");
        }
    } else if (sign.is("&") && !word.empty()) {
        hint = respell(word.substr(1), word.substr(0, 1));
        if (hint.empty() && word.size() == 2) hint = respell(word, "h");
        if (hint.empty()) hint = say("a label is its address, so it needs no '&'");
    } else if (sign.is("=")) {
        hint =
            with_code(say("a number or an address is loaded with LDI, and no '=':"), "LDI R0, 42");
    } else if (sign.is("*")) {
        hint = say(
            "this statement's address is '$', and memory is read through square brackets: [R1]");
    }
    if (hint.empty()) return std::nullopt;
    return foreign(tokens.first(word.empty() || sign.is("*") ? 1 : 2),
                   say("a value cannot start with '{sign}'", sign.text), hint);
}

// For tokens that start with a name.
std::optional<Diagnostic> explain_word(Tokens tokens) {
    if (tokens.size() < 2) return std::nullopt;
    const std::string_view word = tokens[0].text;
    const Token& next = tokens[1];
    const bool value_follows = next.kind != Token::Kind::Sign || next.is("[");
    if (next.is(":") && tokens.size() == 2) {
        return foreign(tokens.subspan(1), say("unexpected '{text}'", ":"),
                       say("the colon goes only where a label is defined, so remove it here"));
    }
    if (value_follows && is_among(word, "offset addr byte word dword ptr short near far")) {
        return foreign(
            tokens.first(1), say("'{word}' is not needed here", shortened(word)),
            say("remove it: x is an address, [x] is the byte there, and all jumps are alike"));
    }
    if (next.is("(") && is_among(word, "dup")) {
        return foreign(tokens.first(1), say("there is no DUP"), hint_for_word(word));
    }
    const bool is_indexed = tokens.size() > 2 && register_of(tokens[2]);
    if (next.is("(") && !is_indexed && !register_of(tokens[0])) {
        return foreign(tokens.first(2), say("expressions have no functions"),
                       is_among(word, "input read int")
                           ? hint_for_word("input")
                           : say("write x & 0xFF for a low byte, x >> 8 for a high one, and 'A' "
                                 "for a character's code"));
    }
    return std::nullopt;
}

// For the register at `index`, if brackets hold it in a way that this machine has not.
std::optional<Diagnostic> explain_address(Tokens tokens, std::size_t index) {
    constexpr std::size_t kLongestAddress = 16;  // In tokens.
    std::size_t open = index;
    while (open > 0 && index - open < kLongestAddress &&
           !is_among(tokens[open].text, "[ ( ] ) ,")) {
        --open;
    }
    if (!tokens[open].is("[") && !tokens[open].is("(")) return std::nullopt;
    const auto is = [&](std::size_t i, std::string_view sign) {
        return i < tokens.size() && tokens[i].is(sign);
    };
    const bool is_alone = open + 1 == index && (is(index + 1, "]") || is(index + 1, ")"));
    const bool has_base = open > 0 && !is(open - 1, ",");
    const bool has_more = index + 2 < tokens.size() && !is(index + 2, ",");
    const std::string_view name = tokens[index].text;
    if (is_alone && !has_base && !has_more) {
        if (tokens[open].is("[") || tokens[open].is_implied) return std::nullopt;
        return foreign(tokens.subspan(open, 3), say("an address goes in square brackets"),
                       write_in_brackets(name));
    }
    // A missing comma or bracket has a message of its own.
    if (tokens[open].is_implied || (has_base && register_of(tokens[open - 1])) ||
        (is_alone && has_more && tokens[index + 2].kind != Token::Kind::Sign) ||
        index + 1 == tokens.size()) {
        return std::nullopt;
    }
    int spare = 3;
    const auto is_spare = [&](const Token& token) { return register_of(token) == spare; };
    while (spare > 0 && std::ranges::any_of(tokens, is_spare)) --spare;
    return foreign(tokens.subspan(index, 1),
                   say("an address is a register alone, or has no register"),
                   with_code(say("work the address out in a spare register, and then use "
                                 "[R{spare}]; for x + {index}, write:",
                                 spare, name),
                             fmt::format("LDI R{0}, x\nADD R{0}, {1}", spare, name)));
}

bool touches(const Token& left, const Token& right) {
    return left.span.offset + left.span.length == right.span.offset;
}

}  // namespace

Message hint_for_number(std::string_view word) {
    if (word.size() == 2 && is_among(word.substr(1), "b f") && word[1] >= 'a') {
        return say("a label cannot be a number; a local one starts with a dot: .again");
    }
    Message hint = respell_suffixed(word);
    if (hint.empty() && word.size() > 2 && word[0] == '0') {
        hint = respell(word.substr(2), word.substr(1, 1));
    }
    return hint.empty() && word.size() == 2 ? respell(word, "h") : hint;
}

Message hint_for_name(std::string_view name, bool is_jump_target) {
    if (is_jump_target) return is_among(name, kCalledByHabit) ? hint_for_word(name) : Message();
    if (is_among(name, "true false")) return say("write 1 for true and 0 for false");

    // AH is a register, and Ah and A0 are numbers.
    const bool has_capital = name[0] >= 'A' && name[0] <= 'F';
    if (name.size() == 2 && has_capital && consists_of(name, kHexDigits)) return respell(name, "h");
    Message hint =
        name.size() == 2 && has_capital && name[1] == 'h' ? Message() : hint_for_register(name);
    return hint.empty() && name.size() <= 3 ? respell_suffixed(name) : hint;
}

Message hint_for_register(std::string_view name) {
    if (is_among(name, "sp esp rsp pc ip")) {
        return say(
            "the registers are R0 to R3; only PUSH, POP, CALL, RET and jumps change SP and PC");
    }
    const bool is_numbered = is_numbered_with(name, "r");
    return is_numbered || is_among(name, kForeignRegisters) ? kRegistersHint : Message();
}

Message hint_for_likely_register(std::string_view name) {
    const bool is_likely = is_among(name, "a b c d e h l") || name == "X" || name == "Y" ||
                           is_numbered_with(name, "x w t s a v d");
    if (!is_likely) return {};
    return lines_of(
        {kRegistersHint, say("if '{name}' is a variable, work on it in a register, with LD and ST",
                             shortened(name))});
}

Message hint_for_stray(char32_t character, std::string_view word, bool starts_line) {
    const auto is_in = [&](std::u32string_view set) { return set.find(character) != set.npos; };
    if (character == '$') return hint_for_dollar(word);
    if (character == '#') return hint_for_hash(word, starts_line);
    if (character == '@' && register_of({.kind = Token::Kind::Name, .text = word})) {
        return write_in_brackets(word);
    }
    if (character == '@' && !word.empty()) return say("a local label starts with a dot: .again");
    if (character == '@' || (character == '!' && starts_line)) return kCommentHint;
    if (character == '?') {
        return say("a byte with no value yet is written .space 1, and starts as 0");
    }
    if (character == '\\') {
        return say("a statement takes one line, and a macro's parameter needs no '\\'");
    }
    if (is_in(U"{}")) {
        return say("there are no braces: PUSH and POP take one register, and labels mark blocks");
    }
    if (is_in(U"<>") && !word.empty()) {
        return say("an address is one byte already, and a file's name goes in double quotes");
    }
    if (is_in(U"<>!")) return say("expressions have no comparisons; '.if a - b' tests for a != b");
    if (is_in(U"“”„«»‘’`")) return say("use plain quotes: \" for text and ' for a character");
    if (is_in(U"–—−")) return say("use a plain minus: -");
    return {};
}

std::optional<Diagnostic> explain_notation(Tokens operands) {
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const Tokens rest = operands.subspan(i);
        const Token& token = rest[0];
        const bool starts_value =
            i == 0 || operands[i - 1].is(",") || operands[i - 1].is("[") || operands[i - 1].is("(");
        const bool is_pair = rest.size() > 1 && touches(token, rest[1]);
        if (is_pair && ((token.is("/") && rest[1].is("*")) || (token.is("-") && rest[1].is("-")))) {
            return foreign(
                rest.first(2),
                say("unexpected '{text}'", fmt::format("{}{}", token.text, rest[1].text)),
                kCommentHint);
        }
        if (is_pair && token.kind == Token::Kind::Number && rest[1].kind == Token::Kind::DotName &&
            consists_of(rest[1].text.substr(1), kDecimalDigits)) {
            return foreign(rest.first(2), say("there are no fractions"),
                           say("write a whole number"));
        }
        std::optional<Diagnostic> found;
        if (token.kind == Token::Kind::Sign && starts_value) found = explain_prefix(rest);
        if (token.is_name()) found = explain_word(rest);
        if (!found && register_of(token)) found = explain_address(operands, i);
        if (found) return found;
    }
    return std::nullopt;
}

}  // namespace iskra::assembler::habits
