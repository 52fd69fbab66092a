// One program being built and debugged, for any front end. Commands go in (commands.hpp), and plain
// views come out (views/), so a front end only draws, and no two can disagree. Editing and saving
// are the front end's.
//
//     Session session({.files = &files});
//     session.execute(command::Open{{SourceFile("demo.py", "print(6 * 7)")}});
//     session.execute(command::Go{Motion::RunOrPause});
//     while (session.next_work()) session.tick(now());
//     draw(output_view(session, 80));
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "common/isa.hpp"
#include "common/result.hpp"
#include "workbench/commands.hpp"
#include "workbench/host.hpp"

namespace iskra::workbench {

struct Setup {
    ognivo::Options options{};
    bool is_level_given = false;          // If not, a source gets -O1 wherever it fits there.
    std::vector<Byte> input{};            // When it runs out, the session asks for more.
    std::vector<Byte> keys{};             // KEYS during each frame in turn.
    std::optional<std::uint32_t> seed{};  // Without one, every run draws its own.
    bool wrap_note = true;                // Whether to say where a run parted from Python.
};

struct State;

/// Use it from one thread.
class Session {
public:
    explicit Session(Host host, const Setup& setup = {});
    ~Session();

    /// A command that is refused changes nothing. A short step is over when this returns.
    std::optional<Failure> execute(const Command& command);

    /// Takes the results of the host's work, and runs what is due for a millisecond or so. Says
    /// whether any view may have changed.
    bool tick(Time now);

    /// When the machine next has something to do, if it is running.
    [[nodiscard]] std::optional<Time> next_work() const;

    /// Whether the host has work of ours, whose result a tick should take.
    [[nodiscard]] bool awaits_work() const;

    /// What views are made from. Front ends cannot look inside it.
    [[nodiscard]] const State& state() const { return *state_; }

private:
    std::unique_ptr<State> state_;
};

}  // namespace iskra::workbench
