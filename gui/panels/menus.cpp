// The menu bar, made from the table of actions.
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

void draw_menu(Ui& ui, Menu menu) {
    if (!ImGui::BeginMenu(ui.word(name_of(menu)).c_str())) return;
    for (const desktop::ActionInfo& entry : desktop::all_actions()) {
        if (entry.menu != menu) continue;
        menu_item(ui, entry.action);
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

}  // namespace

void draw_menus(Ui& ui) {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(4));
    for (const Menu menu : {Menu::File, Menu::Edit, Menu::Run, Menu::Level, Menu::View}) {
        draw_menu(ui, menu);
    }
    draw_examples(ui);
    draw_menu(ui, Menu::Language);
    draw_menu(ui, Menu::Help);
    ImGui::EndMenuBar();
}

}  // namespace iskra::gui
