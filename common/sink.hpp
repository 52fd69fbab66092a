// Where a text goes that may be too long to hold in memory.
#pragma once

#include <functional>
#include <string_view>

namespace iskra {

/// Takes the text a piece at a time.
using Sink = std::function<void(std::string_view piece)>;

}  // namespace iskra
