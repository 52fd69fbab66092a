#include "assembler/habits/unknown_word.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "assembler/habits/words.hpp"
#include "assembler/instruction.hpp"
#include "assembler/spelling.hpp"
#include "common/memory_map.hpp"

namespace iskra::assembler::habits {
namespace {

// For a line that starts with a sign, a number or a text.
Message hint_for_no_word(const Statement& statement) {
    const Token& head = *statement.head;
    const std::string_view next = statement.operands.empty() ? "" : statement.operands[0].text;
    if (head.kind != Token::Kind::Sign) return say("data is written with .byte");
    if (head.is("=")) return hint_for_word("equ");
    if (head.is("%") || head.is("[")) {
        Message hint = hint_for_word(is_among(next, "if else elif") ? "endif" : next);
        if (!hint.empty()) return hint;
    }
    return is_among(head.text, "* / - % |") ? say("a comment starts with ';'") : Message();
}

Message hint_for_habit(const Statement& statement, const Mentions& mentions) {
    const std::string_view word = statement.head->text;
    const Tokens rest = statement.operands;
    const std::string_view next = rest.empty() ? "" : rest[0].text;
    Message colon_hint = say("a label needs a colon: {label}:", shortened(word));
    if (mentions.as_macros.contains(word)) return say("a macro must be defined above its use");
    if (rest.size() > 1 && rest[0].kind == Token::Kind::Sign &&
        (rest[1].is("=") || rest[1].is(next))) {
        return with_code(say("each step is an instruction, on registers:"), "INC R0\nADD R0, R1");
    }

    // ARM writes BEQ as `b.eq`.
    const bool has_condition = is_among(word, "b") && next.starts_with('.') && rest.size() == 2;
    Message own =
        hint_for_word(has_condition ? fmt::format("b{}", next.substr(1)) : std::string(word));

    // In `JE halt` the second word is a label, and in `loop HALT` the first is.
    const bool is_label = mentions.in_operands.contains(word);
    if (!own.empty() && !is_label && rest.size() <= 1) return own;
    if (is_among(next, ".equ .macro")) return hint_for_word(next);
    if (is_keyword(next) || (rest.empty() && is_label)) return colon_hint;
    if (const Habit* second = find_habit(next, foreign_directives());
        second != nullptr && follows_name(next)) {
        return second->hint();
    }
    if (!own.empty()) return own;

    if (is_mnemonic(word.substr(1)) && word.starts_with('.')) {
        return say("an instruction has no dot: write {mnemonic}", word.substr(1));
    }
    const std::string_view stem = word.substr(0, word.size() - 1);
    if (stem.size() > 2 && is_mnemonic(stem) && is_among(word.substr(stem.size()), "b w l q s")) {
        return say("write {mnemonic}, with no suffix; a register that it changes comes first",
                   stem);
    }
    return hint_for_word(next).empty() || !is_label ? Message() : colon_hint;
}

// Mnemonics are so short that changing a letter of one mostly gives another machine's instruction.
// So a slip is only a letter that is dropped, doubled or swapped with the next, or 0 for O.
bool is_slip_for(std::string_view word, const std::string& mnemonic) {
    for (std::size_t i = 0; i < mnemonic.size(); ++i) {
        std::string swapped = mnemonic;
        if (i > 0) std::swap(swapped[i - 1], swapped[i]);
        std::string with_zero = mnemonic;
        if (with_zero[i] == 'O') with_zero[i] = '0';
        for (const std::string& slip : {swapped, with_zero, std::string(mnemonic).erase(i, 1),
                                        std::string(mnemonic).insert(i, 1, mnemonic[i])}) {
            if (slip.size() > 1 && equal_ignoring_case(word, slip)) return true;
        }
    }
    return false;
}

bool takes_operands_of(const std::string& mnemonic, Statement statement) {
    const Token head{.kind = Token::Kind::Name, .text = mnemonic};
    statement.head = &head;
    try {
        static_cast<void>(parse_instruction(statement));
        return true;
    } catch (const Mistake&) {
        return false;
    }
}

Message hint_for_misspelling(const Statement& statement, std::span<const std::string> macros) {
    const std::string_view word = statement.head->text;
    std::vector<std::string> known = all_keywords();
    known.insert(known.end(), macros.begin(), macros.end());
    Message hint = lookalike_hint(word, known);
    if (!hint.empty()) return hint;

    std::vector<std::string> meant;
    for (const std::string& mnemonic : all_mnemonics()) {
        const bool is_new = std::ranges::count(meant, mnemonic) == 0;
        if (is_new && is_slip_for(word, mnemonic) && takes_operands_of(mnemonic, statement)) {
            meant.push_back(mnemonic);
        }
    }
    if (meant.size() == 1) return did_you_mean(meant[0]);

    std::erase_if(known, [&](const std::string& other) {
        return is_keyword(other) && !(word.starts_with('.') && other.starts_with('.'));
    });
    return spelling_hint(word, known);
}

Message hint_for_stranger(const Statement& statement) {
    if (statement.head->kind == Token::Kind::DotName) {
        return say(
            "the directives are .byte, .space, .org, .runnable, .equ, .if, .macro and .include");
    }
    if (statement.operands.empty()) {
        return say("if this is a label, it needs a colon: {label}:",
                   shortened(statement.head->text));
    }
    if (statement.operands[0].is("(")) {
        return say("put a routine's arguments in registers, and then CALL it");
    }
    return say(
        "the instructions are LDI, LD, ST, MOV, ADD, SUB, AND, OR, XOR, CMP, SHL, SHR, INC,\n"
        "DEC, JMP, JZ, JNZ, JC, PUSH, POP, CALL, RET, HLT, NOP and TRAP");
}

}  // namespace

Mentions::Mentions(const SourceFile& file) {
    int faulty_lines = 0;  // They are slow to read, and a file that is full of them is no assembly.
    for (int number = 1; number <= file.line_count() && faulty_lines < 1000; ++number) {
        const Line line = lex(file.line(number), {});
        if (line.error) ++faulty_lines;
        const Statement statement = split_statement(line.tokens, UseId::None);
        if (statement.operands.empty()) continue;
        if (statement.directive == Directive::Macro) as_macros.insert(statement.operands[0].text);
        if (!is_mnemonic(statement.head->text)) continue;
        for (const Token& token : statement.operands) {
            if (token.is_name() && !register_of(token)) in_operands.insert(token.text);
        }
    }
    for (const NamedAddress& port : kNamedAddresses) in_operands.erase(port.name);
}

UnknownWord explain_unknown_word(const Statement& statement, const Mentions& mentions,
                                 std::span<const std::string> macros) {
    const Token& head = *statement.head;
    UnknownWord unknown{{.span = head.span}};
    Message& hint = unknown.error.hint;
    if (!head.is_name()) {
        unknown.error.message = say("expected an instruction, a directive or a label, not '{text}'",
                                    shortened(head.text));
        hint = hint_for_no_word(statement);
        unknown.is_habit = head.kind == Token::Kind::Sign && !hint.empty();
        return unknown;
    }
    unknown.error.message = head.kind == Token::Kind::Name
                                ? say("unknown instruction '{word}'", shortened(head.text))
                                : say("unknown directive '{word}'", shortened(head.text));
    hint = hint_for_habit(statement, mentions);
    unknown.is_habit = !hint.empty();
    if (hint.empty()) hint = hint_for_misspelling(statement, macros);
    if (hint.empty()) hint = hint_for_stranger(statement);
    return unknown;
}

}  // namespace iskra::assembler::habits
