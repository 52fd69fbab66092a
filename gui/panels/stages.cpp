// What the source became: a stage of the compiler, or one line in all of them.
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using ognivo::Stage;
using ognivo::StageLine;
using workbench::kStages;
using workbench::length_of;

struct ViewInfo {
    std::string_view name;
    std::string_view description;
};

ViewInfo info_of(int view) {
    if (view == workbench::kDisassemblyView)
        return {"Disassembly", "The instructions now in memory"};
    if (view == workbench::kOneLineView) return {"One line", "The pointed line in every stage"};
    return {kStages[view].name, kStages[view].description};
}

// The tabs flow on to further strips of `area` as needed.
void draw_tabs(Ui& ui, Area strip, Area& area) {
    const FontScope font(ui.fonts.small);
    for (int view = 0; view < workbench::kViewCount; ++view) {
        const auto [name, description] = info_of(view);
        if (width_of(name) + ui.px(14) > strip.width()) {
            strip = area.cut_top(ui.px(24));
            strip = {strip.from + ui.px(4, -2), strip.to - ui.px(4, 4)};
        }
        const ImVec2 corner = strip.from;
        if (tab(ui, strip, std::string(name), view == ui.bench.view())) ui.bench.set_view(view);
        tooltip(ui, {corner, {strip.from.x, strip.to.y}}, description);
    }
    fill(area.cut_top(ui.px(1)), ui.theme.border);
    area.cut_top(ui.px(3));
}

std::string why_empty(const workbench::Workbench& bench, Stage stage) {
    if (!bench.has_program())
        return "The compiler does not get this far until the errors are fixed.";
    if (bench.project().image())
        return "An image is compiled already. Open its source to see this.";
    if (!bench.project().is_ognivo()) return "Assembly does not go through this stage.";
    if (stage >= Stage::Cfg && stage <= Stage::Regalloc) return "Only -O2 and -Os have this stage.";
    return "There is nothing in this stage.";
}

void draw_stage_line(const Ui& ui, Area area, Stage stage, const StageLine& line) {
    area.cut_left(ui.px(10));
    if (!line.removed) {
        draw_code(ui, area, line.text, workbench::colour_stage_line(line.text, stage).runs);
        return;
    }
    const std::array runs{InkSpan{length_of(line.text), Ink::Comment}};
    draw_code(ui, area, line.text, runs);
    const auto x_at = [&](int offset) {
        return area.from.x + cell_width() * real(workbench::column_at(line.text, offset));
    };
    const float y = std::round(area.centre().y);
    fill({{x_at(workbench::indent_of(line.text)), y}, {x_at(length_of(line.text)), y + ui.px(1)}},
         ui.theme.error);
}

float width_for(const Ui& ui, const std::string& text) {
    return ui.px(16) + cell_width() * real(workbench::column_at(text, length_of(text)));
}

void draw_text_stage(Ui& ui, Stage stage, StagesPanel& panel) {
    const ognivo::StageText& lines = ui.bench.build().text_of(stage);
    const auto longest =
        std::ranges::max_element(lines, {}, [](const StageLine& line) { return line.text.size(); });
    const Rows rows(length_of(lines), ui.px(18), width_for(ui, longest->text));
    if (panel.must_follow(ui)) {
        const auto first = std::ranges::find(lines, ui.pointed.line, &StageLine::origin);
        if (first != lines.end()) rows.reveal(static_cast<int>(first - lines.begin()));
    }
    const SourceLine current = ui.bench.current_line();
    rows.for_each_visible([&](int row, Area area) {
        const StageLine& line = lines[row];
        light_row(ui, area, line.origin, current.line > 0 && line.origin == current);
        point_from(ui, area, line.origin);
        draw_stage_line(ui, area, stage, line);
    });
}

// Tokens and stack instructions are short, and stand side by side like words.
void draw_piece(const Ui& ui, Stage stage, StageLine line, bool is_first) {
    const bool flows = stage == Stage::Tokens || stage == Stage::Ir || stage == Stage::IrOpt;
    if (flows) line.text = workbench::as_word(line.text, stage);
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
    draw_stage_line(ui, area, stage, line);
}

void draw_one_line(const Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const auto write_heading = [&](ImU32 colour, std::string_view text) {
        const FontScope font(ui.fonts.small);
        ImGui::SetCursorPos({ui.px(10), ImGui::GetCursorPosY() + ui.px(4)});
        write(colour, text);
        ImGui::Dummy(ui.px(0, 2));
    };
    bool is_empty = true;
    for (const workbench::StageInfo& entry : kStages) {
        // The graph's lines are those of SSA, and the assembly is in the bytes.
        if (entry.stage == Stage::Cfg || entry.stage == Stage::Asm) continue;
        bool is_first = true;
        for (const StageLine& line : ui.bench.build().text_of(entry.stage)) {
            if (line.origin != ui.pointed.line || line.origin.line == 0) continue;
            if (is_first) write_heading(ui.theme.pointed, entry.name);
            draw_piece(ui, entry.stage, line, is_first);
            is_first = is_empty = false;
        }
    }
    if (is_empty) write_heading(ui.theme.faint, "Point at a statement in the source.");
    ImGui::PopStyleVar();
}

}  // namespace

void draw_stages(Ui& ui, Area area, StagesPanel& panel) {
    const Area strip = draw_card(ui, area);
    draw_tabs(ui, strip, area);
    const int view = ui.bench.view();
    const workbench::Build& build = ui.bench.build();
    const Stage stage = view < length_of(kStages) ? kStages[view].stage : Stage::Listing;
    const bool is_empty =
        stage == Stage::Cfg ? build.graph.nodes.empty() : build.text_of(stage).empty();
    const bool has_no_code = !ui.bench.has_program() && ui.bench.debugger().machine().floor == 0;
    if ((view < length_of(kStages) && is_empty) ||
        (view == workbench::kDisassemblyView && has_no_code)) {
        draw_placeholder(ui, area, why_empty(ui.bench, stage));
        return;
    }

    const FontScope font(ui.fonts.small_code);
    const Scroller scroller(info_of(view).name.data(), area);
    if (view == workbench::kDisassemblyView) {
        draw_disassembly(ui, panel);
    } else if (view == workbench::kOneLineView) {
        draw_one_line(ui);
    } else if (stage == Stage::Cfg) {
        draw_graph(ui, panel);
    } else {
        draw_text_stage(ui, stage, panel);
    }
}

}  // namespace iskra::gui
