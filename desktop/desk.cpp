#include "desktop/desk.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "desktop/menus/file_menu.hpp"
#include "desktop/menus/restore.hpp"
#include "desktop/threads.hpp"
#include "host/files.hpp"
#include "workbench/views/lists.hpp"

namespace iskra::desktop {
namespace {

using namespace std::chrono_literals;
namespace command = workbench::command;

constexpr auto kPollInterval = 300ms;  // Between looks at the files.
constexpr auto kWorkWait = 8ms;        // Between looks at a build under way.
constexpr auto kLongestTurn = 25ms;    // Before the window gets to draw and to read keys again.

workbench::Host host_with(Threads& threads) {
    return {.files = &disk(),
            .start_work = [&threads](workbench::Work work) { threads.start(std::move(work)); },
            .draw_seed = [] { return std::random_device{}(); }};
}

}  // namespace

Desk::Desk(std::optional<Project> opened, const Launch& launch, const Settings& saved,
           Clipboard system_clipboard, std::string recovery_folder)
    : project(opened ? std::move(*opened) : Project(workbench::new_program(Syntax::Ognivo))),
      settings(saved),
      keeper(std::move(recovery_folder)),
      clipboard(std::move(system_clipboard)),
      threads_(std::make_unique<Threads>()),
      session_(host_with(*threads_), launch.setup),
      language_(launch.is_language_given ? launch.language
                                         : saved.language.value_or(launch.language)) {
    session_.execute(command::SetLanguage{language_});
    session_.execute(command::SetSpeed{settings.speed});
    session_.execute(command::SetBase{settings.base});
    session_.execute(command::SetMargin{settings.margin});
    open_in_session();
    offer_leftovers(*this, [this, has_project = opened.has_value()] {
        if (!has_project) offer_examples(*this);
    });
}

Desk::~Desk() = default;

void Desk::replace_project(Project next) {
    keeper.forget();
    project = std::move(next);
    waiting_for_build_.clear();
    find_bar.close();
    offers.close();
    set_focus(Focus::Editor);
    open_in_session();
}

void Desk::open_in_session() {
    remember(settings, project.absolute_paths());
    sent_revision_ = project.revision();
    const std::optional<Failure> failure =
        project.is_image() ? session_.execute(command::OpenImage{project.path()})
                           : session_.execute(command::Open{project.sources()});
    if (failure) notice = failure->message;
    follow_session();
}

void Desk::update_session() {
    if (std::exchange(sent_revision_, project.revision()) == project.revision()) return;
    if (project.is_image()) {
        // If the new one is refused, the one before stays.
        if (const auto failure = session_.execute(command::Reload{})) notice = failure->message;
    } else {
        session_.execute(command::Edit{project.sources()});
    }
    session_.execute(command::SetBreakpoints{project.breakpoints()});
}

void Desk::follow_session() {
    const workbench::RunView before = std::exchange(seen_, run());
    if (seen_.build != before.build) {
        project.show_files_of(program_view(session_), seen_.has_program);
        session_.execute(command::SetBreakpoints{project.breakpoints()});
    }
    if (seen_.stops != before.stops) {
        notice = verbatim(seen_.notice);
        if (is_built() && seen_.line != cursor_line()) go_to({seen_.line.file, seen_.line.line});
    }
    if (seen_.has_program) follow_runner();
    if (seen_.plays != before.plays) set_focus(Focus::Machine);
    // Once for each question, so that the user can leave the field.
    if (seen_.needs_input && !before.needs_input) set_focus(Focus::Input);
    if (focus_ == Focus::Input && !seen_.needs_input) leave_input();
    if (!is_built()) return;
    for (auto& act : std::exchange(waiting_for_build_, {})) when_built(std::move(act));
}

// Brings up the stage whose instructions now run: the interpreter's, or the machine's.
void Desk::follow_runner() {
    using workbench::StageTab;
    if (std::exchange(was_interpreted_, seen_.is_interpreted) == seen_.is_interpreted) return;
    if (seen_.is_interpreted) {
        stage_tab = StageTab::Ir;
    } else if (stage_tab == StageTab::Ir) {
        stage_tab = StageTab::Disassembly;
    }
}

// While another kind of program runs on, numbers may be typed ahead of its next question.
void Desk::leave_input() {
    if (seen_.is_running && !seen_.reads_keys) return;
    input_field = {};
    set_focus(seen_.reads_keys ? Focus::Machine : Focus::Nowhere);
}

std::optional<Failure> Desk::send(const workbench::Command& command) {
    update_session();
    if (std::optional<Failure> failure = session_.execute(command)) return failure;
    if (const auto* set = std::get_if<command::SetSpeed>(&command)) settings.speed = set->speed;
    if (const auto* set = std::get_if<command::SetBase>(&command)) settings.base = set->base;
    if (const auto* set = std::get_if<command::SetMargin>(&command)) settings.margin = set->measure;
    project.set_breakpoints(stops_view(session_).breakpoints);
    run_for_a_turn();  // So that keys pressed in a hurry each take effect.
    follow_session();
    return std::nullopt;
}

bool Desk::run_for_a_turn() {
    const Clock::time_point deadline = Clock::now() + kLongestTurn;
    bool has_news = false;
    while (session_.tick(now_.time_since_epoch())) {
        has_news = true;
        if (Clock::now() >= deadline) break;
    }
    return has_news;
}

bool Desk::watch_files() {
    if (now_ < next_poll_) return false;
    next_poll_ = now_ + kPollInterval;
    const std::vector<int> unsaved = project.unsaved();
    const bool has_reloaded = project.poll();
    if (has_reloaded) notice = say("reloaded what changed on disk");
    return has_reloaded || project.unsaved() != unsaved;
}

bool Desk::tick(Clock::time_point now) {
    now_ = now;
    bool has_news = watch_files();
    if (!has_quit) has_news |= keeper.tick(project, now);
    if (dialogs.current() == nullptr) {
        ask_about_conflict(*this);
        has_news |= dialogs.current() != nullptr;
    }
    const int build = seen_.build;
    update_session();
    has_news |= run_for_a_turn();
    follow_session();
    return has_news || seen_.build != build;
}

Clock::time_point Desk::next_tick(Clock::time_point now) const {
    Clock::time_point next = next_poll_;
    if (const std::optional<workbench::Time> work = session_.next_work()) {
        next = std::min(next, Clock::time_point(*work));
    }
    if (!has_quit) next = std::min(next, keeper.next_tick());
    return !is_built() || session_.awaits_work() ? std::min(next, now + kWorkWait) : next;
}

bool Desk::is_built() const {
    const workbench::RunView latest = run();
    return sent_revision_ == project.revision() && !latest.is_building &&
           latest.build == seen_.build;
}

void Desk::when_built(std::function<void()> act) {
    if (is_built()) {
        act();
    } else {
        waiting_for_build_.push_back(std::move(act));
    }
}

SourceLine Desk::cursor_line() const {
    const Document* document = project.shown();
    if (document == nullptr) return {};
    return {project.shown_index(), document->text().cursor().row + 1};
}

void Desk::go_to(const Span& place) {
    if (place.line == 0 || place.file >= length_of(project.documents())) return;
    project.show(place.file);
    TextBuffer& text = project.shown()->text();
    const int row = std::min(place.line, text.rows()) - 1;
    text.move_to({row, std::max(place.offset, indent_of(text.line(row)))});
}

void Desk::set_focus(Focus focus) {
    if (focus != Focus::Machine) release_all_keys();
    if (focus == Focus::Input) settings.hidden.erase(Panel::Output);
    focus_ = focus;
}

void Desk::note_press(bool is_repeat) {
    if (!is_repeat) focus_at_press_ = focus_;
    is_key_stray_ = focus_ != focus_at_press_ && dialogs.current() == nullptr;
}

void Desk::hold_key(Key key, Byte bits) {
    if (std::exchange(held_keys_[key], bits) == bits) return;
    int held = 0;
    for (const auto& entry : held_keys_) held |= entry.second;  // Several may drive one bit.
    session_.execute(command::SetKeys{held});
}

void Desk::release_all_keys() {
    for (const auto& entry : held_keys_) hold_key(entry.first, 0);
}

void Desk::choose_language(Language language) {
    settings.language = language_ = language;
    session_.execute(command::SetLanguage{language});
}

}  // namespace iskra::desktop
