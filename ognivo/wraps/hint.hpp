// What to write so that a program goes Python's way.
#pragma once

#include "common/message.hpp"
#include "ognivo/wraps/needs.hpp"
#include "ognivo/wraps/parting.hpp"

namespace ognivo::wraps {

/// The declarations that keep the value of a `Parting::Kind::Wrap` whole.
[[nodiscard]] iskra::Message advise_declaring(const Parting& parting, const Holders& holders,
                                              const Needs& needs);

}  // namespace ognivo::wraps
