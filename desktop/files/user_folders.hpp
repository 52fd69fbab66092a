// Where the window keeps files of its own, as the XDG Base Directory Specification lays down;
// on Windows, in LOCALAPPDATA.
#pragma once

#include <optional>
#include <string>

#include "common/result.hpp"

namespace iskra::desktop {

/// These are empty if the user has no such place. They are never relative to the working folder.
[[nodiscard]] std::string settings_path();
[[nodiscard]] std::string recovery_folder();

/// Makes a folder, and those above it, for the user alone. Any that exist are left as they are.
[[nodiscard]] std::optional<Failure> make_private_folder(const std::string& path);

}  // namespace iskra::desktop
