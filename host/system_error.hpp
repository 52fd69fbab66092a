// Why the operating system refused. `strerror` knows Russian only where that locale is installed.
#pragma once

#include "common/message.hpp"

namespace iskra {

/// For a value of `errno`. Of a rare one, the Russian quotes the system's own words.
[[nodiscard]] Message describe_errno(int number);

}  // namespace iskra
