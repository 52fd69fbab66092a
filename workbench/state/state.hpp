// All that a session knows. Commands change it (obey.hpp), and views read it.
#pragma once

#include <functional>
#include <optional>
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

    [[nodiscard]] const SourceDebugger& debugger() const { return player.debugger(); }
    [[nodiscard]] const ognivo::Compilation& compilation() const {
        return builder.latest().compilation;
    }

    /// Whether the latest build can run. If not, the debugger still shows the one before.
    [[nodiscard]] bool has_program() const { return builder.latest().can_run(); }

    [[nodiscard]] bool is_interpreted() const { return player.interpreter() != nullptr; }

    /// Whether any build since the program was opened could run.
    [[nodiscard]] bool has_loaded() const {
        return is_interpreted() || debugger().program().image.floor() > 0;
    }

    /// Whether the debugger holds the program as it now stands.
    [[nodiscard]] bool is_current() const { return has_program() && !builder.is_building(); }

    /// The line that runs next. Its number is 0 if there is none.
    [[nodiscard]] SourceLine current_line() const;

    /// The row of the IR stage that the interpreter runs next; -1 if there is none.
    [[nodiscard]] int ir_row() const;

    [[nodiscard]] CallFrame chosen_frame() const {
        return debugger().call_stack()[player.chosen_call()];
    }

    /// What the margin shows now.
    [[nodiscard]] Measure shown_measure() const;

    /// "fact returned 6", if the latest step has left a call.
    [[nodiscard]] Message result() const;

    /// With numbers in the chosen base.
    [[nodiscard]] std::optional<std::string> text_of(const Value& value) const;

    /// A file's index in the latest build; -1 if it is no part of that.
    [[nodiscard]] int index_of(const std::string& file) const;

    /// In the session's language, and valid UTF-8 whatever users' text it quotes.
    [[nodiscard]] std::string word(const Message& message) const;

    /// Call after any change to `stops`. During a build they wait, as their lines are the new
    /// text's.
    void apply_stops();

    /// On the latest input, if the front end wants that.
    void compare_levels();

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
    Measure measure = Measure::Cycles;
    bool is_measure_chosen = false;  // Since the program was opened.
    bool compares_levels = true;
    Language language = Language::English;
};

}  // namespace iskra::workbench
