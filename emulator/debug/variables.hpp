// Finding variables, and their parts, by name and by number.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "emulator/debug/value.hpp"

namespace iskra {

/// In place of an index into `parts_of`: all of the variable.
inline constexpr int kWholeVariable = -1;

/// Only so many tables are gone through part by part. A real program has no room for more.
inline constexpr int kMostOpenedTables = 256;

struct VariableValue {
    int variable = 0;  // An index into DebugInfo::variables.
    std::string name{};
    std::string function{};  // Empty for a global.
    Value value;
};

/// Nothing if the variable has no such part now.
[[nodiscard]] std::optional<Part> part_of(const Variable& variable, int item,
                                          const Machine& machine);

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
