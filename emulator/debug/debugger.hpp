// The debugger's logic, behind one facade. A command only sets a goal; `advance` works towards it
// a slice at a time, so the caller stays responsive even if the goal is never reached.
//
//     Debugger debugger(program);
//     debugger.step_over();
//     while (debugger.is_running()) {
//         const Event event = debugger.advance(100'000);  // One or two milliseconds.
//         ...draw; after Event::Frame, wait devices().frame_ticks sixtieths of a second...
//     }
#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "common/diagnostic.hpp"
#include "common/message.hpp"
#include "emulator/debug/backward_search.hpp"
#include "emulator/debug/breakpoints.hpp"
#include "emulator/debug/call_stack.hpp"
#include "emulator/debug/memory_roles.hpp"
#include "emulator/debug/profile.hpp"
#include "emulator/debug/stop_report.hpp"
#include "emulator/debug/timeline.hpp"
#include "emulator/debug/variables.hpp"
#include "emulator/debug/write_query.hpp"

namespace iskra {

/// Why `advance` returned.
enum class Event : std::uint8_t {
    // These leave `is_running()` true.
    SliceUsed,
    Frame,       // The program has just written FRAME.
    NeedsInput,  // Nothing more happens until `provide_input`.
    // These leave the debugger paused.
    Done,  // The goal was reached, or there was none.
    Breakpoint,
    Watchpoint,
    Ended,  // `status()` says how.
    Start,  // Going backwards found nothing earlier.
};

/// What the latest command changed or, while one is running, its latest slice.
struct Changes {
    std::bitset<kRegisterCount> registers{};
    std::bitset<kMemorySize> memory{};
    bool pc = false;
    bool sp = false;
    bool z = false;
    bool c = false;
    bool n = false;
};

class Debugger {
public:
    /// Starts paused at the first line. Of the settings' limits, `max_cycles` does not apply.
    explicit Debugger(Program program, RunSettings settings = {});
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;

    /// Back to the first line. History, edits and typed input are forgotten; breakpoints and
    /// watchpoints stay. A seed replaces that of the settings.
    void reset(std::optional<std::uint32_t> seed = std::nullopt);

    // Commands. Each replaces the goal, and stops at breakpoints and watchpoints on the way; a few
    // are done at once. Going forwards through recorded history repeats the run.

    void run();
    void step_instruction();
    void step_over();
    void step_into();
    void step_out();
    void run_to_line(SourceLine line);
    void run_to_address(Byte address);
    void run_back();
    void step_back_instruction();
    void step_back_line();

    /// "Who wrote this?" Goes back to just before the instruction that did, so asking again finds
    /// the write before it. If none did, stays here and says so in `message()`.
    void find_writer(Place place);
    void find_pixel_writer(int x, int y);
    void find_variable_writer(int variable, int item = 0);

    /// Works on the goal for at most `max_cycles` forwards. Going backwards, it searches at least
    /// one stretch of history, which takes about a millisecond.
    Event advance(std::uint64_t max_cycles);

    void pause();

    /// Pauses at any cycle up to `last_cycle()`, at once.
    void seek(std::uint64_t cycle);

    [[nodiscard]] bool is_running() const { return forward_goal_ || search_; }
    [[nodiscard]] bool is_going_backwards() const { return search_.has_value(); }

    /// About the latest stop, or empty: "x changed from 1 to 2", "nothing has written this pixel".
    [[nodiscard]] const Message& message() const { return message_; }

    // Input and keys.

    [[nodiscard]] bool needs_input() const { return forward_goal_ && timeline_.lacks_input(); }
    void provide_input(Byte value) { timeline_.add_input(value); }

    /// Call at every press and release, with all the keys that are held. A key that is released
    /// before the program has looked still counts for the next frame. Pressing one while running
    /// through recorded history takes over from there: the rest of the history is forgotten.
    void set_keys(Byte held);

    // Editing. An edit becomes part of history, and what was recorded after it is forgotten.

    /// SP is kept at F0 or below.
    void set_cpu(const Cpu& cpu);

    /// Ignored for the ports.
    void set_memory(Byte address, Byte value);

    /// `item` counts the variable's parts. False if that is optimised out, a constant or a text, or
    /// has no room for the number.
    bool set_variable(int variable, int item, int number);

    /// Forgets what was recorded after now, with the typed input that has not been read yet.
    void forget_future();

    // Breakpoints and watchpoints. The caller owns the lists, and hands them over when they change.

    void set_breakpoints(const std::vector<Breakpoint>& breakpoints);
    void set_watchpoints(const std::vector<Watchpoint>& watchpoints);

    /// Where a breakpoint on `line` stops: there, or at the next line of that file that has code.
    [[nodiscard]] std::optional<SourceLine> line_with_code(SourceLine line) const {
        return map_.line_with_code(line);
    }

    // The present moment.

    /// Its variables include the labelled data of assembly files.
    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] const Machine& machine() const { return timeline_.machine(); }
    [[nodiscard]] std::uint64_t cycle() const { return machine().cycles; }
    [[nodiscard]] std::uint64_t last_cycle() const { return timeline_.last_cycle(); }
    [[nodiscard]] Status status() const { return timeline_.status(); }
    [[nodiscard]] std::string_view output() const { return timeline_.output(); }
    [[nodiscard]] const DeviceState& devices() const { return timeline_.devices(); }

    /// All the input so far, of which `devices().input_read` numbers have been read.
    [[nodiscard]] const std::vector<Byte>& input() const { return timeline_.settings().input; }

    /// For each number that has been read, how long the output was then.
    [[nodiscard]] std::span<const std::size_t> input_marks() const {
        return timeline_.input_marks();
    }

    /// The last complete frame while a program that has frames is running; otherwise the screen.
    [[nodiscard]] Screen visible_screen() const;

    /// Innermost first, and never empty. Library routines belong to the line that called them.
    [[nodiscard]] std::vector<CallFrame> call_stack() const;

    /// That of the innermost frame. Its number is 0 without debug information.
    [[nodiscard]] SourceLine current_line() const { return call_stack().front().line; }

    /// The current function's variables, then the globals. Read them before the next command.
    [[nodiscard]] std::vector<VariableValue> variables() const;

    [[nodiscard]] MemoryRoles memory_roles() const;
    [[nodiscard]] Changes changes() const;

    /// The fault or limit that ended the run, with its cause and line.
    [[nodiscard]] std::optional<Diagnostic> fault(Audience audience = Audience::Scripts) const;

    /// The cycles up to now, and the bytes, of each line that has code.
    [[nodiscard]] std::vector<LineProfile> profile() const;

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const CodeMap& code_map() const { return map_; }

    /// The recorded run, of which a GIF can be made.
    [[nodiscard]] const Animation& animation() const { return timeline_.animation(); }

private:
    using Goal = std::function<bool()>;
    using Arrival = std::function<Event(bool was_found)>;

    void begin_command();
    void go_forwards(Goal goal);
    void run_to(const Breakpoint& target);
    void go_back_until(const Goal& goal, const std::function<void()>& on_arrival);
    void trace_writer(const WriteQuery& query, std::uint64_t asked_at);
    Event advance_forwards(std::uint64_t max_cycles);
    Event advance_backwards(std::uint64_t max_cycles);
    std::optional<Hit> check_breakpoints();
    bool show_entered_level();
    void edit(const Machine& edited);
    Event stop_at(const Hit& hit);
    Event finish(Event event);
    [[nodiscard]] int shown_level() const;

    Program program_;
    CodeMap map_;
    Timeline timeline_;
    Breakpoints breakpoints_;

    Goal forward_goal_;
    std::optional<BackwardSearch> search_;
    Arrival arrival_;           // What to do when the search ends.
    std::optional<int> level_;  // How deep into inlined calls the user is; all the way if none.
    Machine before_command_;
    Machine before_change_;
    Message message_;
};

}  // namespace iskra
