// Finding variables, and their parts, by name and by number.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "common/message.hpp"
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
                                          const Storage& storage);

/// What `name` means inside `function`: its own variable, or else a global. Null if neither.
[[nodiscard]] const Variable* find_variable(const DebugInfo& debug, std::string_view name,
                                            std::string_view function);

/// The variables of `function`, then the globals.
[[nodiscard]] std::vector<VariableValue> visible_variables(const DebugInfo& debug,
                                                           std::string_view function,
                                                           const Storage& storage);

/// Whether the program has every line and variable that was written, as far as `debug` tells.
[[nodiscard]] bool is_as_written(const DebugInfo& debug);

/// Why a variable has no value: it is not assigned yet or, in an optimised program, optimised out.
[[nodiscard]] Message explain_absence(const std::string& name, const DebugInfo& debug);

/// Assembly has no variables, but a label on data serves as one. Adds those of the user's files.
void add_labelled_data(DebugInfo& debug);

}  // namespace iskra
