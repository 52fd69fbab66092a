// The source panel: a tab for each file, the editor, and the problems below it.
#include <fmt/core.h>

#include "common/text.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using workbench::length_of;
using workbench::Workbench;

void draw_tabs(Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const workbench::Project& project = ui.bench.project();
    for (int file = 0; file < length_of(project.documents()); ++file) {
        if (!project.has_tab(file)) continue;
        const workbench::Document& document = project.documents()[file];
        const Area before = strip;
        ImGui::PushID(file);
        if (tab(ui, strip, document.title() + (document.is_unsaved() ? " •" : ""),
                file == project.shown_index())) {
            ui.later([file](Workbench& bench) { bench.project().show(file); });
        }
        ImGui::PopID();
        tooltip(ui, {before.from, {strip.from.x, strip.to.y}}, to_printable(document.path()));
    }
}

std::string heading_of(const Diagnostic& problem, const Sources& sources) {
    const Span& span = problem.span;
    std::string place = span.line > 0 ? fmt::format("line {}: ", span.line) : "";
    if (span.file > 0) place = workbench::title_of(sources[span.file].name()) + ": " + place;
    return place + to_valid_utf8(problem.message);
}

std::string detail_of(const Diagnostic& problem) {
    std::string detail = problem.hint;
    for (const Note& note : problem.notes) {
        detail +=
            fmt::format("{}line {}: {}", detail.empty() ? "" : "\n", note.span.line, note.message);
    }
    return to_valid_utf8(detail);
}

// The list takes the height that it needs, up to two fifths of the panel.
void draw_problems(Ui& ui, Area& area, const std::vector<Diagnostic>& problems) {
    const FontScope font(ui.fonts.small);
    const Sources& sources = ui.bench.build().compilation.sources;
    const ImVec2 padding = ui.px(10, 6);
    const float wrap = area.width() - 2 * padding.x - ImGui::GetStyle().ScrollbarSize;
    const float spacing = ImGui::GetStyle().ItemSpacing.y;
    float height = 2 * padding.y - spacing;
    for (const Diagnostic& problem : problems) {
        for (const std::string& text : {heading_of(problem, sources), detail_of(problem)}) {
            if (text.empty()) continue;
            height += ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap).y + spacing;
        }
    }
    const Area list = area.cut_bottom(std::round(std::min(height, area.height() * 0.4F)));
    fill(area.cut_bottom(ui.px(1)), ui.theme.border);

    const Scroller scroller("problems", list, padding);
    ImGui::PushTextWrapPos(padding.x + wrap);
    for (const Diagnostic& problem : problems) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        write(problem.severity == Severity::Error ? ui.theme.error : ui.theme.warning,
              heading_of(problem, sources));
        if (const std::string detail = detail_of(problem); !detail.empty()) {
            write(ui.theme.muted, detail);
        }
        if (is_clicked({corner, ImGui::GetCursorScreenPos() + ImVec2(wrap, 0)})) {
            ui.later([span = problem.span](Workbench& bench) {
                bench.go_to(span);
                bench.set_focus(workbench::Focus::Editor);
            });
        }
    }
    ImGui::PopTextWrapPos();
}

}  // namespace

void draw_source(Ui& ui, Area area, EditorPanel& panel) {
    const bool has_source = ui.bench.project().shown() != nullptr;
    draw_tabs(ui, draw_card(ui, area, has_source ? "" : "Source"));
    const std::vector<Diagnostic> problems = ui.bench.problems();
    if (!problems.empty()) draw_problems(ui, area, problems);
    if (has_source) {
        draw_editor(ui, area, panel);
    } else {
        draw_placeholder(ui, area, workbench::as_sentence(ui.bench.build().compilation.note));
    }
}

}  // namespace iskra::gui
