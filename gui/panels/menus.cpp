// The menu bar, made from the table of actions.
#include "desktop/menus/menus.hpp"

#include "desktop/menus/file_menu.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::Menu;

void end_menu(const Ui& ui) {
    if (ui.key_was_pressed) ImGui::CloseCurrentPopup();
    ImGui::EndMenu();
}

// Drawn here, since ImGui would take a "##" in a file's name for the start of an id.
bool recent_item(const Ui& ui, const desktop::ProgramPaths& paths) {
    std::string names;
    for (const std::string& path : paths) names += (names.empty() ? "" : ", ") + title_of(path);
    const std::string folder = shown_text(desktop::folder_of(paths.front()));

    ImGui::PushID(&paths);
    const bool was_clicked = ImGui::Selectable("", false, 0, {ui.px(440), 0});
    ImGui::PopID();
    Area row = Area{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}.inset(ui.px(4));
    tooltip(ui, row, shown_text(paths.front()));
    draw_text(row.cut_left(std::min(width_of(names) + ui.px(16), ui.px(280))), ui.theme.text,
              names);
    draw_text(row, ui.theme.muted, folder, kRight);
    return was_clicked;
}

void draw_recent(Ui& ui) {
    const std::vector<desktop::ProgramPaths>& recent = ui.desk.settings.recent;
    if (!ImGui::BeginMenu(ui.word(say("Open a recent program")).c_str(), !recent.empty())) return;
    for (const desktop::ProgramPaths& paths : recent) {
        if (!recent_item(ui, paths)) continue;
        ui.later([paths](desktop::Desk& desk) { open_recent(desk, paths); });
    }
    ImGui::Separator();
    if (ImGui::MenuItem(ui.word(say("Clear the list")).c_str())) {
        ui.later([](desktop::Desk& desk) { desk.settings.recent.clear(); });
    }
    end_menu(ui);
}

void draw_menu(Ui& ui, Menu menu) {
    if (!ImGui::BeginMenu(ui.word(name_of(menu)).c_str())) return;
    for (const desktop::ActionInfo& entry : desktop::all_actions()) {
        if (entry.menu != menu) continue;
        menu_item(ui, entry.action);
        if (entry.action == desktop::Action::Open) draw_recent(ui);
        if (entry.ends_group) ImGui::Separator();
    }
    end_menu(ui);
}

void draw_examples(Ui& ui) {
    if (!ImGui::BeginMenu(ui.word(say("Examples")).c_str())) return;
    for (const workbench::ExampleGroup& group : workbench::example_groups()) {
        if (!ImGui::BeginMenu(ui.word(group.title).c_str())) continue;
        for (const SourceFile& program : group.programs) {
            if (!ImGui::MenuItem(program.name().c_str())) continue;
            ui.later([program](desktop::Desk& desk) { open_draft(desk, program); });
        }
        end_menu(ui);
    }
    end_menu(ui);
}

// What is left of the bar has a button for each hidden panel, which brings it back.
void draw_hidden_panels(Ui& ui) {
    const FontScope font(ui.fonts.small);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = ImGui::GetIO().DisplaySize.x - ui.px(6);
    Area strip{corner + ui.px(8, 2), {right, corner.y + ui.px(22)}};
    std::vector<std::pair<std::string, desktop::Action>> buttons;
    float needed = 0;
    for (const desktop::Panel panel : ui.desk.settings.hidden) {
        buttons.emplace_back("+ " + ui.word(info(toggle_of(panel)).label), toggle_of(panel));
        needed += width_of(buttons.back().first) + ui.px(16);
    }
    if (!buttons.empty() && needed > strip.width()) {
        buttons = {{"+ " + ui.word(say("Show all")), desktop::Action::ShowAllPanels}};
    }
    for (const auto& [label, action] : buttons) {
        const Area area = strip.cut_right(width_of(label) + ui.px(12));
        if (button(ui, area, label, Look::Raised)) ui.perform(action);
        strip.cut_right(ui.px(4));
    }
}

}  // namespace

void draw_menus(Ui& ui) {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(4));
    for (const Menu menu :
         {Menu::File, Menu::Edit, Menu::Run, Menu::Level, Menu::View, Menu::Panels}) {
        draw_menu(ui, menu);
    }
    draw_examples(ui);
    draw_menu(ui, Menu::Language);
    draw_menu(ui, Menu::Help);
    draw_hidden_panels(ui);
    ImGui::EndMenuBar();
}

}  // namespace iskra::gui
