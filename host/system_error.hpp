// Why the operating system refused. `strerror` knows Russian only where that locale is installed.
#pragma once

#include <system_error>

#include "common/message.hpp"

namespace iskra {

/// For a value of `errno`. Of a rare one, the Russian quotes the system's own words.
[[nodiscard]] Message describe_errno(int number);

[[nodiscard]] Message describe_error(std::error_code error);

}  // namespace iskra
