// The desk's state in words, for the window's title and the status bar.
#pragma once

#include <string>

#include "desktop/desk.hpp"

namespace iskra::desktop {

/// "*demo.py: paused at line 3, cycle 12 - Iskra-8". An open dialog's title replaces the state.
[[nodiscard]] std::string window_title(const Desk& desk);

/// Where the keys go now.
[[nodiscard]] Message about_the_keys(const Desk& desk);

}  // namespace iskra::desktop
