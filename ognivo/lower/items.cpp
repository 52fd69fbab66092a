#include "ognivo/lower/items.hpp"

#include <algorithm>

#include "common/memory_map.hpp"
#include "common/trap_cause.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/lower/expressions.hpp"

namespace ognivo::lower {
namespace {

Slot place_of(Builder& code, Slot start, Slot index) {
    return code.compute(index, Opcode::Add, start, Arithmetic::Index);
}

// [item] -- [item]. `access` is LoadItem or StoreItem.
void access_column(Lowering& to, Opcode access, const Value& table, int column, Slot place) {
    Builder& code = to.code;
    const Slot start = table.slots[0];
    const Slot rows = Slot::constant(iskra::kScreenSize);
    const auto access_at = [&](Slot where, int list) {
        code.push(where);
        code.emit(access, list);
    };
    if (!to.memory.follows_screen(table.type)) return access_at(place, column);
    if (start.is(0)) return access_at(place, to.memory.screen());
    if (start.is_constant())
        return access_at(code.compute(place, Opcode::Sub, rows, Arithmetic::Index), column);

    const int is_list = code.new_label();
    const int end = code.new_label();
    place = code.off_stack(place);
    code.jump_unless(place, Relation::Less, rows, is_list);
    access_at(place, to.memory.screen());
    code.jump(end);
    code.place(is_list);
    access_at(code.compute(place, Opcode::Sub, rows, Arithmetic::Index), column);
    code.place(end);
}

Slot character_of(Lowering& to, const Value& text, Slot index) {
    Builder& code = to.code;
    const Slot start = text.slots[0];
    const Slot length = length_of(to, text);
    const bool can_be_lone = to.is_scalar(text.type) || (to.facts.makes_text_of_character &&
                                                         (length.is(1) || !length.is_constant()));
    if (can_be_lone && length.is(1)) {
        code.drop(index);
        return start;
    }
    const int is_long = code.new_label();
    const int end = code.new_label();
    if (can_be_lone) {
        index = code.off_stack(index);
        code.jump_unless(length, Relation::Equal, Slot::constant(1), is_long);
        code.push(start);
        code.jump(end);
        code.place(is_long);
    }
    code.push(place_of(code, start, index));
    code.emit(Opcode::LoadItem, to.memory.letters());
    code.place(end);
    return Slot::on_stack();
}

Value part_of(Lowering& to, const Value& tuple, int index) {
    auto first = tuple.slots.begin();
    for (int i = 0; i < index; ++i)
        first += std::ssize(to.memory.blank(to.facts.item_type(tuple.type, i)));
    const TypeId type = to.facts.item_type(tuple.type, index);
    return {type, {first, first + std::ssize(to.memory.blank(type))}};
}

Slot check_index(Builder& code, Slot index, Slot length) {
    if (!code.has_checks()) return index;
    if (length.is_constant() && length.number > 0) {
        code.push(index);
        code.emit(Opcode::CheckIndex, length.number, arithmetic_for(index.type));
        return Slot::on_stack(index.type);
    }
    const std::string_view cause = iskra::kIndexOutOfRange.english;
    index = code.off_stack(code.check_bounds(index, 0, info(NumberType::Byte).high, cause));
    code.trap_unless(index, Relation::Less, length, cause);
    return index;
}

}  // namespace

Slot length_of(Lowering& to, const Value& sequence) {
    discard(to, sequence);
    if (to.is_scalar(sequence.type)) return Slot::constant(1);
    const check::Table* table = to.facts.table(sequence.type);
    return table != nullptr && table->length ? Slot::constant(*table->length) : sequence.slots[1];
}

// In UTF-8, only the later bytes of a character start with the bits 10.
Slot count_items(Lowering& to, const Value& sequence) {
    Builder& code = to.code;
    const Slot length = length_of(to, sequence);
    if (!to.facts.types[sequence.type].has(check::trait::kNotAscii)) return length;
    const Slot count = code.add_temporary(NumberType::Byte);
    code.assign(count, Slot::constant(0));
    const CountingLoop loop =
        code.open_loop(Slot::constant(0), code.copy(length), Slot::constant(1));
    const Slot top_bits = code.compute(character_of(to, sequence, loop.counter), Opcode::And,
                                       Slot::constant(0xC0), Arithmetic::Byte);
    code.jump_unless(top_bits, Relation::NotEqual, Slot::constant(0x80), loop.next);
    code.assign(count, code.compute(count, Opcode::Add, Slot::constant(1), Arithmetic::Index));
    code.close_loop(loop);
    return count;
}

int count_of_parts(const Lowering& to, const Value& sequence) {
    const check::Table* table = to.facts.table(sequence.type);
    if (to.is_scalar(sequence.type)) return 1;
    return table != nullptr && !table->is_in_memory() ? static_cast<int>(table->parts.size())
                                                      : check::kLongestTable + 1;
}

Value item_of(Lowering& to, const Value& sequence, Slot index) {
    const check::Table* table = to.facts.table(sequence.type);
    if (table == nullptr) return {check::kCharacterType, {character_of(to, sequence, index)}};
    if (!table->is_in_memory()) return part_of(to, sequence, index.number);

    Value item{table->item, to.memory.blank(table->item)};
    Slot place = place_of(to.code, sequence.slots[0], index);
    const bool is_lone = item.slots.size() == 1 && !item.slots[0].is_constant();
    if (!is_lone) place = to.code.off_stack(place);
    for (std::size_t i = 0; i < item.slots.size(); ++i) {
        if (item.slots[i].is_constant()) continue;
        access_column(to, Opcode::LoadItem, sequence, to.memory.columns_of(sequence.type)[i],
                      place);
        if (!is_lone) item.slots[i] = to.code.copy(item.slots[i]);
    }
    return item;
}

void set_item(Lowering& to, const Value& table, Slot index, const Value& item) {
    const std::vector<int>& columns = to.memory.columns_of(table.type);
    if (item.slots[0].kind == Slot::Kind::Stack)
        return access_column(to, Opcode::StoreItem, table, columns[0],
                             place_of(to.code, table.slots[0], index));
    const Slot place = to.code.off_stack(place_of(to.code, table.slots[0], index));
    for (std::size_t i = 0; i < columns.size(); ++i) {
        to.code.push(item.slots[i]);
        access_column(to, Opcode::StoreItem, table, columns[i], place);
    }
}

Location locate(Lowering& to, const Expression& item) {
    Builder& code = to.code;
    Value sequence = evaluate(to, item.operands[0]);
    if (can_assign(item.operands[1], to.facts)) sequence = code.keep(sequence);
    sequence.slots[0] = code.off_stack(sequence.slots[0]);
    const Slot length = length_of(to, sequence);

    const std::optional<Integer> constant = check::constant_index(item, to.facts);
    if (!constant) {
        const Slot index = evaluate_scalar(to, item.operands[1]);
        return {sequence, check_index(code.at(item.span), index, length)};
    }
    const int index = static_cast<int>(
        std::clamp<Integer>(*constant, -check::kLongestTable - 1, check::kLongestTable));
    const Slot least = Slot::constant(index < 0 ? -index : index + 1);
    code.at(item.span).trap_unless(length, Relation::GreaterEqual, least,
                                   iskra::kIndexOutOfRange.english);
    if (length.is_constant() && length.number < least.number) return {sequence, Slot::constant(0)};
    return {sequence, index < 0 ? code.compute(length, Opcode::Sub, least, Arithmetic::Index)
                                : Slot::constant(index)};
}

Value evaluate_item(Lowering& to, const Expression& item) {
    const auto [sequence, index] = locate(to, item);
    return item_of(to, sequence, index);
}

}  // namespace ognivo::lower
