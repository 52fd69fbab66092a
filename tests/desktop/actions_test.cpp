#include "desktop/actions.hpp"

#include "tests/support/catch.hpp"

using namespace iskra::desktop;

TEST_CASE("every shortcut has a name and one action") {
    for (const ActionInfo& entry : all_actions()) {
        if (entry.shortcut.key == Key::None) continue;
        CAPTURE(entry.label.english);
        CHECK(action_for(entry.shortcut) == entry.action);
        CHECK(!name_of(KeyStroke{entry.shortcut.key}).empty());
    }
    CHECK(name_of(info(Action::SaveAs).shortcut) == "Ctrl+Shift+S");
    CHECK(name_of(info(Action::StepLineBack).shortcut) == "Shift+F10");
    CHECK(name_of(info(Action::ZoomReset).shortcut) == "Ctrl+0");
}
