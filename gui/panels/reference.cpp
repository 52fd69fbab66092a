// The reference, inside its dialog: the search, the entries found, and the selected one in full.
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::ReferenceBrowser;
using workbench::ReferenceEntry;

void draw_entries(const Ui& ui, Area area, ReferenceBrowser& browser, bool has_moved) {
    const std::vector<ReferenceEntry>& entries = browser.entries();
    const Scroller scroller("entries", area);
    const Rows rows(length_of(entries), ui.px(22));
    if (has_moved) rows.reveal(browser.selected());
    rows.for_each_visible([&](int row, Area strip) {
        if (is_clicked(strip)) browser.select(row);
        if (row == browser.selected()) {
            fill(strip, faded(ui.theme.accent, 0.24F), ui.px(4));
        } else if (is_hovered(strip)) {
            fill(strip, faded(ui.theme.text, 0.08F), ui.px(4));
        }
        strip.cut_left(ui.px(8));
        strip.cut_right(ui.px(8));
        const std::string& section = entries[row].section;
        if (row == 0 || section != entries[row - 1].section) {
            const FontScope font(ui.fonts.small);
            draw_text(strip.cut_right(width_of(section)), ui.theme.accent, section);
        }
        const FontScope font(ui.fonts.small_code);
        draw_text(strip, ui.theme.text, entries[row].heading);
    });
}

void draw_entry(const Ui& ui, Area area, const ReferenceEntry& entry) {
    const Scroller scroller(entry.heading.c_str(), area, ui.px(12, 10));
    ImGui::PushTextWrapPos(area.width() - ui.px(12) - ImGui::GetStyle().ScrollbarSize);
    {
        const FontScope font(ui.fonts.code);
        write(ui.theme.definition, entry.heading);
    }
    write(ui.theme.text, entry.meaning);
    for (const std::string& fact : entry.facts) write(ui.theme.muted, fact);
    ImGui::PopTextWrapPos();

    const FontScope font(ui.fonts.small_code);
    const SourceFile code("", entry.code);
    std::size_t longest = 0;
    for (int line = 1; line <= code.line_count(); ++line)
        longest = std::max(longest, code.line(line).size());
    Rows(code.line_count(), ui.px(17), cell_width() * real(longest))
        .for_each_visible([&](int row, Area strip) {
            draw_code(ui, strip, code.line(row + 1), Syntax::Assembly);
        });
}

}  // namespace

void draw_reference(Ui& ui, Area area, ReferenceBrowser& browser, DialogPanel& panel) {
    Area field = area.cut_top(ui.px(28));
    text_field(ui, field, browser.query(), true);
    field.cut_left(ui.px(12));
    if (browser.query().line(0).empty())
        draw_text(field, ui.theme.faint,
                  ui.word(say("Search by a name, or by a word such as pixel")));
    area.cut_top(ui.px(8));
    if (browser.entries().empty()) {
        draw_placeholder(ui, area, ui.word(say("Nothing has all of these words.")));
        return;
    }

    const bool has_moved =
        panel.selected.has_moved({browser.query().contents(), browser.selected()});
    draw_entries(
        ui, area.cut_left(std::min(ui.px(280), std::round(area.width() * 0.4F))), browser,
        (has_moved && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) || ImGui::IsWindowAppearing());
    area.cut_left(ui.px(8));
    fill(area, ui.theme.panel, ui.px(4));
    outline(ui, area, ui.theme.border, ui.px(4));
    draw_entry(ui, area.inset(ui.px(2)), browser.entries()[browser.selected()]);
}

}  // namespace iskra::gui
