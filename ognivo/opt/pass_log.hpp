// Which passes found work in an attempt. A benchmark can also turn one off, to see what it earns.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace ognivo::opt {

struct PassLog {
    std::string_view turned_off{};
    std::vector<std::string_view> fired{};

    /// Calls `pass`, which returns whether it changed anything, unless it is turned off.
    template <typename Pass>
    bool run(std::string_view name, Pass pass) {
        if (name == turned_off || !pass()) return false;
        if (std::ranges::find(fired, name) == fired.end()) fired.push_back(name);
        return true;
    }
};

}  // namespace ognivo::opt
