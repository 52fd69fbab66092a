#include <random>
#include <set>

#include "desktop/text/editing.hpp"
#include "desktop/text/line_matching.hpp"
#include "tests/support/catch.hpp"
#include "workbench/text/characters.hpp"

using namespace iskra::desktop;
using namespace iskra;

namespace {

void press(TextBuffer& text, KeyStroke stroke) {
    REQUIRE((navigate(text, stroke) || erase(text, stroke)));
}

int row_with(const TextBuffer& text, LineId id) {
    for (int row = 0; row < text.rows(); ++row) {
        if (text.id_of(row) == id) return row;
    }
    return -1;
}

// One letter for each byte: plain, keyword, builtin, definition, number, text, comment.
std::string inks(std::string_view line, Syntax syntax, char open_quote = 0) {
    std::string letters;
    for (const InkSpan& span : colour_line(line, syntax, open_quote).spans) {
        letters.resize(span.end, ".kbdntc"[static_cast<int>(span.ink)]);
    }
    return letters;
}

}  // namespace

TEST_CASE("a text that is not edited keeps every byte") {
    const std::string contents = GENERATE("", "a", "a\n", "a\r\nb\r\n", "a\rb", "a\n\rb\r\n\n",
                                          "\xEF\xBB\xBFx = 1\r\n", "# \xF1\xE5\xEC\xFC\n\tx");
    CHECK(TextBuffer(contents).contents() == contents);
}

TEST_CASE("an edit keeps the byte order mark and other lines and uses the file's line ends") {
    TextBuffer text("\xEF\xBB\xBFx = 1  # \xF1\xE5\xEC\xFC\r\nprint(x)");
    text.replace({0, 4}, {0, 5}, "7");
    text.move_to(text.end());
    text.insert("\ny = 2\rz = 3");
    CHECK(text.contents() == "\xEF\xBB\xBFx = 7  # \xF1\xE5\xEC\xFC\r\nprint(x)\r\ny = 2\r\nz = 3");
}

TEST_CASE("UTF-8 and Windows-1251 letters each take one column and one key press") {
    TextBuffer text(GENERATE("#семь", "#\xF1\xE5\xEC\xFC"));
    text.move_to(text.end());
    CHECK(column_at(text.line(0), text.cursor().offset) == 5);
    press(text, {Key::Left});
    press(text, {Key::Backspace});
    CHECK(shown_text(text.line(0)) == "#сеь");
    press(text, {.key = Key::Home, .shift = true});
    CHECK(text.selected_text() == "#се");
}

TEST_CASE("tabs reach the next stop") {
    CHECK(column_at("a\tb", 2) == 4);
    CHECK(offset_at("a\tb", 2) == 1);
    CHECK(offset_at("a\tb", 3) == 2);
    CHECK(offset_at("a\tb", 99) == 3);
}

TEST_CASE("the cursor returns to its column after a short line") {
    TextBuffer text("abcdef\nx\nabcdef");
    text.move_to({0, 4});
    press(text, {Key::Down});
    CHECK(text.cursor() == Position{1, 1});
    press(text, {Key::Down});
    CHECK(text.cursor() == Position{2, 4});
}

TEST_CASE("Ctrl moves and erases by words") {
    TextBuffer text("total = first + second");
    press(text, {.key = Key::Right, .ctrl = true});
    CHECK(text.cursor().offset == 5);
    press(text, {Key::End});
    press(text, {.key = Key::Backspace, .ctrl = true});
    CHECK(text.contents() == "total = first + ");
}

TEST_CASE("Enter indents as the file does") {
    const auto after_enter = [](const std::string& contents) {
        TextBuffer text(contents);
        text.move_to(text.end());
        break_line(text, Syntax::Ognivo);
        return std::string(text.line(text.rows() - 1));
    };
    CHECK(after_enter("if x:") == "    ");
    CHECK(after_enter("if x:  # why") == "    ");
    CHECK(after_enter("if x:\n    y = 1") == "    ");
    CHECK(after_enter("if x:\n\tif y:") == "\t\t");
    CHECK(after_enter("# note:").empty());
}

TEST_CASE("Backspace in the indentation removes a level") {
    TextBuffer text("        x");
    text.move_to({0, 8});
    press(text, {Key::Backspace});
    CHECK(text.contents() == "    x");
}

TEST_CASE("selected lines are indented and commented together") {
    TextBuffer text("a\n\nb\nc");
    text.select({0, 0}, {3, 0});
    indent(text);
    CHECK(text.contents() == "    a\n\n    b\nc");
    toggle_comment(text, Syntax::Ognivo);
    CHECK(text.contents() == "    # a\n\n    # b\nc");
    toggle_comment(text, Syntax::Ognivo);
    unindent(text);
    CHECK(text.contents() == "a\n\nb\nc");
}

TEST_CASE("typing in a line is undone as a whole") {
    TextBuffer text("x\n");
    for (const char* typed : {"a", "b", "\n", "c", "d"}) text.insert(typed);
    text.undo();
    CHECK(text.contents() == "ab\nx\n");
    text.undo();
    text.undo();
    CHECK(text.contents() == "x\n");
    text.redo();
    CHECK(text.contents() == "abx\n");
    CHECK(text.cursor() == Position{0, 2});
}

TEST_CASE("a line's id stays with its statement") {
    TextBuffer text("a = 1\n    b = 2\nc = 3\n");
    const LineId b = text.id_of(1);
    const auto row_after = [&](Position from, Position to, const char* inserted) {
        text.replace(from, to, inserted);
        const int row = row_with(text, b);
        text.undo();
        CHECK(row_with(text, b) == 1);
        return row;
    };
    CHECK(row_after({0, 5}, {0, 5}, "\n") == 2);
    CHECK(row_after({1, 0}, {1, 0}, "new\n") == 2);
    CHECK(row_after({1, 4}, {1, 4}, "\n    ") == 2);
    CHECK(row_after({1, 9}, {1, 9}, "\nnew") == 1);
    CHECK(row_after({1, 0}, {1, 9}, "other") == 1);
    CHECK(row_after({0, 0}, {1, 0}, "") == 0);
    CHECK(row_after({1, 0}, {2, 0}, "") == -1);
}

TEST_CASE("lines are matched across a change made elsewhere") {
    using Matches = std::vector<std::optional<int>>;
    CHECK(match_lines({"a", "b", "c"}, {"new", "a", "c"}) == Matches{std::nullopt, 0, 2});
    CHECK(match_lines({"a", "b", "c", "d"}, {"x", "y", "b", "edited", "d"}) ==
          Matches{std::nullopt, std::nullopt, 1, 2, 3});
    CHECK(match_lines({}, {"a"}) == Matches{std::nullopt});
}

TEST_CASE("any edits are undone to the first bytes and redone to the last") {
    const std::string original = "\xEF\xBB\xBFif x:\r\n\ty = 1 # \xE0\xE1\n\rя\r";
    const std::vector<std::string> pieces{"", "a", "\n", "  ", "ж\r\nb", "\n\n"};
    const std::vector keys{Key::Left, Key::Right, Key::Up, Key::Down, Key::Backspace, Key::Delete};
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        TextBuffer text(original);
        for (int step = 0; step < 30; ++step) {
            const KeyStroke stroke{keys[random() % keys.size()], random() % 4 == 0,
                                   random() % 2 == 0};
            if (!navigate(text, stroke)) erase(text, stroke);
            if (random() % 3 == 0) text.insert(pieces[random() % pieces.size()]);
            if (random() % 9 == 0) unindent(text);
        }
        std::set<LineId> ids;
        for (int row = 0; row < text.rows(); ++row) ids.insert(text.id_of(row));
        const std::string edited = text.contents();
        REQUIRE(length_of(ids) == text.rows());
        REQUIRE(TextBuffer(edited).rows() == text.rows());
        while (text.can_undo()) text.undo();
        REQUIRE(text.contents() == original);
        while (text.can_redo()) text.redo();
        REQUIRE(text.contents() == edited);
    }
}

TEST_CASE("Ognivo is coloured") {
    CHECK(inks("def f(x1): print(0x1F, '#') # if", Syntax::Ognivo) ==
          "kkk.d......bbbbb.nnnn..ttt..cccc");
    CHECK(inks(R"(f"a\"b" or "open)", Syntax::Ognivo) == "ttttttt.kk.ttttt");
    CHECK(colour_line(R"(x = """doc)", Syntax::Ognivo).open_quote == '"');
    CHECK(inks(R"(if""" if)", Syntax::Ognivo, '"') == "ttttt.kk");
}

TEST_CASE("assembly is coloured") {
    CHECK(inks(".a: ldi r0, OUT+';' ; c", Syntax::Assembly) == "dd..kkk.bb..ddd.ttt.ccc");
    CHECK(inks(".byte 1, x", Syntax::Assembly) == "kkkkk.n...");
}
