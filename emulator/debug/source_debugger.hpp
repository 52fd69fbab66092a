// What debugging is on both the machine and the interpreter: stepping by lines, breakpoints, calls,
// variables and going back. A command only sets a goal; `advance` works towards it a slice at a
// time, so the caller stays responsive even if the goal is never reached.
//
//     debugger.step_over();
//     while (debugger.is_running()) {
//         const Event event = debugger.advance(100'000);  // A few milliseconds.
//         ...draw; after Event::Frame, wait devices().frame_ticks sixtieths of a second...
//     }
//
// On the interpreter, a cycle is one instruction of the IR.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "common/diagnostic.hpp"
#include "common/message.hpp"
#include "emulator/debug/backward_search.hpp"
#include "emulator/debug/breakpoints.hpp"
#include "emulator/debug/profile.hpp"
#include "emulator/debug/stop_report.hpp"
#include "emulator/debug/timeline.hpp"
#include "emulator/debug/variables.hpp"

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

/// A variable, or one of its `parts_of`, as the call at `depth` has it.
struct VariablePart {
    int variable = 0;  // An index into DebugInfo::variables.
    int item = 0;
    int depth = 0;
};

struct Returned {
    std::string_view function;
    Value result;
};

class SourceDebugger {
public:
    SourceDebugger(const SourceDebugger&) = delete;
    SourceDebugger& operator=(const SourceDebugger&) = delete;
    virtual ~SourceDebugger() = default;

    /// Back to the first line. History, edits and typed input are forgotten; breakpoints and
    /// watchpoints stay. A seed replaces that of the settings.
    void reset(std::optional<std::uint32_t> seed = std::nullopt);

    // Commands. Each replaces the goal, and stops at breakpoints and watchpoints on the way; a few
    // are done at once. Going forwards through recorded history repeats the run.

    /// Straight after a reset, it stops for a breakpoint on the first line too.
    void run();
    void step_instruction();
    void step_over();
    void step_into();
    void step_out();
    void run_to_line(SourceLine line) { run_to({line}); }
    void run_to_address(Byte address) { run_to({address}); }
    void run_back();
    void step_back_instruction();
    void step_back_line();

    /// "Who wrote this?" Goes back to just before the instruction that did, so asking again finds
    /// the write before it. If none did, stays here and says so in `message()`.
    virtual void find_pixel_writer(int x, int y) = 0;
    void find_variable_writer(const VariablePart& part);

    /// Works on the goal for at most `max_cycles`, and for fewer if watchpoints make them slow.
    Event advance(std::uint64_t max_cycles);

    void pause();

    /// Pauses at any cycle up to `last_cycle()`, at once.
    void seek(std::uint64_t cycle);

    [[nodiscard]] bool is_running() const { return forward_goal_ || search_; }
    [[nodiscard]] bool is_going_backwards() const { return search_.has_value(); }

    /// About the latest stop, or empty: "x changed from 1 to 2", "nothing has written this pixel".
    [[nodiscard]] const Message& message() const { return message_; }

    // Input and keys.

    [[nodiscard]] bool needs_input() const {
        return forward_goal_ && !looks_before_stepping_ && timeline_.lacks_input();
    }
    void provide_input(Byte value) { timeline_.add_input(value); }

    /// Call at every press and release, with all the keys that are held. A key that is released
    /// before the program has looked still counts for the next frame. Pressing one while running
    /// through recorded history takes over from there: the rest of the history is forgotten.
    void set_keys(Byte held);

    /// Whether the program names the KEYS port, as a game does.
    [[nodiscard]] virtual bool reads_keys() const = 0;

    // Editing. An edit becomes part of history, and what was recorded after it is forgotten.

    virtual void set_screen_row(int y, Byte row) = 0;

    /// False if the part is optimised out, a constant or a text, or has no room for the number.
    virtual bool set_variable(const VariablePart& part, int number) = 0;

    /// Forgets what was recorded after now, with the typed input that has not been read yet.
    void forget_future();

    // Breakpoints and watchpoints. The caller owns the lists, and hands them over when they change.

    void set_breakpoints(const std::vector<Breakpoint>& breakpoints);
    void set_watchpoints(const std::vector<Watchpoint>& watchpoints);

    /// Whether a breakpoint on the line can stop.
    [[nodiscard]] virtual bool has_code(SourceLine line) const = 0;

    /// In a recursive function, it is on the local of that one call.
    [[nodiscard]] VariableName name_to_watch(const VariablePart& part) const;

    // The present moment. Read values before the next command.

    /// Its variables include the labelled data of assembly files. The interpreter has no image.
    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] const Moment& now() const { return timeline_.now(); }
    [[nodiscard]] std::uint64_t cycle() const { return timeline_.cycle(); }
    [[nodiscard]] std::uint64_t last_cycle() const { return timeline_.last_cycle(); }
    [[nodiscard]] Status status() const { return timeline_.status(); }
    [[nodiscard]] std::string_view output() const { return timeline_.devices().output(); }
    [[nodiscard]] const DeviceState& devices() const { return timeline_.devices().state(); }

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
    [[nodiscard]] SourceLine current_line() const { return now().path()[shown_level()]; }

    /// The variables of an entry of `call_stack()`, then the globals.
    [[nodiscard]] std::vector<VariableValue> variables(int frame = 0) const;

    /// Nothing if the variable has no such part now.
    [[nodiscard]] std::optional<Part> part(const VariablePart& part) const;

    /// What the call at `depth` saw before the latest command or, while one is running, before its
    /// latest slice. Nothing if that call was not in progress.
    [[nodiscard]] std::optional<Storage> storage_before(int depth) const;

    /// Of the last call that the latest step by lines has left, if that has a result.
    [[nodiscard]] std::optional<Returned> returned() const;

    /// The fault or limit that ended the run, with its cause and line.
    [[nodiscard]] virtual std::optional<Diagnostic> fault(
        Audience audience = Audience::Scripts) const = 0;

    /// The cycles up to now, in the order of lines. A line that has had none may be left out.
    [[nodiscard]] virtual std::vector<LineProfile> profile() const = 0;

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }

    /// The recorded run, of which a GIF can be made.
    [[nodiscard]] const Animation& animation() const { return timeline_.animation(); }

protected:
    /// What to do when a search backwards ends. If it starts another, it gives `SliceUsed`.
    using Arrival = std::function<Event(bool was_found)>;

    /// The derived constructor must call `reset`. Of the settings' limits, `max_cycles` does not
    /// apply.
    SourceDebugger(Program program, RunSettings settings);

    [[nodiscard]] virtual std::unique_ptr<Moment> first_moment(AnyPorts& ports) const = 0;

    /// Starts the search for the latest write of a part that has a value and is no constant.
    virtual void trace(const VariablePart& part, const std::string& name) = 0;

    void begin_command();

    /// For the latest moment, from `earliest` up to but without the present, that passes the test.
    void search_back(std::uint64_t earliest, BackwardSearch::Test test, Arrival arrival);

    /// Ends a search at `cycle`.
    Event answer(std::uint64_t cycle, Message message);

    /// Within a command.
    void wind_to(std::uint64_t cycle) { timeline_.seek(cycle); }

    void edit(std::unique_ptr<Moment> edited);
    [[nodiscard]] const Moment& before_change() const { return *before_change_; }

private:
    using Goal = std::function<bool()>;

    void pass_set_up();
    void go_forwards(Goal goal);
    void run_to(const Breakpoint& target);
    void step_by_lines(Goal goal);
    bool step_noting_result();
    void go_back_until(const Goal& goal, const std::function<void()>& on_arrival);
    Event advance_forwards(std::uint64_t max_cycles);
    Event advance_backwards(std::uint64_t max_cycles);
    Event stop_at(const Hit& hit);
    Event finish(Event event);
    [[nodiscard]] int shown_level() const { return level_.value_or(now().innermost_level()); }

    Program program_;
    Timeline timeline_;
    Breakpoints breakpoints_;

    Goal forward_goal_;
    bool is_just_reset_ = false;
    bool looks_before_stepping_ = false;
    std::optional<BackwardSearch> search_;
    Arrival arrival_;
    std::optional<int> level_;  // How deep into inlined calls the user is; all the way if none.
    std::shared_ptr<const Moment> before_command_;
    std::shared_ptr<const Moment> before_change_;
    std::optional<int> depth_to_leave_;  // During a step by lines.
    std::unique_ptr<const Moment> before_return_;
    Message message_;
};

}  // namespace iskra
