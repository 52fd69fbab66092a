// Everything that the window does, without the window. The window forwards keys and clicks to
// this, calls `tick` whenever `next_tick` comes, and draws what it finds here.
//
// The members are spread by subject over workbench.cpp and workbench_*.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workbench/builder.hpp"
#include "workbench/commands.hpp"
#include "workbench/dialogs.hpp"
#include "workbench/files/project.hpp"
#include "workbench/launch.hpp"
#include "workbench/recovery/keeper.hpp"
#include "workbench/session.hpp"
#include "workbench/settings.hpp"
#include "workbench/subject.hpp"

namespace iskra::workbench {

struct Clipboard {
    std::function<std::string()> get{};
    std::function<void(const std::string&)> set{};
};

/// Where keys go that are no shortcut, when no dialog is open.
enum class Focus : std::uint8_t { Editor, Machine, Input };

/// The views beside the source: first `kStages`, by index, and then these.
inline constexpr int kDisassemblyView = static_cast<int>(kStages.size());
inline constexpr int kOneLineView = kDisassemblyView + 1;  // One source line, in every stage.
inline constexpr int kViewCount = kOneLineView + 1;

class Workbench {
public:
    /// It offers the unsaved text in `recovery_folder`, and then, without a project, the examples.
    Workbench(std::optional<Project> project, const Launch& launch, const Settings& settings,
              Clipboard clipboard, std::string recovery_folder);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    /// Builds, runs, reloads and keeps unsaved text. Says whether there is anything new to draw.
    bool tick(Clock::time_point now);
    [[nodiscard]] Clock::time_point next_tick(Clock::time_point now) const;
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    // The keyboard.

    void press(const KeyPress& press);
    void release(Key key);
    void release_all_keys();
    void type(std::string_view text);

    [[nodiscard]] Focus focus() const { return focus_; }
    void set_focus(Focus focus);
    void set_page_rows(int rows) { page_rows_ = rows; }

    // Commands. One that needs the program waits until the latest text is built.

    void execute(Command command);
    [[nodiscard]] bool is_enabled(Command command) const;
    [[nodiscard]] bool is_checked(Command command) const;

    // Files. These ask before they drop unsaved text.

    void open(const std::vector<std::string>& paths);
    void open_draft(const SourceFile& draft);

    /// Does not wait for the next tick: the window is about to end without asking.
    void keep_unsaved_text();

    /// Why a crash would lose the unsaved text, if it would.
    [[nodiscard]] const std::optional<Failure>& keeping_failure() const {
        return keeper_.failure();
    }

    // Debugging.

    void set_options(const ognivo::Options& options);
    void go_to(const Span& place);
    void toggle_breakpoint(SourceLine line);
    void toggle_breakpoint(Byte address);
    void edit_condition(SourceLine line);
    void run_to(const std::variant<SourceLine, Byte>& target);
    void seek(std::uint64_t cycle);
    void who_wrote(const Subject& subject);
    void edit(const Subject& subject);
    void flip(bool Cpu::*flag);

    // What there is to draw.

    [[nodiscard]] Project& project() { return project_; }
    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Debugger& debugger() const { return session_.debugger(); }
    [[nodiscard]] const Builder& builder() const { return builder_; }
    [[nodiscard]] const Build& build() const { return builder_.latest(); }
    [[nodiscard]] const ognivo::Options& options() const { return options_; }
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Dialogs& dialogs() { return dialogs_; }
    [[nodiscard]] const Dialogs& dialogs() const { return dialogs_; }
    [[nodiscard]] TextBuffer& input_field() { return input_field_; }

    [[nodiscard]] int view() const { return view_; }
    void set_view(int view) { view_ = view; }

    /// Whether the latest build is of the text as it stands.
    [[nodiscard]] bool is_built() const;

    /// Whether the latest build gave a program. If not, the machine still shows the one before.
    [[nodiscard]] bool has_program() const { return build().compilation.program.has_value(); }

    /// The line that runs next. Its number is 0 if there is none.
    [[nodiscard]] SourceLine current_line() const;
    [[nodiscard]] SourceLine cursor_line() const;

    /// The build's errors and warnings, after the fault if there is one.
    [[nodiscard]] std::vector<Diagnostic> problems() const;

    /// About what was last done, or empty: "saved demo.py".
    [[nodiscard]] const std::string& notice() const { return notice_; }

private:
    using Action = std::function<void()>;
    using Leftovers = std::vector<std::shared_ptr<Leftover>>;

    // workbench.cpp
    void replace_project(Project project);
    void start_build();
    void adopt_build();
    bool watch_files(Clock::time_point now);
    void when_built(Action action);

    // workbench_keys.cpp
    [[nodiscard]] TextBuffer* field();
    void press_in_editor(KeyStroke stroke);
    void press_in_input(KeyStroke stroke);
    void submit_input();
    void edit_text(Command command);

    // workbench_commands.cpp
    void execute_edit(Command command);
    void execute_view(Command command);
    void ask_what_to_find();
    void find_again();
    void go_to_next_problem();

    // workbench_files.cpp
    void execute_file(Command command);
    void after_saving(const Action& action);
    void save_all(const Action& then);
    void save(int file, const Action& then);
    void save_as(int file, const Action& then);
    void write(int file, const std::string& path, const Action& then);
    void choose_file(const std::string& title, std::vector<std::string> extensions,
                     const std::string& name, const std::function<void(const std::string&)>& use);
    void export_picture(const std::string& extension);
    void ask_about_conflict();

    // workbench_recovery.cpp
    [[nodiscard]] Leftovers find_leftovers() const;
    void offer(const Leftovers& leftovers, const Action& otherwise, int selected = 0);
    void restore(const Leftovers& leftovers, int index);
    void ask_to_discard(const Leftovers& leftovers, int index, const Action& otherwise);

    // workbench_debugging.cpp
    void execute_run(Command command);
    void debug(const std::function<void(Debugger&)>& give, Pace pace = Pace::Quick);
    void run_or_pause();
    bool advance(Clock::time_point now);
    void show_where_stopped();
    [[nodiscard]] SourceLine breakpoint_line(SourceLine line) const;

    Launch launch_;
    Settings settings_;
    Clipboard clipboard_;
    ognivo::Options options_;
    Project project_;
    Builder builder_;
    Session session_;
    Dialogs dialogs_;
    Keeper keeper_;

    int started_revision_ = 0;  // Of the project, when the latest build was started.
    std::vector<Action> waiting_for_build_;
    Clock::time_point next_poll_;
    Clock::time_point last_tick_;
    Focus focus_ = Focus::Editor;
    std::map<Key, Byte> held_keys_;  // Several may drive one bit of KEYS.
    int page_rows_ = 1;
    int view_ = kDisassemblyView;
    TextBuffer input_field_;
    std::string wanted_text_;
    std::string notice_;
    bool was_asking_ =
        false;  // For input, so that the field takes the keys once for each question.
    bool has_quit_ = false;
};

}  // namespace iskra::workbench
