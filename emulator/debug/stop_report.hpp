// Why a program stopped badly, and at which line, in words for its author.
#pragma once

#include <optional>
#include <string_view>

#include "common/diagnostic.hpp"
#include "emulator/debug/code_map.hpp"
#include "emulator/devices.hpp"

namespace iskra {

struct StopCause {
    Message message;
    Message hint{};
};

// The interpreter has the same devices, and so reports these in the same words.
[[nodiscard]] StopCause trapped(std::string_view stored_cause);
[[nodiscard]] StopCause too_much_output();
[[nodiscard]] StopCause missing_input(const DeviceState& devices);
[[nodiscard]] Message advice_on_long_run(const DeviceState& devices);

/// A report starts with the status: as the word that scripts look for, or described for people.
enum class Audience : bool { Scripts, People };

/// "trap: division by zero"
[[nodiscard]] Diagnostic report_of(Status status, const StopCause& cause, Audience audience);

/// Nothing if the program is running or has ended well. A stop inside the runtime library belongs
/// to the line that called it. If no line is known, the span's line is 0 and the message gives the
/// address. The message starts with the status's name in every language, for scripts to find.
[[nodiscard]] std::optional<Diagnostic> report_stop(Status status, const Machine& machine,
                                                    const DeviceState& devices, const CodeMap& map,
                                                    Audience audience = Audience::Scripts);

}  // namespace iskra
