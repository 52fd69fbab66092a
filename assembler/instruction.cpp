#include "assembler/instruction.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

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

enum class Shape : std::uint8_t { Register, Indirect, Address, Value };  // R0, [R0], [x], x

struct Operand {
    Shape shape = Shape::Value;
    Byte register_number = 0;
    std::optional<Expression> expression{};
    Span span{};
};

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
            return {in_brackets ? Shape::Indirect : Shape::Register, *number, std::nullopt, span};
        }
        if (tokens[1].kind != Token::Kind::Sign || tokens[1].is("[")) {
            fail(tokens[1].span, fmt::format("unexpected {}", in_quotes(tokens[1].text)),
                 "is a comma missing, or the ';' of a comment?");
        }
    }
    return {in_brackets ? Shape::Address : Shape::Value, 0, parse_expression(tokens, use), span};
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

// For a second operand that would suit another instruction.
std::string_view advice(Op op, Shape found) {
    const bool is_memory = found == Shape::Address || found == Shape::Indirect;
    if (op == Op::Ldi && found == Shape::Register) return "; MOV copies a register";
    if (op == Op::Ld && found == Shape::Value) return "; LDI loads a number";
    if (op != Op::Ldi && info(op).form != Form::RegReg) return "";
    return is_memory ? "; LD loads a register from memory" : "; LDI loads a number into a register";
}

[[noreturn]] void reject(const Statement& statement, const std::vector<Op>& operations,
                         const std::vector<Operand>& operands) {
    const Op op = operations.front();
    const std::vector<Shape> wanted = shapes_of(info(op).form);
    const std::string hint = how_to_write(operations);
    if (operands.size() != wanted.size()) {
        constexpr std::array kCounts{"no operands", "one operand", "two operands"};
        fail(operands.size() > wanted.size() ? operands[wanted.size()].span : statement.head->span,
             fmt::format("{} takes {}", info(op).mnemonic, kCounts[wanted.size()]), hint);
    }
    const std::size_t wrong = operands[0].shape == wanted[0] ? 1 : 0;
    fail(operands[wrong].span,
         fmt::format("{} needs {} here", statement.head->text, describe(wanted[wrong])),
         fmt::format("{}{}", hint, wrong == 1 ? advice(op, operands[1].shape) : ""));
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
        return parsed;
    }
    reject(statement, operations, operands);
}

std::string hint_for_foreign_mnemonic(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kHints{{
        {"JNC", "there is no JNC: jump with JC over a JMP"},
        {"JE", "after CMP, JZ jumps if the two are equal"},
        {"JNE", "after CMP, JNZ jumps if the two differ"},
        {"MUL", "CALL __mul multiplies R0 by R1"},
        {"DIV", "CALL __div divides R0 by R1"},
        {"NOT", "XOR with a register that holds 255 flips every bit"},
        {"IN", "LD R0, [IN] reads a number"},
        {"OUT", "ST R0, [OUT] prints a number"},
    }};
    for (const auto& [mnemonic, hint] : kHints) {
        if (equal_ignoring_case(mnemonic, word)) return std::string(hint);
    }
    return {};
}

}  // namespace iskra::assembler
