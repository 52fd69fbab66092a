// The bottom line: the state, the latest notice, and where the keys go.
#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"
#include "workbench/status.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

std::string about_the_keys(const workbench::Workbench& bench) {
    if (bench.focus() == workbench::Focus::Machine) {
        return "Arrows, Z and X go to the machine. Esc returns to the editor";
    }
    const workbench::Document* document = bench.project().shown();
    if (document == nullptr) return "F1 lists the shortcuts";
    const auto [row, offset] = document->text().cursor();
    return fmt::format("{}line {}, column {}   ·   F1 lists the shortcuts",
                       document->is_editable() ? "" : "read-only   ·   ", row + 1,
                       workbench::column_at(document->text().line(row), offset) + 1);
}

}  // namespace

void draw_status_bar(Ui& ui, Area area) {
    using workbench::Mood;
    const FontScope font(ui.fonts.small);
    const workbench::State state = state_of(ui.bench);
    area.cut_bottom(ui.px(2));
    area.cut_left(ui.px(6));
    area.cut_right(ui.px(10));

    const std::string keys = about_the_keys(ui.bench);
    draw_text(area.cut_right(width_of(keys) + ui.px(16)), ui.theme.muted, keys, kRight);
    fill_circle(area.cut_left(ui.px(16)).centre(), ui.px(4),
                state.mood == Mood::Bad    ? ui.theme.error
                : state.mood == Mood::Busy ? ui.theme.changed
                                           : ui.theme.accent);
    area.cut_left(ui.px(2));
    draw_text(area.cut_left(width_of(state.text) + ui.px(20)), ui.theme.text, state.text);
    if (const std::optional<Failure>& failure = ui.bench.keeping_failure()) {
        constexpr std::string_view kWarning = "a crash would lose unsaved text";
        const Area place = area.cut_left(width_of(kWarning) + ui.px(20));
        draw_text(place, ui.theme.error, kWarning);
        tooltip(ui, place, workbench::as_sentence(failure->message));
    }
    const bool is_stale = !ui.bench.has_program() && ui.bench.debugger().machine().floor > 0;
    if (is_stale && ui.bench.notice().empty()) {
        draw_text(area, ui.theme.muted, "the machine shows the last program that had none");
    }
    draw_text(area, ui.theme.pointed, workbench::shown_text(ui.bench.notice()));
}

}  // namespace iskra::gui
