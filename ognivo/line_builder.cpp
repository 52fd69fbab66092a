#include "ognivo/line_builder.hpp"

#include <algorithm>
#include <array>

#include "common/memory_map.hpp"

namespace ognivo {

using iskra::Ink;

constexpr std::array kRegisterNames{"R0", "R1", "R2", "R3"};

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
    return builtin(kRegisterNames[r]);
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
    const Form form = iskra::info(instruction.op).form;
    write(iskra::info(instruction.op).mnemonic, Ink::Keyword);
    if (form == Form::None) return *this;
    write(" ");
    if (form == Form::Address) return append(operand);
    write(kRegisterNames[instruction.a], Ink::Builtin);
    if (form == Form::Reg) return *this;

    const bool is_in_memory = form == Form::RegIndirect || form == Form::RegAddress;
    write(is_in_memory ? ", [" : ", ");
    if (iskra::has_register_b(form)) {
        write(kRegisterNames[instruction.b], Ink::Builtin);
    } else {
        append(operand);
    }
    if (is_in_memory) write("]");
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
    const bool is_first = empty();
    if (is_first) line_.spans.reserve(kUsualSpans);
    line_.text += text;
    const int end = static_cast<int>(line_.text.size());
    if (is_first || line_.spans.back().ink != ink) {
        line_.spans.push_back({end, ink});
    } else {
        line_.spans.back().end = end;
    }
}

}  // namespace ognivo
