// Our own words for a mistake in TOML's syntax. toml++ has only an English description of it.
#pragma once

#include <string_view>

#include "common/message.hpp"

namespace iskra::grader {

/// `is_at_line_end` says that toml++ stopped there. A description that we do not know gets a
/// general sentence, and the position tells the rest.
[[nodiscard]] Message explain_toml_mistake(std::string_view description, bool is_at_line_end);

}  // namespace iskra::grader
