#include "emulator/debug/value.hpp"

#include <algorithm>
#include <cstddef>

namespace iskra {
namespace {

constexpr int kMostVisitedParts = 1000;
constexpr int kUnknownPlace = -1;

const Slot& screen_rows() {
    static const Slot rows{.low = {{.index = kScreen}}, .count = kScreenSize};
    return rows;
}

bool is_half_assigned_at(const Variable& variable, int pc) {
    return std::ranges::any_of(variable.half_assigned, [&](const CodeRange& range) {
        return range.from <= pc && pc < range.to;
    });
}

// The one that applies at the machine's PC, or null.
const Location* location_of(const Locations& locations, const Machine& machine) {
    for (const Location& location : locations) {
        if (location.from <= machine.cpu.pc && machine.cpu.pc < location.to) return &location;
    }
    return nullptr;
}

std::optional<Place> place_in(const Location& location, int place) {
    switch (location.kind) {
        case Location::Kind::Register: return register_place(location.index);
        case Location::Kind::Memory: return memory_place(to_byte(location.index + place));
        default: return std::nullopt;
    }
}

Byte byte_in(const Location& location, int place, const Machine& machine) {
    const std::optional<Place> holder = place_in(location, place);
    return to_byte((holder ? value_at(*holder, machine) : location.index) + location.bias);
}

// Calls `visit` on the locations of the low byte, and then on those of any high one.
template <typename Visit>
void for_each_byte(const Slot& slot, const Visit& visit) {
    visit(slot.low);
    if (slot.high) visit(*slot.high);
}

Value::Range range_of(const Slot& slot) {
    const NumberType narrow = slot.is_signed ? NumberType::I8 : NumberType::Byte;
    const NumberType wide = slot.is_signed ? NumberType::I16 : NumberType::U16;
    const NumberTypeInfo& type = info(slot.high ? wide : narrow);
    return {type.low, type.high};
}

Value::Range range_of(const ValueShape& scalar) {
    if (scalar.kind == ValueKind::Truth) return {0, 1};
    if (scalar.kind == ValueKind::Character) return {0, 127};
    return {info(scalar.type).low, info(scalar.type).high};
}

Value::Range overlap(Value::Range a, Value::Range b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

void add_parts(const Value& value, const std::string& subscripts, int& visited,
               std::vector<Part>& parts) {
    if (!is_table(value.kind())) return parts.push_back({subscripts, value});
    const int length = value.length().value_or(0);
    for (int i = 0; i < length && ++visited <= kMostVisitedParts; ++i) {
        add_parts(value.item(i), subscripts + '[' + std::to_string(i) + ']', visited, parts);
    }
}

void add_fingerprint(const Slot& slot, const Machine& machine, std::vector<int>& print) {
    for_each_byte(slot, [&](const Locations& locations) {
        const Location* location = location_of(locations, machine);
        if (location == nullptr) return print.push_back(-1);
        for (int place = 0; place < slot.count; ++place) {
            print.push_back(byte_in(*location, place, machine));
        }
    });
}

void add_fingerprint(const ValueShape& shape, const Machine& machine, std::vector<int>& print) {
    if (shape.follows_screen) add_fingerprint(screen_rows(), machine, print);
    for (const Slot& column : shape.columns) add_fingerprint(column, machine, print);
    for (const ValueShape& item : shape.items) add_fingerprint(item, machine, print);
}

}  // namespace

std::optional<Place> place_of(const Locations& locations, int offset, const Machine& machine) {
    const Location* location = location_of(locations, machine);
    return location != nullptr ? place_in(*location, offset) : std::nullopt;
}

Value::Value(const Variable& variable, const Machine& machine)
    : machine_(&machine),
      shape_(&variable.shape),
      slots_(variable.slots),
      is_half_assigned_(is_half_assigned_at(variable, machine.cpu.pc)) {}

std::optional<int> Value::read(const Slot& slot) const {
    if (place_ < 0 || place_ >= slot.count) return std::nullopt;
    const Location* low = location_of(slot.low, *machine_);
    const Location* high = slot.high ? location_of(*slot.high, *machine_) : nullptr;
    if (low == nullptr || (slot.high && high == nullptr)) return std::nullopt;

    const int bits = byte_in(*low, place_, *machine_) +
                     (high != nullptr ? byte_in(*high, place_, *machine_) << 8 : 0);
    const Range range = range_of(slot);
    return slot.base + (bits > range.high ? bits - (range.high - range.low + 1) : bits);
}

std::optional<int> Value::number() const {
    return is_half_assigned_ ? std::nullopt : read(slots_[0]);
}

std::optional<std::string> Value::characters() const {
    const bool is_one = kind() == ValueKind::Character;
    const std::optional<int> count = is_one ? 1 : length();
    if (!count || is_half_assigned_) return std::nullopt;
    std::string text;
    for (int i = 0; i < *count; ++i) {
        const std::optional<int> code = is_one ? number() : item(i).number();
        if (!code) return std::nullopt;
        text += static_cast<char>(*code);
    }
    return text;
}

std::optional<int> Value::length() const {
    if (!shape_->is_in_memory()) return static_cast<int>(shape_->items.size());
    if (shape_->length) return shape_->length;
    const std::optional<int> length = read(slots_[1]);
    return length >= 0 ? length : std::nullopt;
}

Value Value::item(int index) const {
    Value item = *this;
    if (!shape_->is_in_memory()) {
        std::size_t first_slot = 0;
        for (int i = 0; i < index; ++i) first_slot += shape_->items[i].slot_count();
        item.shape_ = &shape_->items[index];
        item.slots_ = slots_.subspan(first_slot);
        return item;
    }

    item.shape_ = &shape_->items.front();
    if (shape_->holds_lone_character && length() == 1) return item;
    const std::optional<int> start = read(slots_[0]);
    item.slots_ = shape_->columns;
    item.place_ = start && index < kMemorySize ? *start + index : kUnknownPlace;
    if (shape_->follows_screen && item.place_ < kScreenSize) {
        item.slots_ = {&screen_rows(), 1};
    } else if (shape_->follows_screen) {
        item.place_ -= kScreenSize;
    }
    return item;
}

std::vector<Value::Holder> Value::holders() const {
    std::vector<Holder> holders;
    for (const Slot& slot : slots_.first(shape_->slot_count())) {
        if (!read(slot)) continue;
        for_each_byte(slot, [&](const Locations& homes) {
            const std::optional<Place> place = place_of(homes, place_, *machine_);
            if (place) holders.push_back({*place, slot.count == 1 ? &homes : nullptr});
        });
    }
    return holders;
}

std::optional<Value::Range> Value::settable_range() const {
    if (!is_scalar(kind()) || !number() || holders().empty()) return std::nullopt;
    const Slot& slot = slots_[0];
    const Range range = overlap(range_of(*shape_), range_of(slot));
    if (!slot.high || location_of(*slot.high, *machine_)->kind != Location::Kind::Constant) {
        return range;
    }
    return overlap(range, {*number() & ~0xFF, *number() | 0xFF});
}

std::optional<Machine> Value::changed_to(int number) const {
    const std::optional<Range> range = settable_range();
    if (!range || number < range->low || number > range->high) return std::nullopt;

    Machine changed = *machine_;
    int bits = number;
    for_each_byte(slots_[0], [&](const Locations& locations) {
        const Location& location = *location_of(locations, *machine_);
        const std::optional<Place> place = place_in(location, place_);
        const Byte stored = to_byte(bits - location.bias);
        if (place && place->kind == Place::Kind::Register) {
            changed.cpu.reg[place->index] = stored;
        } else if (place && place->index < kFirstPort) {
            changed.memory[place->index] = stored;
        }
        bits >>= 8;
    });

    // The low byte may be a constant, or share its register with the high one.
    Value after = *this;
    after.machine_ = &changed;
    return after.number() == number ? std::optional(changed) : std::nullopt;
}

std::vector<Part> parts_of(const Value& value) {
    std::vector<Part> parts;
    int visited = 0;
    add_parts(value, "", visited, parts);
    return parts;
}

void take_fingerprint(const Variable& variable, const Machine& machine, std::vector<int>& print) {
    print.assign(1, is_half_assigned_at(variable, machine.cpu.pc) ? 1 : 0);
    for (const Slot& slot : variable.slots) add_fingerprint(slot, machine, print);
    add_fingerprint(variable.shape, machine, print);
}

}  // namespace iskra
