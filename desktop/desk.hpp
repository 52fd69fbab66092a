// What the window has beside its session: the files being edited, the dialogs and the settings.
// The desk keeps the session in step with the editor, and the editor with the session. Keys reach
// it through typing.hpp, and menus through menus/menus.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "desktop/dialogs.hpp"
#include "desktop/files/project.hpp"
#include "desktop/launch.hpp"
#include "desktop/recovery/keeper.hpp"
#include "desktop/settings.hpp"
#include "desktop/text/find_bar.hpp"
#include "desktop/text/offer_list.hpp"
#include "workbench/session.hpp"
#include "workbench/views/run.hpp"
#include "workbench/views/stages.hpp"

namespace iskra::desktop {

class Threads;

struct Clipboard {
    std::function<std::string()> get{};
    std::function<void(const std::string&)> set{};
};

/// Where keys go that are no shortcut, when no dialog is open. Keys that a program has taken
/// never fall back to the editor by themselves, since the user may still be typing for the program.
enum class Focus : std::uint8_t { Editor, Machine, Input, Nowhere };

class Desk {
public:
    /// It offers the unsaved text in `recovery_folder`, and then, without a project, the examples.
    Desk(std::optional<Project> opened, const Launch& launch, const Settings& saved,
         Clipboard system_clipboard, std::string recovery_folder);
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk();

    /// Builds, runs, reloads and keeps unsaved text. Says whether there is anything new to draw.
    bool tick(Clock::time_point now);
    [[nodiscard]] Clock::time_point next_tick(Clock::time_point now) const;

    /// For views. Commands go through `send`, which first tells the session the latest text.
    [[nodiscard]] const workbench::Session& session() const { return session_; }
    [[nodiscard]] workbench::RunView run() const { return run_view(session_); }
    std::optional<Failure> send(const workbench::Command& command);

    /// Tells the session the latest text, without waiting for a command or a tick.
    void update_session();

    /// Whether the latest build is of the text as it stands.
    [[nodiscard]] bool is_built() const;

    /// Does it now if `is_built()`, and otherwise as soon as that is so.
    void when_built(std::function<void()> act);

    /// Without a question: see menus/file_menu.hpp.
    void replace_project(Project next);

    /// Does not wait for the next tick: the window is about to end without asking.
    void keep_unsaved_text() {
        if (!has_quit) keeper.keep_now(project);
    }

    [[nodiscard]] SourceLine cursor_line() const;
    void go_to(const Span& place);

    [[nodiscard]] Focus focus() const { return focus_; }
    void set_focus(Focus focus);

    /// A key that is held while the focus moves must not repeat into the new place.
    void note_press(bool is_repeat);
    void note_release() { is_key_stray_ = false; }
    [[nodiscard]] bool is_key_stray() const { return is_key_stray_; }

    /// A key of the keyboard drives these bits of KEYS now; 0 when it is released.
    void hold_key(Key key, Byte bits);
    void release_all_keys();

    [[nodiscard]] Language language() const { return language_; }
    void choose_language(Language language);

    Project project;
    Settings settings;
    Dialogs dialogs;
    Keeper keeper;
    Clipboard clipboard;
    TextBuffer input_field;
    workbench::StageTab stage_tab = workbench::StageTab::Disassembly;
    int page_rows = 1;
    FindBar find_bar;
    OfferList offers;
    Message notice;  // About what was last done, or empty: "saved demo.py".
    bool has_quit = false;

private:
    void open_in_session();
    void follow_session();  // The editor takes up what has happened there.
    void follow_runner();
    void leave_input();
    bool run_for_a_turn();
    bool watch_files();

    std::unique_ptr<Threads> threads_;  // It outlasts the session, which tells its work to stop.
    workbench::Session session_;
    workbench::RunView seen_;       // When the editor last followed the session.
    int sent_revision_ = 0;         // Of the project.
    bool was_interpreted_ = false;  // The latest program that could run.
    std::vector<std::function<void()>> waiting_for_build_;

    Language language_;
    Focus focus_ = Focus::Editor;
    Focus focus_at_press_ = Focus::Editor;
    bool is_key_stray_ = false;
    std::map<Key, Byte> held_keys_;
    Clock::time_point now_;  // Of the latest tick.
    Clock::time_point next_poll_;
};

}  // namespace iskra::desktop
