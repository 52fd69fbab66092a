// An assembled program as people read it.
#pragma once

#include <string>

#include "common/debug_info.hpp"

namespace iskra::assembler {

/// Every line of every source file, beside the address and the bytes that it became.
[[nodiscard]] std::string format_listing(const Program& program);

/// The labels by address, then the constants by name.
[[nodiscard]] std::string format_symbols(const Program& program);

}  // namespace iskra::assembler
