// The debugger in real time: it runs a slice at a time, at the chosen speed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "driver/stepping/interpreter_debugger.hpp"
#include "emulator/debug/debugger.hpp"
#include "workbench/session.hpp"
#include "workbench/state/build.hpp"
#include "workbench/state/pacer.hpp"
#include "workbench/state/stops.hpp"

namespace iskra::workbench {

/// Only running follows the speed slider. A step is over as soon as it can be.
enum class Pace : bool { Quick, BySlider };

using Order = std::function<void(SourceDebugger&)>;

/// An order for the machine, which the interpreter ignores.
[[nodiscard]] Order on_machine(std::function<void(Debugger&)> order);

class Player {
public:
    /// Until `load`, the machine's memory is blank.
    Player(const Host& host, const Setup& setup);

    /// Starts again with this program, unless it is the one being debugged: editing a comment does
    /// not lose the place. Breakpoints on addresses go if the code has moved.
    void load(const Build& build, Stops& stops);
    void reset();

    /// `sources` are those of the loaded program.
    void stop_at(const Stops& stops, const Sources& sources);

    [[nodiscard]] const SourceDebugger& debugger() const { return *debugger_; }

    /// One of these two is that debugger, and the other is null.
    [[nodiscard]] const Debugger* machine() const {
        return dynamic_cast<const Debugger*>(&debugger());
    }
    [[nodiscard]] const driver::InterpreterDebugger* interpreter() const {
        return dynamic_cast<const driver::InterpreterDebugger*>(&debugger());
    }

    /// Gives the debugger a command, which `advance` then works on.
    void give(const Order& order, Pace pace = Pace::Quick);

    /// Runs what is due, up to one slice. Says whether the machine moved or stopped.
    bool advance(Time now, int speed);

    /// When `advance` next has work, if it has any.
    [[nodiscard]] std::optional<Time> next_work() const;

    /// Why the latest command ended.
    [[nodiscard]] Event last_event() const { return last_event_; }

    /// An index into the call stack. It is 0 again after any order, and whenever the program moves.
    [[nodiscard]] int chosen_call() const { return chosen_call_; }
    void choose_call(int index) { chosen_call_ = index; }

    void provide_input(Byte value);
    void set_keys(Byte held);
    [[nodiscard]] Byte held_keys() const { return held_keys_; }

    /// For comparing levels: with the input that was last typed, which outlasts rebuilds.
    [[nodiscard]] const RunSettings& sample_run() const { return sample_run_; }

private:
    std::function<std::uint32_t()> next_seed_;
    RunSettings given_;
    RunSettings sample_run_;
    Program program_;  // The machine's latest.
    std::unique_ptr<SourceDebugger> debugger_;
    Pacer pacer_;
    Pace pace_ = Pace::Quick;
    Event last_event_ = Event::Done;
    int chosen_call_ = 0;
    Byte held_keys_ = 0;
};

}  // namespace iskra::workbench
