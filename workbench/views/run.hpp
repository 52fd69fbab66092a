// Where the run stands: what the toolbar, the timeline and the status bar show.
#pragma once

#include <cstdint>
#include <string>

#include "workbench/session.hpp"

namespace iskra::workbench {

enum class Mood : std::uint8_t { Calm, Busy, Bad };

struct RunView {
    int build = 0;  // Goes up whenever the program's and the stages' views change.
    bool is_building = false;
    bool has_program = false;  // Whether the latest build can run.
    bool is_stale = false;     // It cannot, and the debugger still shows the one before.
    bool has_levels = false;   // Whether the main file is Ognivo source.
    ognivo::Options options{};
    bool is_level_chosen = false;  // If not, the session has picked the level of `options`.
    bool is_as_written = false;    // By `command::StepAsWritten`.
    bool can_interpret = false;    // Whether `command::StepAsWritten` applies.
    bool is_interpreted = false;   // Then there is no machine, and a cycle is an IR instruction.
    Measure margin = Measure::Cycles;

    std::string status{};  // The machine's, as scripts read it: "running", "stack-overflow".
    std::string state{};   // For people: "paused at line 3", "2 errors".
    Mood mood = Mood::Calm;
    bool is_running = false;
    bool needs_input = false;
    bool reads_keys = false;
    int plays = 0;  // Goes up whenever such a program is run, so that it can be given the keys.
    bool can_go_on = false;
    bool can_go_back = false;
    bool is_easy_to_follow = false;  // Still, or slow enough for the eye and so for scrolling.

    SourceLine line{};  // The one that runs next. Its number is 0 if there is none.
    int pc = 0;
    int ir_row = -1;  // Of the IR stage, that the interpreter runs next.
    std::uint64_t cycle = 0;
    std::uint64_t last_cycle = 0;
    std::string position{};  // "cycle 3 of 9"
    std::string speed{};     // "500 cycles/s"

    int stops = 0;         // Goes up whenever a command ends, so that the editor can go to `line`.
    std::string notice{};  // About the latest of those, or empty: "x changed from 1 to 2".
};

[[nodiscard]] RunView run_view(const Session& session);

}  // namespace iskra::workbench
