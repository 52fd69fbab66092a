// How every command talks: results to standard output, messages to standard error, and the exit
// status. A command writes its files before it prints, since printing to a pipe whose reader has
// left ends the process.
#pragma once

#include <string>
#include <string_view>

#include "cli/language_choice.hpp"
#include "cli/terminal.hpp"
#include "common/diagnostic.hpp"
#include "common/result.hpp"

namespace iskra::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kBadProgram = 1;  // It does not compile, it faults, a test fails.
inline constexpr int kBadCall = 2;     // A bad option, a file that cannot be read or written.

/// Whether it is a terminal that knows them, and TERM is not `dumb`.
[[nodiscard]] bool takes_escape_codes(Stream stream);

/// On only where escape codes are taken, and never under NO_COLOR.
[[nodiscard]] Colour colour_of(Stream stream);

/// Writes to standard output. False once that has failed, which `run_command` reports.
bool print(std::string_view text);

/// Writes to standard error, after whatever is waiting for standard output. False once that has
/// failed, which matters only to a caller that prints results there.
bool print_message(std::string_view text);

/// A command's voice: its name, and the language that it speaks.
class Console {
public:
    Console(std::string_view command, LanguageChoice languages)
        : command_(command), languages_(languages) {}

    [[nodiscard]] const std::string& command() const { return command_; }
    [[nodiscard]] Language language() const { return languages_.chosen(); }

    /// For the window, whose own setting ranks between the two.
    [[nodiscard]] const LanguageChoice& languages() const { return languages_; }

    /// Messages that are about no place in a source, and so start with the command's name.
    void note(const Message& message) const;
    void error(const Message& message) const;

    /// Prints the failure as an error, and returns kBadCall.
    [[nodiscard]] int refuse(const Failure& failure) const;

    /// Prints each diagnostic with its source line.
    void report(const Diagnostic& diagnostic, const Sources& sources) const;
    void report(const Diagnostics& diagnostics, const Sources& sources) const;

private:
    std::string command_;
    LanguageChoice languages_;
};

/// The whole of a `main`. Returns the status that `body` does, or kBadCall if standard output could
/// not be written or memory ran out.
///
///     int main(int argc, char** argv) { return run_command("iskra-asm", argc, argv, run); }
using CommandBody = int (*)(const Console& console, int argc, char** argv);
[[nodiscard]] int run_command(const char* name, int argc, char** argv, CommandBody body) noexcept;

}  // namespace iskra::cli
