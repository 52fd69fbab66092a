// The variables, and all that there is to say of any one value that the user points at.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

struct VariableRow {
    Subject subject{};
    std::string name{};  // "x", "a" or "a[3]".
    /// The value, with numbers in the chosen base. Empty if it has none, and "…" while it is half
    /// assigned.
    std::string text{};
    std::string absence{};  // In place of an empty text: "no value" or "optimised out".
    /// "R2", "[0x3A]", "R0 R1" from the low byte up, or "R2 - 240"; empty if it has none.
    std::string place{};
    bool is_local = false;
    bool has_changed = false;
    bool is_watched = false;
};

/// Those of the chosen call, and the globals.
struct VariablesView {
    std::string function{};           // Whose locals these are; empty at the top level.
    std::string result{};             // "fact returned 6", if the latest step has left a call.
    std::vector<VariableRow> rows{};  // One for each variable, and then the tables' items.
};

[[nodiscard]] VariablesView variables_view(const Session& session);

/// All empty if there is no such subject.
struct SubjectView {
    std::string name{};
    std::string value{};    // As it would be typed; empty if it is optimised out.
    std::string summary{};  // "x = 42 = 0x2A = 0b00101010"
    std::string remark{};   // What it is, or where it lives; may be empty.
    bool is_bit = false;    // So it is flipped, and not typed.
    bool can_set = false;
    bool can_trace = false;
    bool can_watch = false;
    bool is_watched = false;
};

[[nodiscard]] SubjectView subject_view(const Session& session, const Subject& subject);

/// The summary of a local of `function`, or of a global if that is empty. Empty if there is no such
/// variable, or no call of the function is in progress.
[[nodiscard]] std::string variable_summary(const Session& session, std::string_view name,
                                           std::string_view function);

}  // namespace iskra::workbench
