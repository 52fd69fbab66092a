// Where a run's cycles and a program's bytes went, as a table.
#pragma once

#include <string>

#include "common/messages/language.hpp"
#include "emulator/debug/profile.hpp"

namespace iskra::driver {

/// By source line or, without debug information, by address.
[[nodiscard]] std::string format_profile(const AddressCycles& cycles, const Machine& machine,
                                         const CodeMap& map, Language language);

}  // namespace iskra::driver
