#include "ognivo/line_builder.hpp"

#include <algorithm>

#include "common/memory_map.hpp"

namespace ognivo {

using iskra::Ink;

namespace ink {

Piece keyword(std::string_view word) {
    return {std::string(word), Ink::Keyword};
}

Piece builtin(std::string_view name) {
    return {std::string(name), Ink::Builtin};
}

Piece definition(std::string_view name) {
    return {std::string(name), Ink::Definition};
}

Piece number(int value) {
    return {std::to_string(value), Ink::Number};
}

Piece text(std::string_view quoted) {
    return {std::string(quoted), Ink::Text};
}

Piece comment(std::string_view words) {
    return {std::string(words), Ink::Comment};
}

Piece margin(std::string_view column) {
    return {std::string(column), Ink::Margin};
}

Piece register_name(int r) {
    return {std::string{'R', static_cast<char>('0' + r)}, Ink::Builtin};
}

Piece symbol(std::string_view name) {
    const bool is_predefined =
        std::ranges::count(iskra::kNamedAddresses, name, &iskra::NamedAddress::name) > 0;
    return {std::string(name), is_predefined ? Ink::Builtin : Ink::Plain};
}

}  // namespace ink

LineBuilder& LineBuilder::add(std::initializer_list<Piece> pieces) {
    for (const Piece& piece : pieces) write(piece.text, piece.ink);
    return *this;
}

LineBuilder& LineBuilder::append(const LineBuilder& more) {
    int start = 0;
    for (const iskra::InkSpan& span : more.line_.spans) {
        write(std::string_view(more.line_.text).substr(start, span.end - start), span.ink);
        start = span.end;
    }
    return *this;
}

LineBuilder& LineBuilder::add_instruction(const iskra::Instruction& instruction,
                                          const LineBuilder& operand) {
    using iskra::Form;
    const iskra::OpInfo& info = iskra::info(instruction.op);
    const Piece a = ink::register_name(instruction.a);
    const Piece b = ink::register_name(instruction.b);
    write(info.mnemonic, Ink::Keyword);
    switch (info.form) {
        case Form::None: break;
        case Form::Reg: return add({" ", a});
        case Form::RegReg: return add({" ", a, ", ", b});
        case Form::RegIndirect: return add({" ", a, ", [", b, "]"});
        case Form::RegValue: return add({" ", a, ", "}).append(operand);
        case Form::RegAddress: return add({" ", a, ", ["}).append(operand).add({"]"});
        case Form::Address: return add({" "}).append(operand);
    }
    return *this;
}

LineBuilder& LineBuilder::pad_to(std::size_t width, Ink ink) {
    write(std::string(width - std::min(this->width(), width), ' '), ink);
    return *this;
}

std::size_t LineBuilder::width() const {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };  // In UTF-8.
    return std::ranges::count_if(line_.text, starts_character);
}

StageLine LineBuilder::finish(iskra::SourceLine origin) {
    line_.origin = origin;
    return std::exchange(line_, {});
}

// Neighbours of one kind share a span.
void LineBuilder::write(std::string_view text, Ink ink) {
    constexpr std::size_t kUsualSpans = 8;
    if (text.empty()) return;
    line_.text += text;
    line_.spans.reserve(kUsualSpans);
    if (line_.spans.empty() || line_.spans.back().ink != ink) line_.spans.push_back({.ink = ink});
    line_.spans.back().end = static_cast<int>(line_.text.size());
}

}  // namespace ognivo
