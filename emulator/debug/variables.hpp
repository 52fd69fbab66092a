// Variables by name: where they are now, and what they hold.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "emulator/debug/place.hpp"

namespace iskra {

struct VariableValue {
    int variable = 0;  // An index into DebugInfo::variables.
    std::string name{};
    std::string function{};  // Empty for a global.
    bool is_list = false;
    std::vector<Byte> values{};    // One for each item. None if it is optimised out.
    std::optional<Place> place{};  // Of the first item. Nothing for a constant, either.
};

/// "x", or "a[2]" for an item of a list.
[[nodiscard]] std::string name_of(const Variable& variable, int item);

/// The location that applies at the machine's PC, or null.
[[nodiscard]] const Location* location_of(const Variable& variable, const Machine& machine);

/// Nothing if the variable is optimised out or a constant, or has no such item.
[[nodiscard]] std::optional<Place> place_of(const Variable& variable, int item,
                                            const Machine& machine);

/// Nothing if the variable is optimised out, or has no such item.
[[nodiscard]] std::optional<Byte> value_of(const Variable& variable, int item,
                                           const Machine& machine);

/// One for each item, or none.
[[nodiscard]] std::vector<Byte> values_of(const Variable& variable, const Machine& machine);

/// What `name` means inside `function`: its own variable, or else a global. Null if neither.
[[nodiscard]] const Variable* find_variable(const DebugInfo& debug, std::string_view name,
                                            std::string_view function);

/// The variables of `function`, then the globals.
[[nodiscard]] std::vector<VariableValue> visible_variables(const DebugInfo& debug,
                                                           std::string_view function,
                                                           const Machine& machine);

/// Assembly has no variables, but a label on data serves as one. Adds those of the user's files.
void add_labelled_data(DebugInfo& debug);

}  // namespace iskra
