// The text of iskra-emu's --trace, --profile and --json.
#pragma once

#include <string>
#include <string_view>

#include "common/diagnostic.hpp"
#include "emulator/debug/profile.hpp"

namespace iskra::cli {

/// A trace line's start, taken before the instruction runs, since it may overwrite itself.
[[nodiscard]] std::string trace_instruction(const Machine& machine, const CodeMap& map);

/// The rest of that line: what the instruction at `address` left, and where it came from.
[[nodiscard]] std::string trace_outcome(const Cpu& cpu, Byte address, const CodeMap& map);

/// A table by source line or, without debug information, by address.
[[nodiscard]] std::string format_profile(const AddressCycles& cycles, const Machine& machine,
                                         const CodeMap& map);

/// The end of a run, with the warnings of its build.
[[nodiscard]] std::string format_json(Status status, const Machine& machine,
                                      std::string_view output, const Diagnostics& warnings,
                                      const Sources& sources);

/// For sources that did not build.
[[nodiscard]] std::string format_json(const Diagnostics& diagnostics, const Sources& sources);

}  // namespace iskra::cli
