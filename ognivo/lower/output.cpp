#include "ognivo/lower/output.hpp"

#include <algorithm>

#include "common/memory_map.hpp"
#include "common/text.hpp"
#include "ognivo/lower/conditions.hpp"
#include "ognivo/lower/items.hpp"

namespace ognivo::lower {
namespace {

ir::NumberFormat number_format_of(const check::FormatSpec& spec) {
    using enum ir::NumberFormat::Align;
    const char align = spec.align == 0 && spec.has_zero ? '=' : spec.align;
    return {.base = spec.type == 'b'                       ? 2
                    : spec.type == 'x' || spec.type == 'X' ? 16
                                                           : 10,
            .has_capitals = spec.type == 'X',
            .width = spec.width,
            .fill = spec.fill,
            .align = align == '<'   ? Left
                     : align == '^' ? Centre
                     : align == '=' ? AfterSign
                                    : Right};
}

}  // namespace

void Output::flush() {
    const iskra::Span outer = code_.span();
    code_.at(span_);
    if (number_) {
        const bool is_plain =
            number_->type == NumberType::Byte && number_->format == ir::NumberFormat{};
        const bool ends_line = number_->format.ends_line = text_.starts_with('\n');
        if (ends_line) text_.erase(0, 1);
        if (is_plain) {
            code_.emit(Opcode::WritePort, ends_line ? iskra::port::kOut : iskra::port::kDigits);
        } else {
            code_.emit(Opcode::PrintNumber, static_cast<int>(code_.program().formats.size()),
                       arithmetic_for(number_->type));
            code_.program().formats.push_back(number_->format);
        }
    }
    if (!text_.empty()) code_.emit(Opcode::PrintText, code_.index_of_text(text_));
    number_.reset();
    text_.clear();
    code_.at(outer);
}

void Output::write(const std::string& text) {
    code_.spend(text.size() / sizeof(ir::Instruction));
    text_ += text;
}

void Output::write(const std::string& text, const check::FormatSpec& spec) {
    const int padding =
        std::max(0, spec.width - static_cast<int>(iskra::to_code_points(text).size()));
    const int before = spec.align == '>' ? padding : spec.align == '^' ? padding / 2 : 0;
    write(std::string(before, spec.fill) + text + std::string(padding - before, spec.fill));
}

void Output::write_number(Slot number, ir::NumberFormat format) {
    if (number.is_constant() && number.type != NumberType::Byte)
        return write(ir::format_number(number.number, format));
    flush();
    code_.push(number);
    number_ = {number.type, format};
}

void Output::write(const Value& value, bool is_quoted) {
    switch (to_.facts.types[value.type].kind()) {
        case check::ValueKind::Number: return write_number(value.slots[0], {});
        case check::ValueKind::Truth:
            return choose([&](int label) { jump_if(to_, value, false, label); },
                          [&] { write("True"); }, [&] { write("False"); });
        case check::ValueKind::Table: return write_table(code_.keep(value));
        default: break;
    }
    if (is_quoted) write("'");
    write_characters(value);
    if (is_quoted) write("'");
}

void Output::write(const Value& value, const check::FormatSpec& spec) {
    if (to_.facts.types[value.type].is_numeric())
        return write_number(value.slots[0], number_format_of(spec));
    const Value text = code_.keep(value);
    const Slot padding = code_.off_stack(code_.compute(Slot::constant(spec.width), Opcode::Sub,
                                                       count_items(to_, text), code_.exact()));
    const Slot half =
        spec.align == '^'
            ? code_.off_stack(code_.compute(padding, Opcode::Div, Slot::constant(2), code_.exact()))
            : Slot::constant(0);
    const Slot before = spec.align == '>' ? padding : half;
    const Slot after =
        spec.align == '>'
            ? Slot::constant(0)
            : code_.off_stack(code_.compute(padding, Opcode::Sub, half, code_.exact()));
    write_fill(before, spec.fill);
    write_characters(text);
    write_fill(after, spec.fill);
}

void Output::write_characters(const Value& text) {
    const auto write_character = [&](Slot character) {
        if (character.is_constant())
            return write(std::string(1, static_cast<char>(character.number)));
        flush();
        code_.push(character);
        code_.at(span_).emit(Opcode::WritePort, iskra::port::kChar);
    };
    if (to_.is_scalar(text.type)) return write_character(text.slots[0]);
    flush();
    const CountingLoop loop = code_.at(span_).open_loop(
        Slot::constant(0), code_.copy(length_of(to_, text)), Slot::constant(1));
    write_character(item_of(to_, text, loop.counter).slots[0]);
    flush();
    code_.close_loop(loop);
}

void Output::write_table(const Value& table) {
    const check::Table& layout = *to_.facts.table(table.type);
    const Slot length = length_of(to_, table);
    write(layout.has_tuple ? "(" : "[");
    for (int i = 0; i < std::ssize(layout.parts); ++i) {
        if (i > 0) write(", ");
        flush();
        write(item_of(to_, table, Slot::constant(i)), true);
    }
    if (layout.is_in_memory()) {
        flush();
        const CountingLoop loop =
            code_.at(span_).open_loop(Slot::constant(0), code_.copy(length), Slot::constant(1));
        choose(
            [&](int label) {
                code_.jump_unless(loop.counter, Relation::NotEqual, Slot::constant(0), label);
            },
            [&] { write(", "); }, {});
        write(item_of(to_, table, loop.counter), true);
        flush();
        code_.close_loop(loop);
    }
    if (layout.has_tuple && length.is(1)) write(",");
    if (layout.has_tuple && !length.is_constant())
        choose(
            [&](int label) {
                code_.jump_unless(length, Relation::Equal, Slot::constant(1), label);
            },
            [&] { write(","); }, {});
    write(layout.has_tuple ? ")" : "]");
}

void Output::write_fill(Slot times, char fill) {
    if (times.is_constant() && times.number <= 0) return;
    times = code_.copy(times);
    flush();
    const CountingLoop loop =
        code_.at(span_).open_loop(Slot::constant(0), times, Slot::constant(1));
    write(std::string(1, fill));
    flush();
    code_.close_loop(loop);
}

void Output::choose(const std::function<void(int)>& jump_if_false,
                    const std::function<void()>& if_true, const std::function<void()>& if_false) {
    const int otherwise = code_.new_label();
    const int end = code_.new_label();
    flush();
    jump_if_false(otherwise);
    if_true();
    flush();
    code_.at(span_);
    if (if_false) code_.jump(end);
    code_.place(otherwise);
    if (if_false) if_false();
    flush();
    code_.at(span_).place(end);
}

}  // namespace ognivo::lower
