// What there is to say about a run of the stack IR.
#pragma once

#include <optional>
#include <string>

#include "common/diagnostic.hpp"
#include "emulator/debug/stop_report.hpp"
#include "ognivo/ir/interpreter.hpp"

namespace iskra::driver {

/// An error if the program needs the machine, because it calls an assembly routine.
[[nodiscard]] std::optional<Diagnostic> check_can_interpret(const ognivo::ir::Program& program);

/// Nothing if the run has ended well. As for the machine, the message starts with the status's
/// name in every language.
[[nodiscard]] std::optional<Diagnostic> report_stop(Status status,
                                                    const ognivo::ir::Interpreter& interpreter,
                                                    const DeviceState& devices,
                                                    Audience audience = Audience::Scripts);

/// "sum.py:1: wrapped: 150 + 170 = 320 -> 64", for each line of `source` on which a result did.
[[nodiscard]] std::string format_wraps(const ognivo::ir::Interpreter& interpreter,
                                       const SourceFile& source, Language language);

}  // namespace iskra::driver
