// Types, as messages show them.
#pragma once

#include "common/message.hpp"
#include "ognivo/check/facts.hpp"

namespace ognivo::check {

/// "a number", "a text" or "a table".
[[nodiscard]] iskra::Message describe_kind(const Type& type);

/// The narrowest declared type that holds all of the values; Exact if there is none.
[[nodiscard]] iskra::NumberType narrowest_type_for(Integer low, Integer high);

}  // namespace ognivo::check
