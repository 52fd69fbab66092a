#include "emulator/debug/storage.hpp"

#include <algorithm>
#include <limits>

namespace iskra {
namespace {

constexpr int kNoNumber = std::numeric_limits<int>::min();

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

}  // namespace

const Slot& screen_rows() {
    static const Slot rows{
        .low = {{.index = kScreen}}, .count = kScreenSize, .cell = {Cell::Kind::Screen}};
    return rows;
}

NumberType type_of(const Slot& slot) {
    if (slot.high) return slot.is_signed ? NumberType::I16 : NumberType::U16;
    return slot.is_signed ? NumberType::I8 : NumberType::Byte;
}

Storage Storage::shared() const {
    Storage storage = *this;
    storage.call_.left = nullptr;
    return storage;
}

std::optional<int> Storage::read(const Slot& slot, int place) const {
    if (place < 0 || place >= slot.count) return std::nullopt;
    if (cells_ != nullptr) return cells_->read(slot.cell, place, depth_);

    const Location* low = location_of(slot.low);
    const Location* high = slot.high ? location_of(*slot.high) : nullptr;
    if (low == nullptr || (slot.high && high == nullptr)) return std::nullopt;
    const int bits = byte_in(*low, place, source()) +
                     (high != nullptr ? byte_in(*high, place, source()) << 8 : 0);
    const NumberTypeInfo& type = info(type_of(slot));
    return slot.base + (bits > type.high ? bits - (type.high - type.low + 1) : bits);
}

bool Storage::is_constant(const Slot& slot) const {
    if (cells_ != nullptr) return slot.cell.kind == Cell::Kind::Constant;
    bool is_constant = true;
    for_each_byte(slot, [&](const Locations& locations) {
        const Location* location = location_of(locations);
        is_constant &= location != nullptr && location->kind == Location::Kind::Constant;
    });
    return is_constant;
}

bool Storage::is_half_assigned(const Variable& variable) const {
    return std::ranges::any_of(variable.half_assigned, [&](const CodeRange& range) {
        return range.from <= source().cpu.pc && source().cpu.pc < range.to;
    });
}

void Storage::add_fingerprint(const Slot& slot, std::vector<int>& print) const {
    if (cells_ != nullptr) {
        for (int place = 0; place < slot.count; ++place) {
            print.push_back(read(slot, place).value_or(kNoNumber));
        }
        return;
    }
    for_each_byte(slot, [&](const Locations& locations) {
        const Location* location = location_of(locations);
        if (location == nullptr) return print.push_back(kNoNumber);
        for (int place = 0; place < slot.count; ++place) {
            print.push_back(byte_in(*location, place, source()));
        }
    });
}

const Location* Storage::location_of(const Locations& locations) const {
    for (const Location& location : locations) {
        const bool is_here = location.from <= source().cpu.pc && source().cpu.pc < location.to;
        if (is_here && (!location.needs_store || call_.stored[location.index])) return &location;
    }
    return nullptr;
}

std::optional<Place> Storage::place_of(const Locations& locations, int offset) const {
    const Location* location = location_of(locations);
    if (location == nullptr) return std::nullopt;
    const std::optional<Place> place = place_in(*location, offset);
    if (!place || call_.left == nullptr) return place;
    const bool is_untouched = place->kind == Place::Kind::Memory &&
                              !call_.taken_over[place->index] &&
                              value_at(*place, *machine_) == value_at(*place, *call_.left);
    return is_untouched ? place : std::nullopt;
}

}  // namespace iskra
