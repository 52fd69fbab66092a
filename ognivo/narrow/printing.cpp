#include "ognivo/narrow/printing.hpp"

#include <string>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/narrow/products.hpp"

namespace ognivo::narrow {
namespace {

using ir::NumberFormat;
using ir::Opcode;
using ir::Relation;
using Align = NumberFormat::Align;

void write_port(Writer& out, int port, Cell value) {
    out.push(value);
    out.emit(Opcode::WritePort, port);
}

bool needs_long_decimal(Range range, const NumberFormat& format) {
    return format.base == 10 && !kByte.contains(magnitudes(range));
}

bool is_one_write(Range range, const NumberFormat& format) {
    return format.base == 10 && format.width <= 1 && kByte.contains(range);
}

// The numbers that take at most `columns` characters.
Range fitting(int columns, int base) {
    Integer limit = 1;
    for (int i = 1; i < columns && limit <= kExact.high; ++i) limit *= base;
    return {1 - limit, limit * base - 1};
}

// Where the fill goes that a number gets for leaving an n-th column spare: Right is before it.
Align side_of_fill(int n, Align align) {
    if (align != Align::Centre) return align;
    return n % 2 == 0 ? Align::Right : Align::Left;
}

void write_fill(Writer& out, Number number, const NumberFormat& format, Align side) {
    const Target done = out.new_label();
    std::string fill;
    for (int spare = 1; spare < format.width; ++spare) {
        if (side_of_fill(spare, format.align) != side) continue;
        const Range short_enough = fitting(format.width - spare, format.base);
        if ((number.range & short_enough).is_empty()) break;
        if (!short_enough.contains(number.range)) {
            out.print(std::exchange(fill, ""));
            number = confine(out, number, short_enough, done);
        }
        fill += format.fill;
    }
    out.print(fill);
    out.place(done);
}

// Returns the magnitude.
Number write_sign(Writer& out, const Number& number) {
    if (number.range.low >= 0) return number;
    Number rest = new_variable(out, magnitudes(number.range), number);
    const Target done = out.new_label();
    jump_if(out, number, Relation::GreaterEqual, constant(0), done);
    out.print("-");
    assign(out, rest.bytes,
           subtract(out, constant(0), {unsigned_range(rest.size()), rest.bytes}, {rest.size()}));
    out.place(done);
    return rest;
}

// For a number whose hundreds fit in a byte. Returns the remainder.
Cell write_hundreds(Writer& out, const Cells& bytes) {
    const Cell hundreds = out.copy(low_byte(-1));
    SubtractingLoop loop(out, bytes, low_byte(100));
    out.update(hundreds, Opcode::Add, low_byte(1));
    const Cell rest = loop.close();
    write_port(out, iskra::port::kDigits, hundreds);
    return rest;
}

// Takes away one thousand too many, and gives hundreds back. Returns the remainder.
Cell write_thousands_and_hundreds(Writer& out, const Cells& bytes) {
    const Cell low = out.copy(bytes[0]);
    const Cell high = out.copy(bytes[1]);
    const Cell thousands = out.copy(low_byte(-1));
    const Target take = out.place_loop_top();
    out.update(thousands, Opcode::Add, low_byte(1));
    out.update(low, Opcode::Add, low_byte(-1000));
    const Cell high_step = out.copy(low_byte((-1000 >> 8) + 1));
    const Target carried = out.new_label();
    out.jump_if(low, Relation::Less, low_byte(-1000), carried);
    out.update(high_step, Opcode::Sub, low_byte(1));
    out.place(carried);
    out.update(high, Opcode::Add, high_step);
    out.jump_if(high, Relation::Less, high_step, take);

    const Target none = out.new_label();
    out.jump_if(thousands, Relation::Equal, low_byte(0), none);
    write_port(out, iskra::port::kDigits, thousands);
    out.place(none);

    const Cell hundreds = out.copy(low_byte(10));
    const Target give = out.place_loop_top();
    out.update(hundreds, Opcode::Sub, low_byte(1));
    out.update(low, Opcode::Add, low_byte(100));
    out.jump_if(low, Relation::GreaterEqual, low_byte(100), give);
    out.update(high, Opcode::Add, low_byte(1));
    out.jump_if(high, Relation::NotEqual, low_byte(0), give);
    write_port(out, iskra::port::kDigits, hundreds);
    return low;
}

// DIGITS prints a byte. This prints what comes before the last such byte, and returns that.
Cell write_leading_digits(Writer& out, const Number& number) {
    const Cells bytes = bytes_of(out, number, 2);
    const Cell rest = out.copy(bytes[0]);
    const Target done = out.new_label();
    if (number.range.low <= kByte.high) out.jump_if(bytes[1], Relation::Equal, low_byte(0), done);
    out.set(rest, number.range.high / 100 <= kByte.high ? write_hundreds(out, bytes)
                                                        : write_thousands_and_hundreds(out, bytes));
    out.jump_if(rest, Relation::GreaterEqual, low_byte(10), done);
    write_port(out, iskra::port::kDigits, low_byte(0));
    out.place(done);
    return rest;
}

void write_digit(Writer& out, Cell digit, const NumberFormat& format) {
    if (format.base == 2) return write_port(out, iskra::port::kDigits, digit);
    const Cell letter = out.copy(digit);
    const Target is_figure = out.new_label();
    out.jump_if(digit, Relation::Less, low_byte(10), is_figure);
    out.update(letter, Opcode::Add, low_byte((format.has_capitals ? 'A' : 'a') - '0' - 10));
    out.place(is_figure);
    write_port(out, iskra::port::kChar, out.apply(Opcode::Add, letter, low_byte('0')));
}

// In base 2 or 16, with at least `least` digits. They leave the number at its top, one by one.
void write_bits(Writer& out, const Number& number, const NumberFormat& format, int least) {
    const int bits = format.base == 2 ? 1 : 4;
    const int size = plain_width(number.range);
    const int digits = 8 * size / bits;
    out.print(std::string(std::max(least - digits, 0), '0'));

    const Number rest = new_variable(out, unsigned_range(size), number);
    const Cell left = out.copy(low_byte(digits));
    const Cell seen = least < digits ? out.copy(low_byte(0)) : low_byte(1);
    const Target top = out.place_loop_top();
    const Cell digit = out.apply(Opcode::Shr, rest.bytes.back(), low_byte(8 - bits));
    assign(out, rest.bytes, shift_left(out, rest, constant(bits), {size}));
    const Target printed = out.new_label();
    if (least < digits) {
        const Target shown = out.new_label();
        out.update(seen, Opcode::Or, digit);
        out.jump_if(seen, Relation::NotEqual, low_byte(0), shown);
        out.jump_if(left, Relation::Greater, low_byte(least), printed);
        out.place(shown);
    }
    write_digit(out, digit, format);
    out.place(printed);
    out.update(left, Opcode::Sub, low_byte(1));
    out.jump_if(left, Relation::NotEqual, low_byte(0), top);
}

}  // namespace

Printing::Printing(Writer& out, const ir::Program& whole, const Survey& survey, BackEnd back_end)
    : out_(out) {
    for (std::size_t function = 0; function < whole.functions.size(); ++function) {
        const std::vector<ir::Instruction>& code = whole.functions[function].code;
        for (std::size_t i = 0; i < code.size(); ++i) {
            const Facts& facts = survey.facts[function][i];
            if (code[i].opcode != Opcode::PrintNumber || !facts.is_reached) continue;
            const NumberFormat& format = whole.formats[code[i].operand];
            const Range range = facts.operands[0];
            if (range.is_constant() || is_one_write(range, format)) continue;
            Group* group = group_for(range, format);
            if (group == nullptr) group = &groups_.emplace_back(Group{format, code[i].span});
            group->format.ends_line &= format.ends_line;
            group->range = group->range | range;
            ++group->places;
        }
    }

    Range long_decimals;
    int users = 0;
    const Group* last_user = nullptr;
    for (const Group& group : groups_) {
        if (!needs_long_decimal(group.range, group.format)) continue;
        long_decimals = long_decimals | magnitudes(group.range) | kByte;
        ++users;
        last_user = &group;
    }
    if (users > (back_end == BackEnd::Course ? 0 : 1)) {
        decimal_routine_ = add_routine("__digits", last_user->span, long_decimals,
                                       [&](const Number& n) { write_decimal(n, false); });
    }
    for (Group& group : groups_) {
        if (group.places == 1) continue;
        group.routine = add_routine("__print_number", group.span, group.range,
                                    [&](const Number& n) { write_number(n, group.format); });
    }
}

Printing::Group* Printing::group_for(Range range, NumberFormat format) {
    for (Group& group : groups_) {
        format.ends_line = group.format.ends_line;
        if (format == group.format && (range.low < 0) == (group.range.low < 0) &&
            plain_width(magnitudes(range)) == plain_width(magnitudes(group.range))) {
            return &group;
        }
    }
    return nullptr;
}

template <typename Body>
int Printing::add_routine(std::string_view name, iskra::Span use, Range range, Body body) {
    ir::Program& program = out_.program();
    const int index = static_cast<int>(program.functions.size());
    const auto namesakes = std::ranges::count_if(
        program.functions, [&](const ir::Function& other) { return other.name.starts_with(name); });
    ir::Function routine{.name = std::string(name), .is_routine = true, .span = use};
    if (namesakes > 0) routine.name += std::to_string(namesakes + 1);
    Number number{range};
    for (int i = 0; i < width(range); ++i) {
        routine.parameters.push_back(static_cast<int>(program.variables.size()));
        number.bytes.push_back({routine.parameters.back()});
        program.variables.push_back({.name = name_of_byte("n", i, width(range)),
                                     .function = index,
                                     .is_temporary = true,
                                     .span = use});
    }
    program.functions.push_back(std::move(routine));
    out_.enter(index);
    out_.stand_for({.span = use});
    body(number);
    out_.emit(Opcode::Return);
    return index;
}

void Printing::call(int routine, const Number& number) {
    const auto size = static_cast<int>(out_.program().functions[routine].parameters.size());
    for (const Cell byte : bytes_of(out_, number, size)) out_.push(byte);
    out_.emit(Opcode::Call, routine);
}

void Printing::print(const Number& number, Range range, const NumberFormat& format) {
    if (number.range.is_constant() && !is_one_write(number.range, format))
        return out_.print(ir::format_number(static_cast<int>(number.range.low), format));
    const Group* group = is_one_write(range, format) ? nullptr : group_for(range, format);
    if (group == nullptr || !group->routine || !group->range.contains(range))
        return write_number(number, format);
    call(*group->routine, number);
    if (format.ends_line && !group->format.ends_line) out_.print("\n");
}

void Printing::write_number(const Number& number, const NumberFormat& format) {
    const bool has_leading_zeros = format.base != 10 && format.fill == '0' &&
                                   format.align == Align::AfterSign && number.range.low >= 0;
    write_fill(out_, number, format, Align::Right);
    const Number digits = write_sign(out_, number);
    if (!has_leading_zeros) write_fill(out_, number, format, Align::AfterSign);
    const bool has_fill_after = format.align == Align::Left || format.align == Align::Centre;
    const bool port_ends_line = format.ends_line && format.base == 10 && !has_fill_after;
    if (format.base == 10) {
        write_decimal(digits, port_ends_line);
    } else {
        write_bits(out_, digits, format, has_leading_zeros ? std::max(format.width, 1) : 1);
    }
    write_fill(out_, number, format, Align::Left);
    if (format.ends_line && !port_ends_line) out_.print("\n");
}

void Printing::write_decimal(const Number& number, bool ends_line) {
    const int port = ends_line ? iskra::port::kOut : iskra::port::kDigits;
    if (kByte.contains(number.range)) return write_port(out_, port, number.bytes[0]);
    if (!decimal_routine_) return write_port(out_, port, write_leading_digits(out_, number));
    call(*decimal_routine_, number);
    if (ends_line) out_.print("\n");
}

}  // namespace ognivo::narrow
