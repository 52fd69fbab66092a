// What `ognivo --interpret` and `iskra-emu --headless` share: the options of a run, numbers from
// standard input, and the picture and the messages at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "common/memory_map.hpp"

namespace iskra::cli {

struct RunOptions {
    std::optional<std::vector<Byte>> input{};  // Nothing: read standard input instead.
    std::vector<Byte> keys{};
    std::uint32_t seed = 0;
    std::uint64_t max_frames = 0;            // 0 for no limit.
    std::uint64_t max_cycles = 100'000'000;  // 0 for no limit.
    bool screen = false;
    bool no_wrap_note = false;
};

/// Adds --input, --keys, --seed, --max-frames, --max-cycles, --screen and --no-wrap-note.
void add_run_options(CommandLine& line, RunOptions& options);

/// The next number on standard input, reading no further than its end; nothing if there are no
/// more. Fails on a word that is not a byte.
[[nodiscard]] Result<std::optional<Byte>> read_standard_input();

/// Prints the screen if --screen was given or, on a terminal, if a pixel is lit. `mid_line` says
/// that the program's output did not end its last line.
void print_final_screen(const Screen& screen, const RunOptions& options, bool mid_line);

/// What there is to say after a run.
struct Ending {
    std::optional<Diagnostic> stop{};  // Why it failed.
    std::optional<Diagnostic> wrap_note{};
};

/// On a terminal, it starts on a line of its own.
void report_ending(const Console& console, const Ending& ending, const Sources& sources,
                   bool mid_line);

}  // namespace iskra::cli
