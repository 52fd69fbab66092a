#include "assembler/instruction.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

// operand = register | "[" register "]" | "[" expression "]" | expression
Operand parse_operand(Tokens tokens, UseId use) {
    const Span span = span_of(tokens);
    const bool in_brackets = tokens.front().is("[");
    if (in_brackets) {
        const auto close = std::ranges::find_if(tokens, [](const Token& t) { return t.is("]"); });
        if (close == tokens.end()) fail(tokens.front().span, say("this '[' is never closed"));
        if (close + 1 != tokens.end()) {
            fail(close[1].span, say("unexpected '{text}' after ']'", shortened(close[1].text)));
        }
        if (tokens.size() == 2) {
            fail(span, say("expected an address or a register in the brackets"));
        }
        tokens = tokens.subspan(1, tokens.size() - 2);
    }
    if (const std::optional<Byte> number = register_of(tokens.front())) {
        if (tokens.size() == 1) {
            return {in_brackets ? Shape::Indirect : Shape::Register, *number, std::nullopt, span,
                    tokens};
        }
        if (tokens[1].kind != Token::Kind::Sign || tokens[1].is("[")) {
            fail(tokens[1].span, say("unexpected '{text}'", shortened(tokens[1].text)),
                 say("is a comma missing, or the ';' of a comment?"));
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

Message wrong_count(std::string_view mnemonic, std::size_t wanted) {
    if (wanted == 0) return say("{mnemonic} takes no operands", mnemonic);
    if (wanted == 1) return say("{mnemonic} takes one operand", mnemonic);
    return say("{mnemonic} takes two operands", mnemonic);
}

Message wrong_shape(std::string_view mnemonic, Shape wanted) {
    switch (wanted) {
        case Shape::Register: return say("{mnemonic} needs a register (R0 to R3) here", mnemonic);
        case Shape::Indirect:
            return say("{mnemonic} needs a register in square brackets here", mnemonic);
        case Shape::Address:
            return say("{mnemonic} needs an address in square brackets here", mnemonic);
        case Shape::Value: break;
    }
    return say("{mnemonic} needs a number or a name here", mnemonic);
}

// The word "address" in an example is translated with it.
Message how_to_write(Op op) {
    const std::string_view mnemonic = info(op).mnemonic;
    if (info(op).form == Form::Address) return say("write {mnemonic} address", mnemonic);
    if (info(op).form == Form::RegAddress) {
        return say("write {mnemonic} R0, [address] or {mnemonic} R0, [R1]", mnemonic);
    }
    return say("write {example}", format_instruction({.op = op, .b = 1}, "42"));
}

[[noreturn]] void reject(const Statement& statement, Op op, const std::vector<Operand>& operands) {
    const std::vector<Shape> wanted = shapes_of(info(op).form);
    Message hint = habits::hint_for_operands(op, operands);
    if (hint.empty()) hint = how_to_write(op);
    if (operands.size() != wanted.size()) {
        fail(operands.size() > wanted.size() ? operands[wanted.size()].span : statement.head->span,
             wrong_count(info(op).mnemonic, wanted.size()), hint);
    }
    const std::size_t wrong = operands[0].shape == wanted[0] ? 1 : 0;
    fail(operands[wrong].span, wrong_shape(statement.head->text, wanted[wrong]), hint);
}

}  // namespace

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
    reject(statement, operations.front(), operands);
}

}  // namespace iskra::assembler
