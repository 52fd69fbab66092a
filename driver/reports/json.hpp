// How a run ended, for scripts: one JSON object on one line. Only the diagnostics' messages and
// hints depend on the language.
#pragma once

#include <string>
#include <string_view>

#include "common/diagnostic.hpp"
#include "emulator/machine.hpp"

namespace iskra::driver {

/// The end of a run, with the warnings of its build.
[[nodiscard]] std::string format_json(Status status, const Machine& machine,
                                      std::string_view output, const Diagnostics& warnings,
                                      const Sources& sources, Language language);

/// For sources that did not build.
[[nodiscard]] std::string format_json(const Diagnostics& diagnostics, const Sources& sources,
                                      Language language);

}  // namespace iskra::driver
