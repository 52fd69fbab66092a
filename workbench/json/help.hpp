// The views of views/help.hpp as JSON. A TextPlace is given as "file", "line" and "offset".
#pragma once

#include <optional>
#include <string>

#include "workbench/json/values.hpp"
#include "workbench/session.hpp"

namespace iskra::workbench::json {

/// Nothing if `name` is none of them.
[[nodiscard]] std::optional<Json> help_view_of(const Session& session, const std::string& name,
                                               const Json& request);

}  // namespace iskra::workbench::json
