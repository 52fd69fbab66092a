// Unsaved text outlives its window. `User::start` is a crash, followed by a new start.
#include <filesystem>
#include <string>
#include <vector>

#include "tests/desktop/user.hpp"
#include "tests/support/catch.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::desktop;
using namespace iskra::workbench;
using namespace std::chrono_literals;

namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;

Texts recovery_files(const User& user) {
    Texts paths;
    if (!fs::is_directory(user.recovery_folder)) return paths;
    for (const fs::directory_entry& locker : fs::directory_iterator(user.recovery_folder)) {
        paths.push_back((locker.path() / "text.json").string());
    }
    return paths;
}

// The main file's text, as the one recovery file has it now.
std::string text_on_disk(const User& user) {
    const Texts paths = recovery_files(user);
    REQUIRE(paths.size() == 1);
    return parse_recovery_file(contents_of(paths[0]), paths[0])->documents[0].text;
}

const RecoveryOffer* offer_to(const User& user) {
    const Dialog* dialog = user.desk->dialogs.current();
    return dialog != nullptr ? std::get_if<RecoveryOffer>(&dialog->content) : nullptr;
}

Texts texts_offered(const User& user) {
    Texts texts;
    if (const RecoveryOffer* offer = offer_to(user)) {
        for (const RecoveryOffer::Entry& entry : offer->entries) {
            texts.push_back(entry.preview ? entry.preview->text() : english(entry.names));
        }
    }
    return texts;
}

std::string remark_offered(const User& user) {
    REQUIRE(offer_to(user) != nullptr);
    return as_sentence(english(offer_to(user)->entries[0].question.detail));
}

void type_and_crash(User& user, const std::string& text) {
    user.type(text);
    user.wait(2s);
    user.start({});
}

void press_each(User& user, const std::vector<Key>& keys) {
    for (const Key key : keys) user.press(key);
}

void ask_for_the_offer(User& user) {
    perform(*user.desk, Action::RestoreText);
    user.wait();
}

}  // namespace

TEST_CASE("unsaved text comes back byte for byte and its file is not touched") {
    const std::string saved =
        GENERATE(as<std::string>{}, "", "a = 1\n", "\xEF\xBB\xBF# да\r\nb = 2\r\n",
                 "# \xF1\xE5\xEC\xFC\rb = 2\n", std::string("#\0\x1B\xED\xA0\x80", 6));
    User user(saved);
    user.type("x = 7\ny");
    const std::string typed = user.text().contents();
    user.wait(2s);
    user.start({user.folder.write("other.py", "")});
    CHECK(user.title() == "other.py: Restore unsaved text? - Iskra-8");
    user.press(Key::Enter);
    CHECK(user.title().starts_with("*demo.py"));
    CHECK(user.text().contents() == typed);
    CHECK(user.text().cursor() == Position{1, 1});
    CHECK(contents_of(user.folder.path("demo.py")) == saved);
    user.run(Action::Undo);
    CHECK(user.text().contents() == saved);
}

TEST_CASE("text is kept within two seconds however steadily it is typed") {
    User user("");
    for (std::size_t typed = 1; typed <= 25; ++typed) {
        user.type("#");
        user.wait(250ms);
        if (typed >= 8) CHECK(text_on_disk(user).size() >= typed - 7);
    }
}

TEST_CASE("text is kept in the ticks that the desk asks for while it builds and runs") {
    User user("while True:\n    frame(255)\n");
    user.type("x = 1\n");
    user.run(Action::RunOrPause);
    REQUIRE(user.desk->run().is_running);
    type_text(*user.desk, "y");
    if (GENERATE(false, true)) press_key(*user.desk, {{Key::Backspace}});
    const Clock::time_point typed = user.now();
    for (auto now = typed; now < typed + 2s; now = user.desk->next_tick(now + 1ms)) {
        user.desk->tick(now);
    }
    CHECK(text_on_disk(user) == user.text().contents());
}

TEST_CASE("kept text is private and is not written again until it changes") {
    User user("");
    user.type("x");
    user.wait(2s);
    const fs::path file = recovery_files(user).at(0);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(user.state.path())) {
        CAPTURE(entry.path());
        CHECK(entry.status().permissions() == fs::perms(entry.is_directory() ? 0700 : 0600));
    }
    fs::last_write_time(file, fs::last_write_time(file) - 1h);
    const fs::file_time_type written = fs::last_write_time(file);
    user.press(Key::Left);
    user.wait(3s);
    CHECK((fs::last_write_time(file) == written));
}

TEST_CASE("a new program or an example comes back as a draft") {
    User user("");
    const Action command = GENERATE(Action::NewOgnivo, Action::OpenExample);
    user.run(command);
    if (command == Action::OpenExample) user.press(Key::Enter);
    const std::string name = user.desk->project.path();
    const std::string before = user.text().contents();
    user.wait(2s);
    CHECK(recovery_files(user).empty());

    type_and_crash(user, "#\n");
    CHECK(remark_offered(user) == name + " has never been saved.");
    user.press(Key::Enter);
    CHECK(user.text().contents() == "#\n" + before);
    user.run(Action::Save);
    CHECK(user.title() == '*' + name + ": Save as - Iskra-8");
}

TEST_CASE("all the files of a program come back and those without edits as they are now") {
    User user("print(1)\n");
    user.open({user.folder.path("demo.py"), user.folder.write("\xF3\xF0\xEE\xEA.asm", ""),
               user.folder.write("b.asm", "; old")});
    user.type("#\n");
    user.run(Action::NextFile);
    user.type("; mine");
    user.wait(2s);
    user.folder.write("b.asm", "; new");
    user.start({});
    REQUIRE(texts_offered(user) == Texts{"; mine"});
    CHECK(english(offer_to(user)->entries[0].names) == "demo.py, урок.asm");
    user.press(Key::Enter);
    CHECK(user.desk->project.unsaved() == std::vector{0, 1});
    CHECK(user.desk->project.documents()[2].text().contents() == "; new");

    user.run(Action::Save);
    CHECK(contents_of(user.folder.path("\xF3\xF0\xEE\xEA.asm")) == "; mine");
    type_and_crash(user, "");
    CHECK(texts_offered(user) == Texts{"#\nprint(1)\n"});
}

TEST_CASE("a file that has changed since is not overwritten unasked even after another crash") {
    User user("a = 1\n");
    user.type("b = 2\n");
    user.wait(2s);
    user.folder.write("demo.py", "c = 3\n");
    for (int crashes = 0; crashes < 2; ++crashes) {
        user.start({});
        CHECK_THAT(remark_offered(user), contains("demo.py has changed since."));
        user.press(Key::Enter);
        CHECK(user.title() == "*demo.py: The file has changed - Iskra-8");
        user.wait(2s);
    }
    user.press(Key::Enter);
    CHECK(user.text().contents() == "b = 2\na = 1\n");
    CHECK(contents_of(user.folder.path("demo.py")) == "c = 3\n");
}

TEST_CASE("the text of a file that is gone comes back whether or not it was edited") {
    User user("a = 1\n");
    const std::string typed = GENERATE(as<std::string>{}, "", "b = 2\n");
    user.type(typed);
    user.wait(2s);
    fs::remove(user.folder.path("demo.py"));
    if (typed.empty()) user.wait(2s);
    user.start({});
    CHECK_THAT(remark_offered(user), contains("demo.py is gone."));
    user.press(Key::Enter);
    CHECK(!fs::exists(user.folder.path("demo.py")));
    user.run(Action::Save);
    CHECK(contents_of(user.folder.path("demo.py")) == typed + "a = 1\n");
}

TEST_CASE("text that has reached its file meanwhile is not offered") {
    User user("");
    user.type("x = 1");
    user.wait(2s);
    user.start({user.folder.write("demo.py", "x = 1")});
    CHECK(texts_offered(user).empty());
    CHECK(recovery_files(user).empty());
}

TEST_CASE("saving or undoing or discarding removes the kept text at once") {
    User user("");
    user.type("x");
    user.wait(2s);
    REQUIRE(recovery_files(user).size() == 1);
    const Action command = GENERATE(Action::Save, Action::Undo, Action::Quit, Action::NewOgnivo);
    user.run(command);
    if (user.desk->dialogs.current() != nullptr) press_each(user, {Key::Right, Key::Enter});
    CHECK(recovery_files(user).empty());
    user.wait(2s);
    user.desk->keep_unsaved_text();
    CHECK(recovery_files(user).empty());
}

TEST_CASE("text stays kept when what it was discarded for cannot be opened") {
    User user("");
    user.type("x");
    user.wait(2s);
    user.open({user.folder.path("missing.py")});
    press_each(user, {Key::Right, Key::Enter});
    CHECK(text_on_disk(user) == "x");
}

TEST_CASE("windows keep their own text and leave that of a living one alone") {
    User first("");
    first.type("first");
    first.wait(2s);
    User second("");
    second.recovery_folder = first.recovery_folder;
    second.start({first.folder.path("demo.py")});
    CHECK(texts_offered(second).empty());
    ask_for_the_offer(second);
    CHECK(english(second.desk->notice) == "no closed window has left unsaved text");

    type_and_crash(second, "second");
    CHECK(texts_offered(second) == Texts{"second"});
    first.start({});  // What one window is offering, another does not.
    CHECK(texts_offered(first) == Texts{"first"});
}

TEST_CASE("the texts of several windows are offered newest first and restored one at a time") {
    User user("");
    for (const char* text : {"a", "b", "c"}) {
        for (const std::string& path : recovery_files(user)) {
            fs::last_write_time(path, fs::last_write_time(path) - 1h);
        }
        user.type(text);
        user.wait(2s);
        user.start({user.folder.path("demo.py")});
        user.press(Key::Escape);
    }
    ask_for_the_offer(user);
    CHECK(texts_offered(user) == Texts{"c", "b", "a"});
    press_each(user, {Key::Down, Key::Enter});
    CHECK(user.text().contents() == "b");

    ask_for_the_offer(user);
    CHECK(texts_offered(user) == Texts{"c", "a"});
    user.press(Key::Enter);
    CHECK_THAT(user.title(), contains("Save your changes?"));
    press_each(user, {Key::Right, Key::Enter});
    CHECK(user.text().contents() == "c");
    user.start({});
    CHECK(texts_offered(user) == Texts{"c", "a"});
}

TEST_CASE("a crash in the very moment of restoring loses nothing and doubles nothing") {
    User user("");
    type_and_crash(user, "x");
    press_key(*user.desk, {{Key::Enter}});
    user.start({});
    CHECK(texts_offered(user) == Texts{"x"});
    user.press(Key::Enter);
    type_and_crash(user, "y");
    CHECK(texts_offered(user) == Texts{"xy"});
}

TEST_CASE("an offer that is closed without a choice comes again") {
    User user("");
    type_and_crash(user, "x");
    SECTION("by Escape, which leads on to the examples") {
        user.press(Key::Escape);
        CHECK_THAT(user.title(), contains("Open an example"));
    }
    SECTION("by closing the window") {
        perform(*user.desk, Action::Quit);
        CHECK(user.desk->has_quit);
    }
    SECTION("by dropping a file on the window, which is then edited and saved") {
        user.open({user.folder.path("demo.py")});
        user.type("y");
        user.wait(2s);
        user.run(Action::Save);
    }
    SECTION("by a Discard that is not confirmed") {
        press_each(user, {Key::Tab, Key::Enter, Key::Enter});
        CHECK(texts_offered(user) == Texts{"x"});
    }
    user.wait(2s);
    user.start({});
    CHECK(texts_offered(user) == Texts{"x"});
}

TEST_CASE("an offered text is discarded when that is confirmed") {
    User user("");
    type_and_crash(user, "x");
    press_each(user, {Key::Right, Key::Enter, Key::Left, Key::Enter});
    CHECK_THAT(user.title(), contains("Open an example"));
    CHECK(recovery_files(user).empty());
}

TEST_CASE("a state folder that cannot be written is pointed out once without stopping the typing") {
    User user("");
    user.state.write("iskra", "a file, in the way of the folder");
    user.type("x");
    user.wait(2s);
    REQUIRE(user.desk->keeper.failure());
    CHECK_THAT(english(user.desk->keeper.failure()->message), contains(user.state.path("iskra")));
    user.type("y");
    CHECK(!user.desk->tick(user.now() + 1s));  // There is nothing new to show.
    CHECK(user.desk->dialogs.current() == nullptr);

    fs::remove(user.state.path("iskra"));
    user.wait(2s);
    CHECK(!user.desk->keeper.failure());
    CHECK(text_on_disk(user) == "xy");
}

TEST_CASE("with no state folder at all nothing is written") {
    User user("");
    user.recovery_folder = "";
    user.start({user.folder.path("demo.py")});
    user.type("x");
    user.wait(2s);
    REQUIRE(user.desk->keeper.failure());
    CHECK_THAT(english(user.desk->keeper.failure()->message), contains("XDG_STATE_HOME"));
}

TEST_CASE("text is kept again when the state folder is cleaned out") {
    User user("");
    user.type("x");
    user.wait(2s);
    fs::remove_all(user.state.path("iskra"));
    user.wait(2s);
    CHECK(text_on_disk(user) == "x");
}

TEST_CASE("a damaged or newer recovery file is pointed out and stays until it is discarded") {
    const auto [contents, remark] = GENERATE(table<std::string, std::string>(
        {{"{\"format\":1,\"docu", "is damaged."}, {"{\"format\":2}", "newer version"}}));
    User user("");
    const std::string path = user.state.write("iskra/recovery/0/text.json", contents);
    user.start({});
    CHECK_THAT(remark_offered(user), contains(path) && contains(remark));
    user.press(Key::Enter);
    user.start({});
    CHECK(contents_of(path) == contents);
    press_each(user, {Key::Left, Key::Enter, Key::Left, Key::Enter});
    CHECK(recovery_files(user).empty());
}

TEST_CASE("a recovery file that cannot be locked is pointed out and left alone") {
    User user("");
    const std::string path = user.state.write("iskra/recovery/0/text.json", "");
    user.state.write("iskra/recovery/0/lock/in the way", "");
    user.start({});
    CHECK_THAT(remark_offered(user), contains("Cannot lock"));
    CHECK(offer_to(user)->entries[0].question.answers.size() == 1);
}

TEST_CASE("a recovery file of format 1 stays readable") {
    const std::string json = contents_of(project_path("tests/desktop/recovery_format_1.json"));
    const KeptText expected{{{"untitled.py", true, "print(1)  # да\r\n", ""},
                             {"/\xE4\xE0.s", false, ";\n; \xE4\xE0", std::nullopt}},
                            /*shown=*/1,
                            /*row=*/1,
                            /*column=*/2};
    CHECK(*parse_recovery_file(json, "") == expected);
    CHECK(to_recovery_file(expected) == json);
}

TEST_CASE("every value of a recovery file is checked") {
    const std::string json = contents_of(project_path("tests/desktop/recovery_format_1.json"));
    using Change = std::pair<std::string, std::string>;
    for (const auto& [from, to] : {Change{json, ""},
                                   {json, "[]"},
                                   {json, std::string(10'000, '[')},
                                   {"\"format\":1", "\"format\":0"},
                                   {"\"format\":1", "\"format\":\"1\""},
                                   {"\"shown\":1", "\"shown\":2"},
                                   {"\"row\":1", "\"row\":-1"},
                                   {"\"row\":1", "\"row\":18446744073709551615"},
                                   {"\"row\":1", "\"row\":1.5"},
                                   {"\"documents\":[", "\"documents\":[],\"x\":["},
                                   {"\"untitled.py\"", "\"\""},
                                   {"true", "1"},
                                   {"[59,", "[256,"},
                                   {"[59,", "[[59],"},
                                   {"\"saved\":null,", ""}}) {
        CAPTURE(from, to);
        std::string changed = json;
        changed.replace(changed.find(from), from.size(), to);
        const Result<KeptText> kept = parse_recovery_file(changed, "f");
        REQUIRE(!kept);
        CHECK(english(kept.failure().message) == "'f' is damaged");
    }
}
