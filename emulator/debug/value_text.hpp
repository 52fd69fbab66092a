// Values in writing: -5, True, 'a', "text", [(1, 2), (3, 4)].
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "emulator/debug/value.hpp"

namespace iskra {

using NumberWriter = std::function<std::string(int number, NumberType type)>;

/// Nothing if no part of it is known; an item that is not known is `?`. A long table ends in `…`.
/// Numbers are in decimal, unless `write_number` is given.
[[nodiscard]] std::optional<std::string> to_text(const Value& value,
                                                 const NumberWriter& write_number = {});

/// `'a'` or `'\n'`.
[[nodiscard]] std::string character_text(Byte code);

}  // namespace iskra
