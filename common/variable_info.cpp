#include "common/variable_info.hpp"

#include <algorithm>
#include <utility>

#include "common/limits.hpp"

namespace iskra {
namespace {

bool is_within_limits(const ValueShape& shape, int depth, int& parts) {
    if (depth > limits::kShapeDepth || ++parts > limits::kShapeParts) return false;
    return std::ranges::all_of(shape.items, [&](const ValueShape& item) {
        return is_within_limits(item, depth + 1, parts);
    });
}

}  // namespace

std::size_t ValueShape::slot_count() const {
    if (is_scalar(kind)) return 1;
    if (is_in_memory()) return length ? 1 : 2;
    std::size_t count = 0;
    for (const ValueShape& item : items) count += item.slot_count();
    return count;
}

Slot constant_slot(int number) {
    const auto always = [](int byte) {
        return Locations{{.kind = Location::Kind::Constant, .index = to_byte(byte)}};
    };
    Slot slot{.low = always(number), .is_signed = number < 0};
    if (!fits(number, NumberType::Byte)) slot.high = always(number >> 8);
    return slot;
}

Variable plain_variable(std::string name, std::string function, int length, Locations locations) {
    Variable variable{std::move(name), std::move(function)};
    if (length == 0) {
        variable.slots[0].low = std::move(locations);
        return variable;
    }
    variable.shape.kind = ValueKind::List;
    variable.shape.items.emplace_back();
    variable.shape.columns.push_back({.low = std::move(locations), .count = length});
    variable.shape.length = length;
    variable.slots[0] = constant_slot(0);
    return variable;
}

bool is_too_intricate(const ValueShape& shape) {
    int parts = 0;
    return !is_within_limits(shape, 1, parts);
}

}  // namespace iskra
