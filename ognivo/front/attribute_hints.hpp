// What to write in place of Python's modules, methods and attributes.
#pragma once

#include <string_view>

#include "common/message.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::front {

/// For `receiver.attribute`. Names have no types yet, so the attribute tells what a name holds.
[[nodiscard]] iskra::Phrase hint_for_attribute(const Expression& receiver,
                                               std::string_view attribute);

/// Likewise for the import of a module, or of one of its names. Empty if there is nothing to say.
[[nodiscard]] iskra::Phrase hint_for_module(std::string_view module, std::string_view attribute);

/// Whether Ognivo has this function of the module `random`.
[[nodiscard]] bool is_in_random(std::string_view name);

}  // namespace ognivo::front
