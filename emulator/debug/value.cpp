#include "emulator/debug/value.hpp"

#include <algorithm>
#include <cstddef>

namespace iskra {
namespace {

constexpr int kUnknownPlace = -1;

Storage storage_of(const Variable& variable, const Storage& storage) {
    return variable.function.empty() ? storage.shared() : storage;
}

Value::Range range_of(NumberType type) {
    return {info(type).low, info(type).high};
}

Value::Range range_of(const ValueShape& scalar) {
    if (scalar.kind == ValueKind::Truth) return {0, 1};
    if (scalar.kind == ValueKind::Character) return {0, 127};
    return range_of(scalar.type);
}

Value::Range overlap(Value::Range a, Value::Range b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

void add_parts(const Value& value, const std::string& subscripts, int& left,
               std::vector<Part>& parts) {
    if (!is_table(value.kind())) return parts.push_back({subscripts, value});
    const int length = value.length().value_or(0);
    for (int i = 0; i < length && --left >= 0; ++i) {
        add_parts(value.item(i), subscripts + '[' + std::to_string(i) + ']', left, parts);
    }
}

void add_fingerprint(const ValueShape& shape, const Storage& shared, std::vector<int>& print) {
    if (shape.follows_screen) shared.add_fingerprint(screen_rows(), print);
    for (const Slot& column : shape.columns) shared.add_fingerprint(column, print);
    for (const ValueShape& item : shape.items) add_fingerprint(item, shared, print);
}

}  // namespace

Value::Value(const Variable& variable, const Storage& storage)
    : storage_(storage_of(variable, storage)),
      shape_(&variable.shape),
      slots_(variable.slots),
      is_half_assigned_(storage_.is_half_assigned(variable)),
      is_folded_(variable.is_folded) {}

std::optional<int> Value::number() const {
    return is_half_assigned_ ? std::nullopt : storage_.read(slots_[0], place_);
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
    const std::optional<int> length = storage_.read(slots_[1], place_);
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
    const std::optional<int> start = storage_.read(slots_[0], place_);
    item.storage_ = storage_.shared();
    item.is_in_table_ = true;
    item.slots_ = shape_->columns;
    item.place_ = start && index <= info(NumberType::U16).high ? *start + index : kUnknownPlace;
    if (shape_->follows_screen && item.place_ < kScreenSize) {
        item.slots_ = {&screen_rows(), 1};
    } else if (shape_->follows_screen) {
        item.place_ -= kScreenSize;
    }
    return item;
}

bool Value::is_constant() const {
    if (is_table(kind()) || is_half_assigned_) return false;
    return std::ranges::all_of(own_slots(),
                               [&](const Slot& slot) { return storage_.is_constant(slot); });
}

Cell Value::cell() const {
    for (const Slot& slot : own_slots()) {
        if (!storage_.is_constant(slot)) return slot.cell;
    }
    return {};
}

std::vector<Value::Holder> Value::holders() const {
    std::vector<Holder> holders;
    for (const Slot& slot : own_slots()) {
        if (storage_.machine() == nullptr || !storage_.read(slot, place_)) continue;
        for_each_byte(slot, [&](const Locations& homes) {
            if (const std::optional<Place> place = storage_.place_of(homes, place_)) {
                holders.push_back({*place, storage_.location_of(homes)->bias,
                                   slot.count == 1 ? &homes : nullptr});
            }
        });
    }
    return holders;
}

std::optional<Value::Range> Value::settable_range() const {
    if (!is_scalar(kind()) || !number() || is_constant() || is_folded_) return std::nullopt;
    if (storage_.machine() == nullptr) return range_of(*shape_);
    if (holders().empty()) return std::nullopt;

    const Slot& slot = slots_[0];
    const Range range = overlap(range_of(*shape_), range_of(type_of(slot)));
    if (!slot.high || storage_.place_of(*slot.high, place_)) return range;
    return overlap(range, {*number() & ~0xFF, *number() | 0xFF});
}

std::optional<Machine> Value::changed_to(int number) const {
    const std::optional<Range> range = settable_range();
    if (storage_.machine() == nullptr || !range || number < range->low || number > range->high) {
        return std::nullopt;
    }

    // Calls `visit` on each byte's place, with what that must hold for the value to be `whole`.
    const auto for_each_place = [&](int whole, const auto& visit) {
        for_each_byte(slots_[0], [&](const Locations& locations) {
            visit(storage_.place_of(locations, place_),
                  to_byte(whole - storage_.location_of(locations)->bias));
            whole >>= 8;
        });
    };
    Machine changed = *storage_.machine();
    std::vector<Byte> held_before;
    for_each_place(*this->number(), [&](auto, Byte held) { held_before.push_back(held); });
    for_each_place(number, [&](std::optional<Place> place, Byte held) {
        if (place) put_at(*place, held, changed);
    });

    // The low byte may be a constant, or share its register with the high one.
    bool is_right = true;
    auto before = held_before.begin();
    for_each_place(number, [&](std::optional<Place> place, Byte held) {
        is_right &= held == (place ? value_at(*place, changed) : *before);
        ++before;
    });
    return is_right ? std::optional(changed) : std::nullopt;
}

std::vector<Part> parts_of(const Value& value, int most) {
    std::vector<Part> parts;
    add_parts(value, "", most, parts);
    return parts;
}

void take_fingerprint(const Variable& variable, const Storage& storage, std::vector<int>& print) {
    const Storage own = storage_of(variable, storage);
    print.assign(1, own.is_half_assigned(variable) ? 1 : 0);
    for (const Slot& slot : variable.slots) own.add_fingerprint(slot, print);
    add_fingerprint(variable.shape, own.shared(), print);
}

}  // namespace iskra
