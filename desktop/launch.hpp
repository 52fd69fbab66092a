// What the command line tells the window.
#pragma once

#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::desktop {

struct Launch {
    /// One image, or sources. With none, the examples are offered.
    std::vector<std::string> paths{};
    workbench::Setup setup{};

    Language language = Language::English;
    /// By `--lang`. Otherwise it is the environment's, and one chosen in the menu comes first.
    bool is_language_given = false;
};

}  // namespace iskra::desktop
