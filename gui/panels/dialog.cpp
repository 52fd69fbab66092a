// The open dialog, in the middle of the dimmed window.
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using desktop::Desk;

constexpr float kRowHeight = 22;

// Claims the next strip of the dialog.
Area next_strip(float height) {
    const Area strip =
        area_at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
    ImGui::Dummy(strip.size());
    return strip;
}

// As wanted, unless the window is too low for that besides `other` lengths at 100%.
float fitting_height(const Ui& ui, float wanted, float other) {
    return std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(other), ui.px(60), ui.px(wanted));
}

void accept(Desk& desk) {
    if (desk.dialogs.current() != nullptr) desk.dialogs.accept();
}

// Returns the index of the one that was clicked, if any.
std::optional<int> draw_buttons(const Ui& ui, const std::vector<Message>& labels, int primary) {
    ImGui::Spacing();
    Area strip = next_strip(ui.px(28));
    std::optional<int> clicked;
    for (int index = length_of(labels) - 1; index >= 0; --index) {
        const std::string label = ui.word(labels[index]);
        const Area area = strip.cut_right(std::max(ui.px(88), width_of(label) + ui.px(24)));
        strip.cut_right(ui.px(8));
        if (button(ui, area, label, index == primary ? Look::Primary : Look::Raised)) {
            clicked = index;
        }
    }
    return clicked;
}

void draw_accept_or_cancel(Ui& ui, const Message& label) {
    const std::optional<int> clicked = draw_buttons(ui, {label, say("Cancel")}, 0);
    if (clicked == 0) ui.later(accept);
    if (clicked == 1) ui.later([](Desk& desk) { desk.dialogs.close(); });
}

void draw_field(const Ui& ui, desktop::TextBuffer& text, const Message& problem) {
    text_field(ui, next_strip(ui.px(28)), text, true);
    if (!problem.empty()) write_wrapped(ui.theme.error, as_sentence(ui.word(problem)));
}

// A row of a list. A double click also accepts the dialog. True when it was clicked.
bool draw_choice(Ui& ui, Area area, const std::string& text, ImU32 ink, bool is_selected) {
    if (is_selected || is_hovered(area)) {
        fill(area, is_selected ? faded(ui.theme.accent, 0.24F) : faded(ui.theme.text, 0.08F),
             ui.px(4));
    }
    if (is_double_clicked(area)) ui.later(accept);
    draw_text({area.from + ui.px(8, 0), area.to}, ink, text);
    return is_clicked(area);
}

void draw_content(Ui& ui, desktop::Question& question, DialogPanel&) {
    write_wrapped(ui.theme.muted, as_sentence(ui.word(question.detail)));
    std::vector<Message> labels;
    labels.reserve(question.answers.size());
    for (const auto& answer : question.answers) labels.push_back(answer.label);
    if (const std::optional<int> clicked = draw_buttons(ui, labels, question.selected)) {
        question.selected = *clicked;
        ui.later(accept);
    }
}

void draw_content(Ui& ui, desktop::Prompt& prompt, DialogPanel&) {
    write_wrapped(ui.theme.muted, ui.word(prompt.detail));
    draw_field(ui, prompt.text, prompt.problem);
    draw_accept_or_cancel(ui, say("OK"));
}

void draw_content(Ui& ui, desktop::FilePrompt& prompt, DialogPanel& panel) {
    desktop::FileChooser& chooser = prompt.chooser;
    write_wrapped(ui.theme.muted, shown_text(chooser.folder()));
    const Area list = next_strip(fitting_height(ui, 280, 220));
    fill(list, ui.theme.panel, ui.px(4));
    outline(ui, list, ui.theme.border, ui.px(4));
    {
        const Scroller scroller("files", list.inset(ui.px(4)));
        const Rows rows(length_of(chooser.entries()), ui.px(kRowHeight));
        if (panel.selected.has_moved({chooser.folder(), chooser.selected()}) &&
            !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
            rows.reveal(std::max(0, chooser.selected()));
        }
        rows.for_each_visible([&](int row, Area area) {
            const auto& [name, is_folder] = chooser.entries()[row];
            if (draw_choice(ui, area, title_of(name) + (is_folder ? "/" : ""),
                            is_folder ? ui.theme.builtin : ui.theme.text,
                            row == chooser.selected())) {
                chooser.select(row);
            }
        });
    }
    ImGui::SetCursorScreenPos({list.from.x, list.to.y + ui.px(8)});
    draw_field(ui, chooser.name(), chooser.problem());
    draw_accept_or_cancel(ui, chooser.is_saving() ? say("Save") : say("Open"));
}

void draw_preview(const Ui& ui, Area area, const SourceFile& program,
                  std::optional<int> row_to_reveal = {}) {
    const FontScope font(ui.fonts.small_code);
    fill(area, ui.theme.panel, ui.px(4));
    outline(ui, area, ui.theme.border, ui.px(4));
    std::size_t longest = 0;
    for (int line = 1; line <= program.line_count(); ++line) {
        longest = std::max(longest, program.line(line).size());
    }
    const Scroller scroller(program.name().c_str(), area.inset(ui.px(4)), ui.px(6, 2));
    const Rows rows(program.line_count(), ui.px(17), cell_width() * real(longest));
    if (row_to_reveal) rows.reveal(*row_to_reveal);
    rows.for_each_visible([&](int row, Area strip) {
        draw_code(ui, strip, program.line(row + 1), syntax_of(program.name()));
    });
}

void draw_content(Ui& ui, desktop::ExampleMenu& menu, DialogPanel& panel) {
    write_wrapped(ui.theme.muted,
                  ui.word(say("Choose one and press F5 to run it, or cancel and write your own.")));
    const Area whole = next_strip(fitting_height(ui, 340, 170));
    Area area = whole;
    const bool has_moved = panel.selected.has_moved({menu.selected().name(), menu.group});
    for (int group = 0; group < length_of(menu.groups); ++group) {
        const Sources& programs = menu.groups[group].programs;
        const std::string title = ui.word(menu.groups[group].title);
        float width = width_of(title);
        for (const SourceFile& program : programs)
            width = std::max(width, width_of(program.name()));
        Area column = area.cut_left(width + ui.px(30));
        draw_text(column.cut_top(ui.px(26)).inset(ui.px(8)), ui.theme.accent, title);
        const Scroller scroller(title.c_str(), column);
        const Rows rows(length_of(programs), ui.px(kRowHeight));
        if (has_moved && group == menu.group) rows.reveal(menu.program);
        rows.for_each_visible([&](int row, Area strip) {
            if (draw_choice(ui, strip, programs[row].name(), ui.theme.text,
                            group == menu.group && row == menu.program)) {
                menu.group = group;
                menu.program = row;
            }
        });
    }
    area.cut_left(ui.px(8));
    draw_preview(ui, area, menu.selected());
    ImGui::SetCursorScreenPos({whole.from.x, whole.to.y});
    draw_accept_or_cancel(ui, say("Open"));
}

void draw_content(Ui& ui, desktop::RecoveryOffer& offer, DialogPanel& panel) {
    write_wrapped(
        ui.theme.muted,
        ui.word(
            say("The debugger closed before this text was saved. "
                "If you leave it for later, it waits in the File menu and at the next start.")));
    const Area whole = next_strip(fitting_height(ui, 300, 240));
    Area area = whole;
    const int selected = offer.selected;
    desktop::RecoveryOffer::Entry& entry = offer.entries[selected];
    const bool has_moved = panel.selected.has_moved({ui.word(entry.names) + entry.time, selected});
    {
        const Scroller scroller("leftovers", area.cut_left(ui.px(320)));
        const Rows rows(length_of(offer.entries), ui.px(kRowHeight));
        if (has_moved) rows.reveal(selected);
        rows.for_each_visible([&](int row, Area strip) {
            if (draw_choice(ui, strip, "", ui.theme.text, row == selected)) offer.selected = row;
            const std::string& time = offer.entries[row].time;
            strip.cut_left(ui.px(8));
            draw_text(strip.cut_right(width_of(time) + ui.px(8)), ui.theme.muted, time);
            strip.cut_right(ui.px(8));
            draw_text(strip, ui.theme.text, ui.word(offer.entries[row].names));
        });
    }
    area.cut_left(ui.px(8));
    if (entry.preview) {
        draw_preview(ui, area, *entry.preview,
                     has_moved ? std::optional(entry.preview_row) : std::nullopt);
    }
    ImGui::SetCursorScreenPos({whole.from.x, whole.to.y + ui.px(8)});
    draw_content(ui, entry.question, panel);
}

void draw_content(Ui& ui, desktop::ShortcutList&, DialogPanel&) {
    const auto columns = desktop::shortcut_columns();
    const int count =
        length_of(std::ranges::max(columns, {}, [](const auto& c) { return c.size(); }));
    const Area whole = next_strip(fitting_height(ui, 19 * real(count) + 4, 130));
    {
        const FontScope font(ui.fonts.small);
        const Scroller scroller("shortcuts", whole);
        Rows(count, ui.px(19)).for_each_visible([&](int row, Area strip) {
            const float gap = ui.px(28);
            const float width = std::floor((strip.width() - 2 * gap) / 3);
            for (const auto& column : columns) {
                Area cell = strip.cut_left(width);
                strip.cut_left(gap);
                if (row >= length_of(column)) continue;
                const std::string keys = ui.word(column[row].keys);
                draw_text(cell.cut_right(width_of(keys)), ui.theme.builtin, keys);
                draw_text(cell, ui.theme.text, ui.word(column[row].label));
            }
        });
    }
    if (draw_buttons(ui, {say("Close")}, 0)) ui.later(accept);
}

void draw_content(Ui& ui, desktop::ReferenceBrowser& browser, DialogPanel& panel) {
    const Area whole = next_strip(fitting_height(ui, 480, 130));
    draw_reference(ui, whole, browser, panel);
    ImGui::SetCursorScreenPos({whole.from.x, whole.to.y});
    if (draw_buttons(ui, {say("Close")}, 0)) ui.later(accept);
}

// ImGui's own dimming fades in over more frames than an idle window draws.
void draw_backdrop(const Ui& ui) {
    const Area card = area_at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    fill({{}, ImGui::GetIO().DisplaySize}, faded(rgb(0), 0.45F));
    fill(card, ui.theme.control, ui.px(8));
    outline(ui, card, ui.theme.border, ui.px(8));
    ImGui::GetWindowDrawList()->PopClipRect();
}

float width_for(const desktop::Dialog& dialog) {
    if (std::holds_alternative<desktop::FilePrompt>(dialog.content)) return 560;
    if (std::holds_alternative<desktop::ShortcutList>(dialog.content)) return 1040;
    const bool is_small = std::holds_alternative<desktop::Question>(dialog.content) ||
                          std::holds_alternative<desktop::Prompt>(dialog.content);
    return is_small ? 460 : 920;
}

}  // namespace

void draw_dialog(Ui& ui, DialogPanel& panel) {
    desktop::Dialog* dialog = ui.desk.dialogs.current();
    if (dialog != nullptr && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
    if (!ImGui::IsPopupOpen("dialog")) return;

    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(window / 2, ImGuiCond_Always, {0.5F, 0.5F});
    if (dialog != nullptr) {
        ImGui::SetNextWindowSize({std::min(ui.px(width_for(*dialog)), window.x - ui.px(16)), 0});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(18, 16));

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(8, 8));
    if (ImGui::BeginPopupModal("dialog", nullptr,
                               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                   ImGuiWindowFlags_NoBackground)) {
        if (dialog == nullptr) {
            ImGui::CloseCurrentPopup();
        } else {
            draw_backdrop(ui);
            write(ui.theme.text, ui.word(dialog->title));
            std::visit([&](auto& content) { draw_content(ui, content, panel); }, dialog->content);
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
}

}  // namespace iskra::gui
