// The debugger in real time: it runs in slices between the window's frames, at the chosen speed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "emulator/debug/debugger.hpp"
#include "workbench/files/document.hpp"
#include "workbench/launch.hpp"
#include "workbench/pacer.hpp"

namespace iskra::workbench {

/// Only running follows the speed slider. A step is over as soon as it can be.
enum class Pace : bool { Quick, BySlider };

class Session {
public:
    /// Until `load`, the machine's memory is blank.
    explicit Session(const Launch& launch);

    /// Starts again with this program, unless it is the one being debugged: editing a comment does
    /// not lose the place.
    void load(const Program& program);
    void reset();

    [[nodiscard]] const Debugger& debugger() const { return *debugger_; }

    /// Gives the debugger a command, which `advance` then works on.
    void command(const std::function<void(Debugger&)>& give, Pace pace = Pace::Quick);

    /// Runs what is due, for at most a moment. Says whether the machine moved or stopped.
    bool advance(Clock::time_point now, int speed);

    /// When `advance` next has work, if it has any.
    [[nodiscard]] std::optional<Clock::time_point> next_work() const;

    /// Why the latest command ended.
    [[nodiscard]] Event last_event() const { return last_event_; }

    void provide_input(Byte value);
    void set_key(Byte key, bool is_held);
    [[nodiscard]] Byte held_keys() const { return held_keys_; }

    /// Whether the program names the KEYS port, as a game does.
    [[nodiscard]] bool reads_keys() const;

    /// For comparing levels: with the input that was last typed, which outlasts rebuilds.
    [[nodiscard]] const RunSettings& sample_run() const { return sample_run_; }

    /// Call after any change to the breakpoints of lines or of addresses.
    void update_breakpoints(const std::vector<Document>& documents);
    [[nodiscard]] std::set<Byte>& address_breakpoints() { return address_breakpoints_; }

    [[nodiscard]] const std::vector<Watchpoint>& watchpoints() const { return watchpoints_; }
    [[nodiscard]] bool is_watched(const Watchpoint& watchpoint) const;
    void toggle_watchpoint(const Watchpoint& watchpoint);

private:
    [[nodiscard]] std::uint32_t next_seed() const;

    std::optional<std::uint32_t> fixed_seed_;
    RunSettings given_;
    RunSettings sample_run_;
    Program program_;
    std::unique_ptr<Debugger> debugger_;
    Pacer pacer_;
    Pace pace_ = Pace::Quick;
    Event last_event_ = Event::Done;
    Byte held_keys_ = 0;
    std::set<Byte> address_breakpoints_;
    std::vector<Watchpoint> watchpoints_;
};

}  // namespace iskra::workbench
