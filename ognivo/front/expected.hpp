// What the parser says when it wants one thing and finds another: a sentence for each pair.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/message.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

enum class NameOf : std::uint8_t { Variable, Function, Parameter };

/// `wanted` is a symbol or a keyword.
[[nodiscard]] iskra::Message expected_token(std::string_view wanted, const Token& found);
[[nodiscard]] iskra::Message expected_comma_or(std::string_view closer, const Token& found);
[[nodiscard]] iskra::Message expected_value(const Token& found);
[[nodiscard]] iskra::Message expected_line_end(const Token& found);
[[nodiscard]] iskra::Message expected_name(NameOf what, const Token& found);

}  // namespace ognivo::front
