// Variables by name, each with its value and where it lives. The items of tables follow, a row
// each.
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/views/values.hpp"

namespace iskra::gui {
namespace {

void draw_variable(Ui& ui, Area area, const workbench::VariableRow& row) {
    if (row.has_changed) mark_change(ui, area.inset(ui.px(1)));
    inspect(ui, area, row.subject);
    area.cut_left(ui.px(4));
    area.cut_right(ui.px(4));
    // A long value gives way to the name, unless that takes over half of the row.
    const float room = area.width() - std::min(width_of(row.name) + ui.px(10), area.width() / 2);
    if (row.text.empty()) {
        const FontScope font(ui.fonts.small);
        draw_text(area.cut_right(std::min(room, width_of(row.absence))), ui.theme.faint,
                  row.absence, kRight);
    } else {
        draw_text(area.cut_right(std::min(room, std::max(3 * cell_width(), width_of(row.text)))),
                  row.has_changed ? ui.theme.changed : ui.theme.text, row.text, kRight);
        area.cut_right(ui.px(6));
    }
    if (const float spare = area.width() - width_of(row.name) - ui.px(4); spare > 0) {
        const FontScope font(ui.fonts.small);
        if (width_of(row.place) <= spare) draw_text(area, ui.theme.faint, row.place, kRight);
    }
    draw_text(area,
              row.is_watched ? ui.theme.error
              : row.is_local ? ui.theme.definition
                             : ui.theme.variable_bytes,
              row.name);
}

// In the colour of its locals.
void draw_function(const Ui& ui, Area strip, const std::string& function) {
    if (function.empty()) return;
    const FontScope font(ui.fonts.small);
    strip.cut_right(ui.px(6));
    draw_text(strip, ui.theme.definition, ui.word(say("in {function}", function)), kRight);
}

void draw_result(const Ui& ui, Area& area, const std::string& result) {
    if (result.empty()) return;
    const FontScope font(ui.fonts.small);
    Area strip = area.cut_top(ui.px(22));
    strip.cut_left(ui.px(6));
    strip.cut_right(ui.px(6));
    mark_change(ui, strip.inset(ui.px(1)));
    draw_text(strip.inset(ui.px(4)), ui.theme.changed, result);
    tooltip(ui, strip, result);
}

}  // namespace

void draw_variables(Ui& ui, Area area) {
    const workbench::VariablesView view = variables_view(ui.session);
    draw_function(ui, draw_card(ui, area, say("Variables")), view.function);
    draw_result(ui, area, view.result);
    if (view.rows.empty()) {
        draw_placeholder(ui, area, ui.word(say("There are none here.")));
        return;
    }
    const FontScope font(ui.fonts.small_code);
    const Scroller scroller("variables", area, ui.px(6, 0));
    Rows(length_of(view.rows), ui.px(20)).for_each_visible([&](int row, Area strip) {
        draw_variable(ui, strip, view.rows[row]);
    });
}

}  // namespace iskra::gui
