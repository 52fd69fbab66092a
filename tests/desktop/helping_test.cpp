// Completion, definitions, the reference, finding and comments, by the keys.
#include "desktop/menus/edit_menu.hpp"
#include "tests/desktop/user.hpp"
#include "tests/support/catch.hpp"

namespace iskra::test {
namespace {

using namespace desktop;

void press_with_ctrl(User& user, Key key) {
    press_key(*user.desk, {{key, true}});
    user.wait();
}

std::string find_status(User& user) {
    return user.desk->find_bar.status(user.text()).in(Language::English);
}

std::string shown_entry(User& user) {
    REQUIRE(user.desk->dialogs.current() != nullptr);
    auto& browser = std::get<ReferenceBrowser>(user.desk->dialogs.current()->content);
    return browser.entries().at(browser.selected()).heading;
}

TEST_CASE("Tab accepts an offer, and undo takes back only that") {
    User user("");
    user.type("pri");
    REQUIRE(shows_offers(*user.desk));
    user.press(Key::Tab);
    CHECK(user.text().contents() == "print");
    CHECK(!shows_offers(*user.desk));
    user.run(Action::Undo);
    CHECK(user.text().contents() == "pri");
}

TEST_CASE("offers that were not asked for leave Enter and the arrows alone") {
    User user("\n#");
    user.type("pr\nre");
    user.press(Key::Down);
    user.type("!");
    CHECK(user.text().contents() == "pr\nre\n#!");

    user.text().move_to({0, 2});
    user.type("i");
    user.press(Key::Escape);
    user.press(Key::Tab);
    CHECK(user.text().contents() == "pri \nre\n#!");
}

TEST_CASE("offers that are asked for follow the typing, and the arrows choose among them") {
    User user("apple = 1\napron = 2\nprint()");
    user.text().move_to({2, 6});
    user.run(Action::Complete);
    user.type("apx");
    CHECK(!shows_offers(*user.desk));
    user.press(Key::Backspace);
    user.run(Action::Complete);
    user.type("p");
    CHECK(user.desk->offers.view().offers.size() == 1);
    user.press(Key::Backspace);
    user.press(Key::Down);
    user.press(Key::Tab);
    CHECK(user.text().line(2) == "print(apron)");
}

TEST_CASE("assembly can be typed with Tab between its columns") {
    User user("");
    user.open({user.folder.write("a.asm", "")});
    for (const char* piece : {"loop:", "LD", "R0, [IN]\n", "st", "R0, [OUT]\n", "JMP", "loop"}) {
        user.type(piece);
        user.press(Key::Tab);
    }
    CHECK(user.text().contents() ==
          "loop:   LD  R0, [IN]\n    st  R0, [OUT]\n        JMP loop    ");
}

TEST_CASE("F12 goes into an included file and a routine, even before the build has them") {
    User user("");
    const std::string included = user.folder.write("k.asm", "; Ten.\n  TEN = 10\n");
    user.open({user.folder.write("a.asm", "")});
    user.text().insert(".include \"k.asm\"\nCALL __mul\nHLT\n.byte TEN");
    user.run(Action::GoToDefinition);
    CHECK(user.desk->project.shown()->path() == included);
    CHECK(user.text().cursor() == Position{1, 2});

    user.desk->project.show(0);
    user.text().move_to({1, 6});
    user.run(Action::GoToDefinition);
    CHECK(user.text().line(user.text().cursor().row).starts_with("__mul:"));
    user.text().move_to({4, 13});  // JMP .test
    user.run(Action::GoToDefinition);
    CHECK(user.text().line(user.text().cursor().row).starts_with(".test:"));
}

TEST_CASE("F12 opens the reference for what is built in, and says when there is no name") {
    User user("x = 1\nplot(x, 2)\n");
    user.text().move_to({1, 5});
    user.run(Action::GoToDefinition);
    CHECK(user.text().cursor() == Position{0, 0});
    user.text().move_to({0, 4});
    user.run(Action::GoToDefinition);
    CHECK(user.desk->notice.in(Language::English) == "there is no defined name at the cursor");
    user.text().move_to({1, 1});
    user.run(Action::GoToDefinition);
    CHECK(shown_entry(user) == "plot(x, y)");
}

TEST_CASE("the reference opens at the cursor's word, and typing searches it") {
    User user("");
    user.type("frame");
    user.run(Action::ShowReference);
    CHECK(shown_entry(user) == "frame(n)");
    user.type("jn");
    CHECK(shown_entry(user) == "JNZ addr");
    user.press(Key::Backspace);
    user.press(Key::Down);
    CHECK(shown_entry(user) == "JZ addr");
    user.type("?");
    user.press(Key::PageDown);
    user.press(Key::Escape);
    CHECK(user.desk->dialogs.current() == nullptr);
    CHECK(user.text().contents() == "frame");
}

TEST_CASE("finding follows the typing, and goes round the end both ways") {
    User user("# ab\n# b ab\n");
    user.text().move_to({0, 3});
    user.run(Action::Find);
    user.type("ab");
    CHECK(user.text().selection() == Selection{{1, 4}, {1, 6}});
    CHECK(find_status(user) == "2 of 2");
    user.press(Key::Enter);
    CHECK(find_status(user) == "1 of 2");
    user.press(Key::Up);
    CHECK(find_status(user) == "2 of 2");
    user.press(Key::Escape);
    user.run(Action::FindNext);
    user.type("x");
    CHECK(user.text().contents() == "# x\n# b ab\n");

    user.run(Action::Find);
    user.type("c");
    CHECK(find_status(user) == "not found");
}

TEST_CASE("Russian is found in either encoding and letter case, and as a whole word") {
    const TextBuffer text("Ёж ёжик\n\xB8\xE6");
    CHECK(matches_in(text, {"ёж"}) == std::vector<Selection>{{{0, 5}, {0, 9}}, {{1, 0}, {1, 2}}});
    CHECK(matches_in(text, {.text = "ЁЖ", .matches_case = false, .is_whole_word = true}) ==
          std::vector<Selection>{{{0, 0}, {0, 4}}, {{1, 0}, {1, 2}}});
}

TEST_CASE("replacing one goes on to the next, and replacing all is undone at once") {
    const std::string source = "print('да')\r\nx = 1\r\nprint('да, да')\r\nprint('да')\r\n";
    User user(source);
    user.text().move_to({2, 0});
    user.run(Action::ToggleBreakpoint);
    user.text().move_to({});
    user.run(Action::Replace);
    user.type("да");
    user.press(Key::Tab);
    user.type("да-да\n");
    const std::string once = user.text().contents();
    CHECK(once == "print('да-да')\r\nx = 1\r\nprint('да, да')\r\nprint('да')\r\n");
    CHECK(user.text().selection() == Selection{{2, 7}, {2, 11}});

    user.run(Action::SelectAll);
    user.type("да!");
    press_with_ctrl(user, Key::Enter);
    CHECK(user.text().contents() ==
          "print('да!-да!')\r\nx = 1\r\nprint('да!, да!')\r\nprint('да!')\r\n");
    CHECK(find_status(user) == "replaced: 5");
    CHECK(user.desk->project.shown()->breakpoint_rows() == std::vector{2});
    user.run(Action::Undo);
    CHECK(user.text().contents() == once);
    user.run(Action::Undo);
    CHECK(user.text().contents() == source);
}

TEST_CASE("a replacement that would make a file too long changes nothing") {
    TextBuffer text(std::string(2000, 'a'));
    CHECK(!replace_all(text, {"a"}, std::string(1000, 'b')));
    CHECK(!text.can_undo());
    CHECK(replace_all(text, {"aa"}, "") == 1000);
    CHECK(text.contents().empty());
}

TEST_CASE("a file that is only shown can be searched, and not changed") {
    User user("");
    user.open({user.folder.write("a.asm", "CALL __mul\nHLT")});
    user.run(Action::Replace);
    user.desk->project.show(1);
    const std::string routine = user.text().contents();
    user.type("RET");
    press_with_ctrl(user, Key::Enter);
    CHECK(user.text().selected_text() == "RET");
    CHECK(user.text().contents() == routine);
}

TEST_CASE("commenting keeps a block's shape, and comes undone exactly") {
    const std::string source = "if 1:\n    if 2:\n\n        # я\n        pass\n";
    User user(source);
    user.text().select({1, 6}, {5, 0});
    user.run(Action::ToggleComment);
    CHECK(user.text().contents() == "if 1:\n    # if 2:\n\n    #     # я\n    #     pass\n");
    user.run(Action::ToggleComment);
    CHECK(user.text().contents() == source);

    user.open({user.folder.write("a.asm", ";HLT\n")});
    user.run(Action::ToggleComment);
    user.press(Key::Down);
    user.run(Action::ToggleComment);
    user.type("end");
    CHECK(user.text().contents() == "HLT\n; end");
}

}  // namespace
}  // namespace iskra::test
