// What to write in place of Python's modules, methods and attributes.
#pragma once

#include <string_view>

#include "common/message.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::front {

/// For `receiver.attribute`. Names have no types yet, so the attribute tells what a name holds.
[[nodiscard]] iskra::Phrase hint_for_attribute(const Expression& receiver,
                                               std::string_view attribute);

}  // namespace ognivo::front
