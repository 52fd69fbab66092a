#include "assembler/instruction.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "assembler/habits/operands.hpp"
#include "assembler/spelling.hpp"

namespace iskra::assembler {
namespace {

struct Alias {
    std::string_view mnemonic;
    Op op;
};

constexpr std::array kAliases{Alias{"LDR", Op::LdIndirect}, Alias{"STR", Op::StIndirect},
                              Alias{"HALT", Op::Hlt}};

// LD and ST each mean two operations, which their operands tell apart.
std::vector<Op> operations_named(std::string_view word) {
    std::vector<Op> operations;
    for (const OpInfo& entry : kOps) {
        if (equal_ignoring_case(entry.mnemonic, word)) operations.push_back(entry.op);
    }
    for (const Alias& alias : kAliases) {
        if (equal_ignoring_case(alias.mnemonic, word)) operations.push_back(alias.op);
    }
    return operations;
}

// operand = register | "[" register "]" | "[" expression "]" | expression
Operand parse_operand(Tokens tokens, UseId use) {
    const Span span = span_of(tokens);
    const bool in_brackets = tokens.front().is("[");
    if (in_brackets) {
        const auto close = std::ranges::find_if(tokens, [](const Token& t) { return t.is("]"); });
        if (close == tokens.end()) fail(tokens.front().span, "this '[' is never closed");
        if (close + 1 != tokens.end()) {
            fail(close[1].span, fmt::format("unexpected {} after ']'", in_quotes(close[1].text)));
        }
        if (tokens.size() == 2) fail(span, "expected an address or a register in the brackets");
        tokens = tokens.subspan(1, tokens.size() - 2);
    }
    if (const std::optional<Byte> number = register_of(tokens.front())) {
        if (tokens.size() == 1) {
            return {in_brackets ? Shape::Indirect : Shape::Register, *number, std::nullopt, span,
                    tokens};
        }
        if (tokens[1].kind != Token::Kind::Sign || tokens[1].is("[")) {
            fail(tokens[1].span, fmt::format("unexpected {}", in_quotes(tokens[1].text)),
                 "is a comma missing, or the ';' of a comment?");
        }
    }
    return {in_brackets ? Shape::Address : Shape::Value, 0, parse_expression(tokens, use), span,
            tokens};
}

std::vector<Shape> shapes_of(Form form) {
    switch (form) {
        case Form::None: break;
        case Form::Reg: return {Shape::Register};
        case Form::RegReg: return {Shape::Register, Shape::Register};
        case Form::RegIndirect: return {Shape::Register, Shape::Indirect};
        case Form::RegValue: return {Shape::Register, Shape::Value};
        case Form::RegAddress: return {Shape::Register, Shape::Address};
        case Form::Address: return {Shape::Value};
    }
    return {};
}

std::string_view describe(Shape shape) {
    switch (shape) {
        case Shape::Register: return "a register (R0 to R3)";
        case Shape::Indirect: return "a register in square brackets";
        case Shape::Address: return "an address in square brackets";
        case Shape::Value: break;
    }
    return "a number or a name";
}

std::string how_to_write(const std::vector<Op>& operations) {
    std::string text;
    for (const Op op : operations) {
        text += text.empty() ? "write " : " or ";
        text += format_instruction({.op = op, .b = 1}, op == Op::Ldi ? "42" : "address");
    }
    return text;
}

[[noreturn]] void reject(const Statement& statement, const std::vector<Op>& operations,
                         const std::vector<Operand>& operands) {
    const Op op = operations.front();
    const std::vector<Shape> wanted = shapes_of(info(op).form);
    std::string hint = habits::hint_for_operands(op, operands);
    if (hint.empty()) hint = how_to_write(operations);
    if (operands.size() != wanted.size()) {
        constexpr std::array kCounts{"no operands", "one operand", "two operands"};
        fail(operands.size() > wanted.size() ? operands[wanted.size()].span : statement.head->span,
             fmt::format("{} takes {}", info(op).mnemonic, kCounts[wanted.size()]), hint);
    }
    const std::size_t wrong = operands[0].shape == wanted[0] ? 1 : 0;
    fail(operands[wrong].span,
         fmt::format("{} needs {} here", statement.head->text, describe(wanted[wrong])), hint);
}

}  // namespace

bool is_mnemonic(std::string_view word) {
    return !operations_named(word).empty();
}

std::vector<std::string> all_mnemonics() {
    std::vector<std::string> words;
    words.reserve(kOps.size() + kAliases.size());
    for (const OpInfo& entry : kOps) words.emplace_back(entry.mnemonic);
    for (const Alias& alias : kAliases) words.emplace_back(alias.mnemonic);
    return words;
}

ParsedInstruction parse_instruction(const Statement& statement) {
    std::vector<Operand> operands;
    for (const Tokens tokens : split_at_commas(statement.operands)) {
        operands.push_back(parse_operand(tokens, statement.use));
    }
    const std::vector<Op> operations = operations_named(statement.head->text);
    for (const Op op : operations) {
        const Form form = info(op).form;
        if (!std::ranges::equal(operands, shapes_of(form), {}, &Operand::shape)) continue;
        ParsedInstruction parsed{.instruction = {.op = op}};
        if (has_register_a(form)) parsed.instruction.a = operands[0].register_number;
        if (has_register_b(form)) parsed.instruction.b = operands[1].register_number;
        if (has_second_byte(form)) parsed.second_byte = std::move(operands.back().expression);
        if (form == Form::Address) parsed.second_byte->is_jump_target = true;
        return parsed;
    }
    reject(statement, operations, operands);
}

}  // namespace iskra::assembler
