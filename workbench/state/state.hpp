// All that a session knows. Commands change it (obey.hpp), and views read it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "workbench/help/index_cache.hpp"
#include "workbench/session.hpp"
#include "workbench/state/builder.hpp"
#include "workbench/state/marker.hpp"
#include "workbench/state/player.hpp"
#include "workbench/state/stops.hpp"
#include "workbench/state/wrap_check.hpp"

namespace iskra::workbench {

struct State {
    State(Host given_host, const Setup& given_setup);
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    [[nodiscard]] const Debugger& debugger() const { return player.debugger(); }
    [[nodiscard]] const ognivo::Compilation& compilation() const {
        return builder.latest().compilation;
    }

    /// Whether the latest build gave a program. If not, the machine still shows the one before.
    [[nodiscard]] bool has_program() const { return compilation().program.has_value(); }

    /// Whether the machine holds the program as it now stands.
    [[nodiscard]] bool is_current() const { return has_program() && !builder.is_building(); }

    /// The line that runs next. Its number is 0 if there is none.
    [[nodiscard]] SourceLine current_line() const;

    /// A file's index in the latest build; -1 if it is no part of that.
    [[nodiscard]] int index_of(const std::string& file) const;

    /// Where a breakpoint that is asked for on `line` goes: the line where it will stop.
    [[nodiscard]] int breakpoint_line(const std::string& file, int line) const;

    /// In the session's language, and valid UTF-8 whatever users' text it quotes.
    [[nodiscard]] std::string word(const Message& message) const;

    /// Call after any change to `stops`. During a build they wait, as their lines are the new
    /// text's.
    void apply_stops();

    /// A command has ended, and the front end should show where.
    void note_stop(Message why);

    Host host;
    Setup setup;
    Builder builder;
    Marker marker;
    Player player;
    WrapCheck wrap_check;
    Stops stops;
    mutable help::IndexCache indexes{host};  // Filled by the views that need it.
    std::vector<std::function<void()>> waiting_for_build;

    Time now{};
    int play_count = 0;
    int stop_count = 0;
    Message stop_notice;

    int speed = kFastestSpeed;
    Base base = Base::Decimal;
    Language language = Language::English;
};

}  // namespace iskra::workbench
