// What the source became: a stage of the compiler, or one line in all of them.
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"

namespace iskra::gui {
namespace {

using ognivo::StageLine;
using workbench::StageTab;
using workbench::TabView;

// The tabs flow on to further strips of `area` as needed.
void draw_tabs(Ui& ui, Area strip, Area& area, const std::vector<TabView>& tabs) {
    const FontScope font(ui.fonts.small);
    for (const TabView& entry : tabs) {
        if (width_of(entry.name) + ui.px(14) > strip.width()) {
            strip = area.cut_top(ui.px(24));
            strip = {strip.from + ui.px(4, -2), strip.to - ui.px(4, 4)};
        }
        const ImVec2 corner = strip.from;
        if (tab(ui, strip, entry.name, entry.tab == ui.desk.stage_tab))
            ui.desk.stage_tab = entry.tab;
        tooltip(ui, {corner, {strip.from.x, strip.to.y}}, entry.description);
    }
    fill(area.cut_top(ui.px(1)), ui.theme.border);
    area.cut_top(ui.px(3));
}

void draw_stage_line(const Ui& ui, Area area, const StageLine& line) {
    area.cut_left(ui.px(10));
    if (!line.removed) {
        draw_code(ui, area, line.text, line.spans);
        return;
    }
    const std::array spans{InkSpan{length_of(line.text), Ink::Comment}};
    draw_code(ui, area, line.text, spans);
    const auto x_at = [&](int offset) {
        return area.from.x + cell_width() * real(column_at(line.text, offset));
    };
    const float y = std::round(area.centre().y);
    fill({{x_at(indent_of(line.text)), y}, {x_at(length_of(line.text)), y + ui.px(1)}},
         ui.theme.error);
}

float width_for(const Ui& ui, const std::string& text) {
    return ui.px(16) + cell_width() * real(column_at(text, length_of(text)));
}

void draw_text_stage(Ui& ui, StagesPanel& panel) {
    const ognivo::StageText& lines = panel.lines;
    const auto longest =
        std::ranges::max_element(lines, {}, [](const StageLine& line) { return line.text.size(); });
    const Rows rows(length_of(lines), ui.px(18), width_for(ui, longest->text));
    const int next_row = ui.desk.stage_tab == StageTab::Ir ? ui.run.ir_row : -1;
    const bool has_pointed = panel.must_follow(ui);
    const bool has_stepped =
        ui.run.is_easy_to_follow && panel.pc.has_moved({next_row, ui.run.cycle});
    if (next_row >= 0 && (has_stepped || (has_pointed && ui.pointed.line == ui.run.line))) {
        rows.reveal(next_row);
    } else if (has_pointed) {
        const auto first = std::ranges::find(lines, ui.pointed.line, &StageLine::origin);
        if (first != lines.end()) rows.reveal(static_cast<int>(first - lines.begin()));
    }
    const SourceLine current = ui.run.line;
    rows.for_each_visible([&](int row, Area area) {
        const StageLine& line = lines[row];
        const bool is_of_current_line = current.line > 0 && line.origin == current;
        const bool is_next = next_row < 0 ? is_of_current_line : row == next_row;
        if (is_of_current_line && !is_next) {
            fill(area, faded(ui.theme.accent, 0.08F));
        } else {
            light_row(ui, area, line.origin, is_next);
        }
        if (row == next_row) {
            fill_triangle({area.from.x + ui.px(8), area.centre().y}, {1, 0}, ui.px(4),
                          ui.theme.accent);
        }
        point_from(ui, area, line.origin);
        draw_stage_line(ui, area, line);
    });
}

void draw_piece(const Ui& ui, const StageLine& line, bool flows, bool is_first) {
    const ImVec2 size{width_for(ui, line.text) - ui.px(flows ? 8 : 0), ui.px(18)};
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ui.px(14);
    if (flows && !is_first && ImGui::GetItemRectMax().x + size.x < right) {
        ImGui::SameLine(0, ui.px(3));
    } else {
        ImGui::SetCursorPosX(ui.px(6));
    }
    Area area = area_at(ImGui::GetCursorScreenPos(), size);
    ImGui::Dummy(size);
    if (!ImGui::IsItemVisible()) return;
    if (flows) fill({area.from, area.to - ui.px(0, 1)}, ui.theme.control, ui.px(3));
    area.from.x -= ui.px(6);
    draw_stage_line(ui, area, line);
}

void draw_one_line(const Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const auto write_heading = [&](ImU32 colour, std::string_view text) {
        const FontScope font(ui.fonts.small);
        ImGui::SetCursorPos({ui.px(10), ImGui::GetCursorPosY() + ui.px(4)});
        write(colour, text);
        ImGui::Dummy(ui.px(0, 2));
    };
    const std::vector<workbench::LineInStage> stages = one_line_view(ui.session, ui.pointed.line);
    for (const auto& [name, flows, lines] : stages) {
        write_heading(ui.theme.pointed, name);
        for (const StageLine& line : lines) draw_piece(ui, line, flows, &line == &lines.front());
    }
    if (stages.empty())
        write_heading(ui.theme.faint, ui.word(say("Point at a statement in the source.")));
    ImGui::PopStyleVar();
}

}  // namespace

void draw_stages(Ui& ui, Area area, StagesPanel& panel) {
    const std::vector<TabView> tabs = tabs_view(ui.session);
    const Area strip = draw_card(ui, area);
    draw_tabs(ui, strip, area, tabs);
    const TabView& shown = tabs[static_cast<std::size_t>(ui.desk.stage_tab)];
    if (!shown.why_empty.empty()) {
        draw_placeholder(ui, area, shown.why_empty);
        return;
    }
    if (panel.shown.has_moved({ui.run.build, shown.tab, ui.desk.language()})) {
        panel.lines = stage_view(ui.session, shown.tab);
        panel.graph = shown.tab == StageTab::Graph ? graph_view(ui.session) : ognivo::Graph{};
    }

    const FontScope font(ui.fonts.small_code);
    const Scroller scroller(shown.name.c_str(), area);
    switch (shown.tab) {
        case StageTab::Disassembly: draw_disassembly(ui, panel); break;
        case StageTab::OneLine: draw_one_line(ui); break;
        case StageTab::Graph: draw_graph(ui, panel); break;
        default: draw_text_stage(ui, panel);
    }
}

}  // namespace iskra::gui
