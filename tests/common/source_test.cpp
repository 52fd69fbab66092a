#include "common/source.hpp"

#include "common/diagnostic.hpp"
#include "common/text.hpp"
#include "tests/support/catch.hpp"

using namespace iskra;

TEST_CASE("line ends and a byte order mark do not change the lines") {
    const std::string text =
        GENERATE("a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb", "a\n\r\nb", "\xEF\xBB\xBF\x61\n\nb");
    const SourceFile source("f", text);
    CHECK(source.line_count() == 3);
    CHECK(source.line(1) == "a");
    CHECK(source.line(2).empty());
    CHECK(source.line(3) == "b");
}

TEST_CASE("a diagnostic counts columns in characters") {
    const Sources sources{{"урок 1.py", "print(\"да\", oops)"}};
    Diagnostics diagnostics;
    diagnostics.error({0, 1, 14, 4}, verbatim("unknown name"), verbatim("assign it first"));
    CHECK(render(diagnostics, sources) ==
          "урок 1.py:1:13: error: unknown name\n"
          "    print(\"да\", oops)\n"
          "                ^~~~\n"
          "hint: assign it first\n");
}

TEST_CASE("no more than twenty errors are kept") {
    Diagnostics diagnostics;
    for (int line = 1; line <= 30; ++line) diagnostics.error({0, line}, verbatim("wrong"));
    CHECK(diagnostics.all().size() == 20);
}

TEST_CASE("UTF-16 is refused with advice") {
    const Sources sources{{"f.py", GENERATE(std::string("\xFF\xFEx\0", 4), std::string("x\0", 2))}};
    Diagnostics diagnostics;
    CHECK_FALSE(check_is_source_text(sources[0], 0, diagnostics));
    CHECK_THAT(render(diagnostics, sources), test::contains("save it as UTF-8"));
}

TEST_CASE("text that is not UTF-8 or not printable is replaced") {
    CHECK(to_valid_utf8("a\xD0") == "a\uFFFD");
    CHECK(to_printable("\x1B[2J\tя") == "\uFFFD[2J\tя");
}

TEST_CASE("the nearest word is a likely misspelling") {
    const std::vector<std::string> words{"print", "plot", "x"};
    CHECK(nearest_word("pirnt", words) == "print");
    CHECK(nearest_word("X", words) == "x");
    CHECK(nearest_word("y", words).empty());
}
