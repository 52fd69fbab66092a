// The text of the shown document, with its margin of breakpoints, line numbers and costs.
#include "desktop/menus/edit_menu.hpp"
#include "desktop/text/editing.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/views/source.hpp"

namespace iskra::gui {
namespace {

using desktop::Action;
using desktop::Position;
using workbench::MarginLine;
using workbench::Problem;

constexpr float kBreakpointWidth = 20;
constexpr float kHeatWidth = 42;
constexpr float kLineHeight = 20;

// One frame's drawing, inside a Scroller and with the editor's font.
class Editor {
public:
    Editor(Ui& ui, EditorPanel& panel)
        : ui_(ui),
          panel_(panel),
          file_(ui.desk.project.shown_index()),
          document_(*ui.desk.project.shown()),
          text_(ui.desk.project.shown()->text()),
          problems_(problems_view(ui.session)),
          margin_(margin_view(ui.session, document_.path())),
          current_{file_, margin_.current_line},
          number_width_(cell_width() * real(std::max(2, length_of(std::to_string(text_.rows()))))),
          margin_width_(ui.px(kBreakpointWidth) + number_width_ + ui.px(6) +
                        (ui.desk.settings.heat_map ? ui.text_px(kHeatWidth) : 0) + ui.px(8)),
          rows_(text_.rows(), ui.text_px(kLineHeight),
                margin_width_ + cell_width() * real(document_.widest_line() + 2)) {}

    void draw() {
        ui_.desk.page_rows =
            std::max(1, static_cast<int>(ImGui::GetWindowHeight() / ui_.text_px(kLineHeight)) - 1);
        Area view = area_at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
        const Area margin = view.cut_left(margin_width_ - ui_.px(2));
        follow();
        use_mouse(margin, view);

        rows_.for_each_visible([&](int row, Area area) {
            area.from.x = margin.from.x;
            light(row, area);
            draw_margin(row, area.cut_left(margin.width()));
        });
        ImGui::PushClipRect(view.from, view.to, true);
        rows_.for_each_visible([&](int row, Area) { draw_row(row); });
        ImGui::PopClipRect();
        if (shows_offers(ui_.desk)) draw_offers_in(view);
    }

private:
    [[nodiscard]] SourceLine line_of(int row) const { return {file_, row + 1}; }

    // The column of cycles or bytes, in the margin or in one row of it. It may have no width.
    [[nodiscard]] Area labels_in(Area margin) const {
        margin.cut_left(ui_.px(kBreakpointWidth) + number_width_ + ui_.px(6));
        return margin.cut_left(ui_.desk.settings.heat_map ? ui_.text_px(kHeatWidth) : 0);
    }

    [[nodiscard]] Area columns(int row, int from, int to) const {
        const Area whole = rows_.area_of(row);
        const float left = whole.from.x + margin_width_;
        return {{left + cell_width() * real(from), whole.from.y},
                {left + cell_width() * real(to), whole.to.y}};
    }

    [[nodiscard]] Area bytes(int row, int from, int to) const {
        return columns(row, column_at(text_.line(row), from), column_at(text_.line(row), to));
    }

    [[nodiscard]] Position position_at(ImVec2 point) const {
        const int row = rows_.row_at(point.y);
        if (row < 0) return {};
        if (row >= text_.rows()) return text_.end();
        const float column = std::round((point.x - columns(row, 0, 0).from.x) / cell_width());
        return {row, offset_at(text_.line(row), static_cast<int>(column))};
    }

    void follow() {
        const bool is_led = panel_.pointed.has_moved(ui_.pointed.line) &&
                            ui_.pointed.from >= Pointing::From::Stages;
        const bool runs_slowly = panel_.running_line.has_moved(current_) && ui_.run.is_running &&
                                 ui_.run.is_easy_to_follow;
        const SourceLine target = is_led ? ui_.pointed.line : runs_slowly ? current_ : SourceLine{};
        if (target.file == file_ && target.line > 0) rows_.reveal(target.line - 1);
        const bool is_resized = panel_.height.has_moved(ImGui::GetWindowHeight());
        if (!panel_.cursor.has_moved({file_, text_.revision(), text_.selection()}) && !is_resized)
            return;

        // A click must not move the text from under the mouse.
        const auto [row, offset] = text_.cursor();
        const Area line = rows_.area_of(row);
        const float top = ImGui::GetWindowPos().y;
        const bool is_in_sight = line.from.y >= top && line.to.y <= top + ImGui::GetWindowHeight();
        if (!panel_.is_dragging || !is_in_sight) rows_.reveal(row);
        const float x = cell_width() * real(column_at(text_.line(row), offset));
        const float room = ImGui::GetWindowWidth() - margin_width_ - 3 * cell_width();
        ImGui::SetScrollX(std::max(x - room, std::min(ImGui::GetScrollX(), x - 3 * cell_width())));
    }

    void use_mouse(Area margin, Area view) {
        const ImVec2 mouse = ImGui::GetMousePos();
        const int row = rows_.row_at(mouse.y);
        const bool is_on_a_row = row >= 0 && row < text_.rows();
        if (is_on_a_row && is_hovered({margin.from, view.to}))
            ui_.hovered = {line_of(row), Pointing::From::Editor};
        if (is_clicked(labels_in(margin))) {
            ui_.perform(Action::SwitchMargin);
        } else if (is_on_a_row && is_clicked(margin)) {
            ui_.send(workbench::command::ToggleBreakpoint{document_.path(), row + 1});
        }
        if (is_hovered(view)) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);

        if (is_clicked(view) && ui_.ctrl_is_held) {
            text_.move_to(position_at(mouse));
            ui_.perform(Action::GoToDefinition);
        } else if (is_double_clicked(view)) {
            const desktop::Selection word = word_at(text_, position_at(mouse));
            text_.select(word.anchor, word.cursor);
        } else if (is_clicked(view)) {
            const Position at = position_at(mouse);
            text_.select(ui_.shift_is_held ? text_.selection().anchor : at, at);
            focus_text(ui_.desk);
            ui_.desk.offers.close();
            panel_.is_dragging = true;
        } else if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            panel_.is_dragging = false;
        } else if (panel_.is_dragging && ImGui::IsMousePosValid()) {
            text_.select(text_.selection().anchor, position_at(mouse));
        }
        draw_menu({margin.from, view.to});
        if (is_on_a_row && is_hovered(view) && ui_.mouse_rests) explain(position_at(mouse));
    }

    void draw_menu(Area area) {
        const Position at = position_at(ImGui::GetMousePos());
        const bool is_selected = text_.selection().start() <= at && at < text_.selection().end();
        if (is_clicked(area, ImGuiMouseButton_Right)) {
            if (!is_selected) text_.move_to(at);
            ui_.desk.find_bar.focus(desktop::FindBar::Field::None);
        }
        context_menu(ui_, "menu", area, [&] {
            using enum Action;
            for (const Action action : {RunToCursor, ToggleBreakpoint, EditCondition}) {
                menu_item(ui_, action);
            }
            ImGui::Separator();
            for (const Action action : {GoToDefinition, ShowReference}) menu_item(ui_, action);
            ImGui::Separator();
            for (const Action action : {Cut, Copy, Paste}) menu_item(ui_, action);
        });
    }

    void explain(Position position) const {
        const workbench::HoverView hover = hover_view(ui_.session, place_of(document_, position));
        if (hover.heading.empty()) return;
        tooltip(ui_, bytes(position.row, hover.offset, hover.offset + hover.length), [&] {
            if (!hover.value.starts_with(hover.heading + " =")) {
                const FontScope font(ui_.fonts.code);
                write(ui_.theme.definition, hover.heading);
            }
            if (!hover.value.empty()) write(ui_.theme.text, hover.value);
            write(hover.value.empty() ? ui_.theme.text : ui_.theme.muted, hover.meaning);
            if (hover.topic.empty()) return;
            write(ui_.theme.faint, ui_.word(say("Right click for the reference")));
        });
    }

    void light(int row, Area area) const {
        const bool has_error = std::ranges::any_of(problems_, [&](const Problem& problem) {
            return problem.severity == Severity::Error &&
                   problem.span.source_line() == line_of(row);
        });
        if (has_error) {
            fill(area, faded(ui_.theme.error, 0.14F));
        } else if (row + 1 == margin_.chosen_line && line_of(row) != current_) {
            fill(area, faded(ui_.theme.accent, 0.1F));
            fill(area.cut_left(ui_.px(2)), faded(ui_.theme.accent, 0.5F));
        } else {
            light_row(ui_, area, line_of(row), line_of(row) == current_);
        }
    }

    void draw_margin(int row, Area area) {
        const bool is_current = line_of(row) == current_;
        const Area label = labels_in(area);
        const bool is_on_label = is_hovered(label);
        const Area whole = area;
        const ImVec2 dot = area.cut_left(ui_.px(kBreakpointWidth)).centre() + ui_.px(1, 0);
        const auto found = std::ranges::find(margin_.lines, row + 1, &MarginLine::line);
        const MarginLine line = found != margin_.lines.end() ? *found : MarginLine{};
        if (line.has_breakpoint) {
            draw_breakpoint(ui_, dot, !line.condition.empty(), !line.is_hollow);
        } else if (is_current) {
            fill_triangle(dot, {1, 0}, ui_.px(5), ui_.theme.accent);
        } else if (row + 1 == margin_.chosen_line) {
            fill_triangle(dot, {1, 0}, ui_.px(5), faded(ui_.theme.accent, 0.5F));
        } else if (is_hovered(whole) && !is_on_label) {
            fill_circle(dot, ui_.px(5), faded(ui_.theme.error, 0.35F));
        }
        draw_text(area.cut_left(number_width_), is_current ? ui_.theme.text : ui_.theme.faint,
                  std::to_string(row + 1), kRight);

        if (ui_.desk.settings.heat_map) draw_heat(label, line);
        if (line.remark.empty() && line.condition.empty() && !is_on_label) return;
        tooltip(ui_, whole, [&] {
            if (!line.remark.empty()) write(ui_.theme.text, line.remark);
            if (!line.condition.empty())
                write(ui_.theme.error, ui_.word(say("Stops if {condition}", line.condition)));
            if (is_on_label)
                write(ui_.theme.faint, ui_.word(say("Click to switch between cycles and bytes")));
        });
    }

    void draw_heat(Area area, const MarginLine& line) const {
        if (line.label.empty()) return;
        const FontScope font(ui_.fonts.editor_small);
        const float heat = real(line.heat);
        fill(area.inset(ui_.px(2)), faded(rgb(0xFF5A26), 0.07F + 0.5F * heat), ui_.px(3));
        area.cut_right(ui_.px(5));
        draw_text(area, heat > 0.4F ? ui_.theme.text : ui_.theme.muted, line.label, kRight);
    }

    void draw_row(int row) const {
        const std::string_view line = text_.line(row);
        const Position start = text_.selection().start();
        const Position end = text_.selection().end();
        draw_matches(row);
        if (start != end && start.row <= row && row <= end.row) {
            fill(columns(row, row == start.row ? column_at(line, start.offset) : 0,
                         row == end.row ? column_at(line, end.offset)
                                        : column_at(line, length_of(line)) + 1),
                 faded(ui_.theme.pointed, 0.35F));
        }
        draw_code(ui_, columns(row, 0, 0), line, document_.colours(row).spans);
        for (const Problem& problem : problems_) {
            if (problem.span.source_line() == line_of(row)) draw_underline(row, problem);
        }
        if (row == text_.cursor().row && ui_.desk.focus() == desktop::Focus::Editor &&
            ui_.desk.find_bar.field() == nullptr) {
            const int column = column_at(line, text_.cursor().offset);
            const Area place = columns(row, column, column);
            fill({place.from + ui_.px(-1, 1), place.to + ui_.px(1, -1)}, ui_.theme.accent);
        }
    }

    void draw_matches(int row) const {
        constexpr int kMostInRow = 200;  // Placing each takes a walk along the line.
        const desktop::FindBar& bar = ui_.desk.find_bar;
        if (bar.mode() == desktop::FindBar::Mode::Closed) return;
        const std::vector<desktop::Selection> matches = matches_in_row(text_, row, bar.query());
        for (int index = 0; index < std::min(length_of(matches), kMostInRow); ++index) {
            const auto [from, to] = matches[index];
            outline(ui_, bytes(row, from.offset, to.offset), faded(ui_.theme.warning, 0.7F),
                    ui_.px(2));
        }
    }

    void draw_offers_in(Area view) const {
        const auto [row, offset] = text_.cursor();
        const Area word = bytes(row, offset - length_of(ui_.desk.offers.view().typed), offset);
        if (word.to.y > view.from.y && word.from.y < view.to.y) draw_offers(ui_, word);
    }

    void draw_underline(int row, const Problem& problem) const {
        const int from = column_at(text_.line(row), problem.span.offset);
        const int to = column_at(text_.line(row), problem.span.offset + problem.span.length);
        const Area area = columns(row, from, std::max(to, from + 1));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float left = std::max(area.from.x, list.GetClipRectMin().x);
        const float step = ui_.px(2);
        const int steps =
            static_cast<int>((std::min(area.to.x, list.GetClipRectMax().x) - left) / step);
        for (int i = 0; i <= steps; ++i) {
            list.PathLineTo({left + step * real(i), area.to.y - step * real(i % 2) - ui_.px(1)});
        }
        stroke_path(ui_.theme.colour_of(problem.severity), ui_.px(1));
        tooltip(ui_, area, problem.message);
    }

    Ui& ui_;
    EditorPanel& panel_;
    int file_;
    const desktop::Document& document_;
    desktop::TextBuffer& text_;
    std::vector<Problem> problems_;
    workbench::MarginView margin_;
    SourceLine current_;
    float number_width_;
    float margin_width_;
    Rows rows_;
};

}  // namespace

void draw_editor(Ui& ui, Area area, EditorPanel& panel) {
    const FontScope font(ui.fonts.editor);
    const Scroller scroller(ui.desk.project.shown()->path().c_str(), area);
    Editor(ui, panel).draw();
}

}  // namespace iskra::gui
