// What differs between POSIX and Windows in a command's words and streams. Above this, all text is
// UTF-8 with plain line ends.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace iskra::cli {

enum class Stream : std::uint8_t { Input, Output, Error };

/// Sets the streams up, and gives the command line as a POSIX shell would have made it: with
/// wildcards expanded.
[[nodiscard]] std::vector<std::string> start_command(int argc, char** argv);

[[nodiscard]] bool is_terminal(Stream stream);

/// Whether it is a terminal that knows escape codes, or can be made to.
[[nodiscard]] bool enable_escape_codes(Stream stream);

/// To standard output or error. A character may come a byte at a time.
void write_to(Stream stream, std::string_view text);

/// From now on, writing to a pipe that nobody reads only fails, and does not end the process.
void outlive_readers();

/// As in LANG, for a system that has its own setting; otherwise empty.
[[nodiscard]] std::string_view language_of_system();

}  // namespace iskra::cli
