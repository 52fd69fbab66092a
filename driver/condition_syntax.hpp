// Reading a condition with Ognivo's parser, though it may name labels that Ognivo could not.
#pragma once

#include <string_view>

#include "common/debug_info.hpp"
#include "common/result.hpp"
#include "ognivo/front/ast.hpp"

namespace iskra::driver {

/// As `ognivo::front::parse_expression`, but a name may also have dots (`main.loop`) or letters of
/// any alphabet, or be a keyword (`else`) that `debug` has as a symbol. The failure is the first
/// error, with its hint.
[[nodiscard]] Result<ognivo::front::Expression> parse_condition(std::string_view text,
                                                                const DebugInfo& debug);

}  // namespace iskra::driver
