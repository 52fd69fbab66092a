// Users' text inside a line of the compiler's own output.
#pragma once

#include <string>
#include <string_view>

#include "common/source.hpp"

namespace ognivo {

/// In double quotes, with escapes as in Python. Text that could never fit in memory is cut
/// short, and its length follows.
[[nodiscard]] std::string quote(std::string_view text);

/// "12: x = x + 1": a source line and its number, without indentation, and cut short if it is long.
[[nodiscard]] std::string quote_line(iskra::SourceLine line, const iskra::Sources& sources);

}  // namespace ognivo
