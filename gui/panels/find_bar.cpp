// The bar for finding and replacing, above the editor.
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::FindBar;

class FindBarPanel {
public:
    explicit FindBarPanel(Ui& ui)
        : ui_(ui), bar_(ui.desk.find_bar), text_(ui.desk.project.shown()->text()) {}

    void draw_finding(Area row) {
        if (small_button(row, "×", say("Close (Esc)"))) bar_.close();
        if (small_button(row, "↓", say("The next one (Enter)"))) bar_.find_next(text_);
        if (small_button(row, "↑", say("The one before (Shift+Enter)"))) bar_.find_previous(text_);
        toggle(row, "|ab|", say("Whole words only"), bar_.is_whole_word);
        toggle(row, "Aa", say("Tell capital letters from small ones"), bar_.matches_case);
        draw_field(row, FindBar::Field::Wanted, bar_.wanted, say("Find"));
    }

    void draw_replacing(Area row) {
        if (small_button(row, ui_.word(say_in("replace", "All")), say("Replace all (Ctrl+Enter)"),
                         Look::Raised)) {
            bar_.replace_every(text_);
        }
        if (small_button(row, ui_.word(say("Replace")), say("Replace this one (Enter)"),
                         Look::Raised)) {
            bar_.replace_one(text_);
        }
        draw_field(row, FindBar::Field::Replacement, bar_.replacement, say("Replace with"));
    }

    void draw_status(Area strip) const {
        draw_text(strip, bar_.has_failed() ? ui_.theme.error : ui_.theme.muted,
                  ui_.word(bar_.status(text_)));
    }

private:
    void take_focus(FindBar::Field field) {
        ui_.desk.set_focus(desktop::Focus::Editor);
        bar_.focus(field);
    }

    bool small_button(Area& row, const std::string& label, const Message& help,
                      Look look = Look::Flat) {
        const Area area = row.cut_right(std::max(ui_.px(22), width_of(label) + ui_.px(12)));
        row.cut_right(ui_.px(look == Look::Raised ? 4 : 2));
        const bool is_pressed = button(ui_, area, label, look);
        tooltip(ui_, area, ui_.word(help));
        if (is_pressed && bar_.field() == nullptr) take_focus(FindBar::Field::Wanted);
        return is_pressed;
    }

    void toggle(Area& row, const std::string& label, const Message& help, bool& is_on) {
        if (!small_button(row, label, help, is_on ? Look::Chosen : Look::Flat)) return;
        is_on = !is_on;
        bar_.follow_query(text_);
    }

    void draw_field(Area area, FindBar::Field field, desktop::TextBuffer& text,
                    const Message& purpose) {
        const bool has_focus =
            ui_.desk.focus() == desktop::Focus::Editor && bar_.focused() == field;
        ImGui::PushID(static_cast<int>(field));
        if (text_field(ui_, area, text, has_focus)) take_focus(field);
        ImGui::PopID();
        area.cut_left(ui_.px(12));
        if (text.line(0).empty()) draw_text(area, ui_.theme.faint, ui_.word(purpose));
    }

    Ui& ui_;
    FindBar& bar_;
    desktop::TextBuffer& text_;
};

}  // namespace

void draw_find_bar(Ui& ui, Area& area) {
    const FindBar::Mode mode = ui.desk.find_bar.mode();
    if (mode == FindBar::Mode::Closed) return;
    const FontScope font(ui.fonts.small);
    const auto next_row = [&](float height) {
        Area row = area.cut_top(ui.px(height));
        row.cut_left(ui.px(6));
        row.cut_right(ui.px(6));
        row.cut_top(ui.px(3));
        return row;
    };
    FindBarPanel panel(ui);
    panel.draw_finding(next_row(29));
    if (mode == FindBar::Mode::Replace && ui.desk.project.shown()->is_editable())
        panel.draw_replacing(next_row(29));
    panel.draw_status(next_row(19));
    fill(area.cut_top(ui.px(1)), ui.theme.border);
}

}  // namespace iskra::gui
