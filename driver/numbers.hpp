// Numbers as a user types them: one, or a list for the input or the keys.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "common/isa.hpp"
#include "common/result.hpp"

namespace iskra::driver {

/// Decimal digits and nothing else, so `010` is ten.
[[nodiscard]] Result<std::uint64_t> parse_decimal(std::string_view text, std::uint64_t most);

/// Numbers from 0 to 255, with commas or white space between. The list may be empty.
[[nodiscard]] Result<std::vector<Byte>> parse_byte_list(std::string_view text);

/// The next number of such a list, whose characters come from `next`; nothing if there are no
/// more. It asks for none after the separator that ends the number, so a user can be typing them.
[[nodiscard]] Result<std::optional<Byte>> read_listed_byte(
    const std::function<std::optional<char>()>& next);

}  // namespace iskra::driver
