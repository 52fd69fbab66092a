// A session for a front end that is not in C++: its commands and views, as JSON.
//
//     execute_json(session, R"({"command": "toggle_breakpoint", "file": "a.py", "line": 3})");
//     view_json(session, R"({"view": "output", "columns": 40})");
//
// A command or a view has the name of its type or function, in snake case and without `_view`. Keys
// are the names of members and parameters, and a value of an enumeration is its name in snake case.
// A source is {"name", "text"}. A stage's line has "spans" of {"text", "ink"} in place of its text.
#pragma once

#include <string>
#include <string_view>

#include "workbench/session.hpp"

namespace iskra::workbench {

/// Answers `{}`, or `{"error": "why"}` if the command is malformed or refused.
[[nodiscard]] std::string execute_json(Session& session, std::string_view command);

/// Answers `{"view": ...}`, or `{"error": "why"}` if the request is malformed.
[[nodiscard]] std::string view_json(const Session& session, std::string_view request);

}  // namespace iskra::workbench
