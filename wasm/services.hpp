// What the window gets by calling the core's libraries, and the page has to ask for: colours, the
// graph's layout, the examples, pictures, and the text of a file.
#pragma once

#include <string>

#include "wasm/project.hpp"
#include "workbench/json/values.hpp"
#include "workbench/session.hpp"

namespace iskra::wasm {

[[nodiscard]] Project project_in(const workbench::json::Json& request);

[[nodiscard]] Result<workbench::json::Json> serve(const std::string& name,
                                                  const workbench::json::Json& request,
                                                  const workbench::Session& session);

}  // namespace iskra::wasm
