// Keeping the build, the machine and the files in step with one another.
#include "workbench/workbench.hpp"

#include <algorithm>
#include <utility>

namespace iskra::workbench {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollInterval = 300ms;  // Between looks at the files.
constexpr auto kBuildWait = 8ms;       // Between looks at a build under way.

}  // namespace

Workbench::Workbench(std::optional<Project> project, const Launch& launch, const Settings& settings,
                     Clipboard clipboard, std::string recovery_folder)
    : launch_(launch),
      settings_(settings),
      clipboard_(std::move(clipboard)),
      options_(launch.options),
      project_(project ? std::move(*project) : Project(new_program(Syntax::Ognivo))),
      session_(launch),
      keeper_(std::move(recovery_folder)) {
    start_build();
    offer(find_leftovers(), [this, has_project = project.has_value()] {
        if (!has_project) execute(Command::OpenExample);
    });
}

void Workbench::replace_project(Project project) {
    keeper_.forget();
    project_ = std::move(project);
    session_ = Session(launch_);
    builder_.forget();
    waiting_for_build_.clear();
    set_focus(Focus::Editor);
    start_build();
}

void Workbench::start_build() {
    started_revision_ = project_.revision();
    builder_.start(project_, options_);
}

void Workbench::set_options(const ognivo::Options& options) {
    if (options == options_) return;
    options_ = options;
    start_build();
}

bool Workbench::is_built() const {
    return started_revision_ == project_.revision() && !builder_.is_building();
}

void Workbench::when_built(Action action) {
    if (is_built()) {
        action();
    } else {
        waiting_for_build_.push_back(std::move(action));
    }
}

void Workbench::adopt_build() {
    const ognivo::Compilation& compilation = build().compilation;
    project_.show_files_of(compilation);
    if (compilation.program) {
        session_.load(*compilation.program);
        session_.update_breakpoints(project_.documents());
    } else {
        session_.command(&Debugger::pause);
    }
    if (focus_ == Focus::Input && !debugger().is_running()) set_focus(Focus::Editor);
    builder_.compare_levels(project_, options_, session_.sample_run());
    for (Action& action : std::exchange(waiting_for_build_, {})) when_built(std::move(action));
}

bool Workbench::watch_files(Clock::time_point now) {
    if (now < next_poll_) return false;
    next_poll_ = now + kPollInterval;
    const std::vector<int> unsaved = project_.unsaved();
    const bool has_reloaded = project_.poll();
    if (has_reloaded) notice_ = "reloaded what changed on disk";
    return has_reloaded || project_.unsaved() != unsaved;
}

bool Workbench::tick(Clock::time_point now) {
    last_tick_ = now;
    bool has_news = watch_files(now);
    if (!has_quit_) has_news |= keeper_.tick(project_, now);
    if (dialogs_.current() == nullptr) {
        ask_about_conflict();
        has_news |= dialogs_.current() != nullptr;
    }
    if (started_revision_ != project_.revision()) start_build();
    if (builder_.collect_build()) {
        adopt_build();
        has_news = true;
    }
    has_news |= builder_.collect_levels();
    has_news |= advance(now);
    return has_news;
}

Clock::time_point Workbench::next_tick(Clock::time_point now) const {
    Clock::time_point next = std::min(next_poll_, session_.next_work().value_or(next_poll_));
    if (!has_quit_) next = std::min(next, keeper_.next_tick());
    return !is_built() || builder_.is_comparing() ? std::min(next, now + kBuildWait) : next;
}

SourceLine Workbench::current_line() const {
    if (!has_program() || debugger().status() == Status::Halted) return {};
    const std::optional<Diagnostic> fault = debugger().fault();
    return fault ? fault->span.source_line() : debugger().current_line();
}

SourceLine Workbench::cursor_line() const {
    const Document* document = project_.shown();
    if (document == nullptr) return {};
    return {project_.shown_index(), document->text().cursor().row + 1};
}

std::vector<Diagnostic> Workbench::problems() const {
    std::vector<Diagnostic> problems = build().compilation.diagnostics.all();
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    if (const std::optional<Diagnostic> fault = debugger().fault(); fault && has_program()) {
        problems.insert(problems.begin(), *fault);
    }
    return problems;
}

}  // namespace iskra::workbench
