#include "assembler/statement.hpp"

#include <array>

#include "assembler/instruction.hpp"
#include "assembler/spelling.hpp"

namespace iskra::assembler {
namespace {

struct DirectiveName {
    std::string_view name;
    Directive directive;
};

constexpr std::array kDirectives{
    DirectiveName{".byte", Directive::Byte},       DirectiveName{"DB", Directive::Byte},
    DirectiveName{".space", Directive::Space},     DirectiveName{".org", Directive::Org},
    DirectiveName{".equ", Directive::Equ},         DirectiveName{".macro", Directive::Macro},
    DirectiveName{".endm", Directive::Endm},       DirectiveName{".if", Directive::If},
    DirectiveName{".else", Directive::Else},       DirectiveName{".endif", Directive::Endif},
    DirectiveName{".include", Directive::Include}, DirectiveName{".runnable", Directive::Runnable},
};

}  // namespace

Directive find_directive(std::string_view word) {
    for (const DirectiveName& entry : kDirectives) {
        if (equal_ignoring_case(entry.name, word)) return entry.directive;
    }
    return Directive::None;
}

Statement split_statement(Tokens tokens, UseId use) {
    std::size_t start = 0;
    while (start + 1 < tokens.size() && tokens[start + 1].is(":")) start += 2;
    Statement statement{.labels = tokens.first(start), .use = use};
    if (start == tokens.size()) return statement;

    statement.head = &tokens[start];
    statement.operands = tokens.subspan(start + 1);
    if (!statement.operands.empty() && statement.operands[0].is("=")) {
        statement.directive = Directive::Assign;
        statement.operands = statement.operands.subspan(1);
    } else {
        statement.directive = find_directive(statement.head->text);
    }
    return statement;
}

std::vector<Tokens> operands_of(const Statement& statement, std::size_t count,
                                const Phrase& usage) {
    std::vector<Tokens> operands = split_at_commas(statement.operands);
    if (operands.size() > count) {
        fail(span_of(operands[count]), say("one operand too many"), usage);
    }
    if (operands.size() < count) {
        fail(statement.head->span, say("an operand is missing"), usage);
    }
    return operands;
}

bool is_keyword(std::string_view word) {
    return is_mnemonic(word) || find_directive(word) != Directive::None;
}

std::vector<std::string> all_keywords() {
    std::vector<std::string> words = all_mnemonics();
    for (const DirectiveName& entry : kDirectives) words.emplace_back(entry.name);
    return words;
}

const Token& expect_name(Tokens tokens) {
    const Token& name = tokens.front();
    if (tokens.size() > 1 || !name.is_name()) {
        fail(span_of(tokens), say("expected a name here"),
             say("a name is made of letters, digits and '_', and does not start with a digit"));
    }
    if (register_of(name)) {
        fail(name.span,
             say("'{name}' is a register, so it cannot be defined", shortened(name.text)));
    }
    return name;
}

}  // namespace iskra::assembler
