// A value's shape in the stack IR, as a debugger wants it.
#pragma once

#include "common/variable_info.hpp"
#include "ognivo/ir/names.hpp"

namespace ognivo::ir {

/// `column_of` gives the `iskra::Slot` that stands for a list.
template <typename ColumnOf>
[[nodiscard]] iskra::ValueShape debug_shape(const Shape& original, const ColumnOf& column_of) {
    iskra::ValueShape shape{.kind = original.kind,
                            .type = original.type,
                            .length = original.length,
                            .follows_screen = original.follows_screen,
                            .holds_lone_character = original.holds_lone_character};
    for (const Shape& item : original.items) shape.items.push_back(debug_shape(item, column_of));
    for (const int list : original.columns) shape.columns.push_back(column_of(list));
    return shape;
}

}  // namespace ognivo::ir
