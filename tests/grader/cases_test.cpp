#include "grader/cases.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/latin_words.hpp"

using namespace iskra;
using namespace iskra::grader;
using namespace iskra::test;

namespace {

Suite suite_of(const std::string& text) {
    const SourceFile source("tasks/a.toml", text);
    Diagnostics diagnostics;
    const std::optional<Suite> suite = parse_cases(source, diagnostics);
    CAPTURE(render(diagnostics, {source}));
    REQUIRE(diagnostics.all().empty());
    return suite.value();
}

std::string errors_of(const std::string& text) {
    const SourceFile source("a.toml", text);
    Diagnostics diagnostics;
    REQUIRE(!parse_cases(source, diagnostics));
    return render(diagnostics, {source});
}

}  // namespace

TEST_CASE("every key is read however the file was saved") {
    const std::string line_end = GENERATE("\n", "\r\n", "\r");
    std::string text = GENERATE("", "\xEF\xBB\xBF");
    for (const char c : contents_of(project_path("tests/grader/fixtures/every_key.toml"))) {
        text += c == '\n' ? line_end : std::string(1, c);
    }
    const Suite suite = suite_of(text);
    CHECK(suite.bytes.exactly == 79U);
    CHECK(suite.bytes.at_most == 100U);
    CHECK(suite.link == std::vector<std::string>{"tasks/lib/helpers.asm"});
    CHECK(suite.allow_preloaded_screen);
    REQUIRE(suite.cases.size() == 3);

    const Case& full = suite.cases[0];
    CHECK(full.name == "трижды четыре");
    CHECK(full.settings ==
          RunSettings{.input = {3, 4}, .keys = {0, 8}, .seed = 4294967295, .max_frames = 2});
    CHECK(full.status == Status::FrameLimit);
    CHECK(full.output == "12\n.'\"...\n");
    CHECK(full.screen == Screen{0x80, 0, 0, 0, 0, 0, 0, 3});
    CHECK(full.cycles.exactly == 57U);
    CHECK(full.cycles.at_most == 60U);

    CHECK(suite.cases[1].status == Status::Trap);
    const Case& empty = suite.cases[2];
    CHECK(empty.name == "case 3");
    CHECK(empty.status == Status::Halted);
    CHECK(!(empty.output || empty.screen || empty.cycles.exactly || empty.cycles.at_most));
}

TEST_CASE("a screen may be indented or be a list of rows") {
    std::string indented;
    std::string listed;
    for (int y = 0; y < kScreenSize; ++y) {
        indented += "\t #......# \n";
        listed += "'#......#', ";
    }
    const Screen edges{0x81, 0x81, 0x81, 0x81, 0x81, 0x81, 0x81, 0x81};
    CHECK(suite_of("[[case]]\nscreen = '''\n" + indented + "  '''").cases[0].screen == edges);
    CHECK(suite_of("[[case]]\nscreen = [" + listed + "]").cases[0].screen == edges);
    CHECK_THAT(errors_of("[[case]]\nscreen = [" + listed + listed + "]"), contains("8 lines"));
}

TEST_CASE("a mistake in a cases file is reported at its place") {
    const std::vector<std::pair<std::string, std::string>> table{
        {"", "a.toml: error: the file has no case"},
        {"max_bytes = 5", "the file has no case"},
        {"[case]\ninput = [1]", "in double brackets"},
        {"[[cases]]", "did you mean 'case'?"},
        {"input = [1]\n[[case]]", "it belongs under a [[case]] line"},
        {"[[case]]\nmax_bytes = 5", "it belongs above the first [[case]]"},
        {"[[case]]\n  ouptut = ''", "a.toml:2:3: error: unknown key 'ouptut'"},
        {"case = [{name = 'яя', input = [1, 256]}]", "a.toml:1:35: error: expected a whole number"},
        {"[[case]]\ninput = [-1]", "from 0 to 255"},
        {"[[case]]\ninput = [1.0]", "from 0 to 255"},
        {"[[case]]\ninput = [true]", "from 0 to 255"},
        {"[[case]]\ninput = ['1']", "without quotes"},
        {"[[case]]\ninput\u00A0= [1]", "no-break space"},
        {"[[case]]\ninput = 5", "expected a list"},
        {"[[case]]\noutput = 12", "expected text in quotes"},
        {"[[case]]\nseed = 4294967296", "from 0 to 4294967295"},
        {"[[case]]\nmax_frames = 0", "1 or more"},
        {"[[case]]\nstatus = 'running'", "unknown status"},
        {"[[case]]\nscreen = '########'", "8 lines"},
        {"allow_preloaded_screen = 1\n[[case]]", "true or false"},
        {"link = ['a.py']\n[[case]]", "only assembly"},
        {"file = 'hw/max.asm'\n[[case]]", "with no folder"},
        {"file = 'max'\n[[case]]", "a program's name"},
        {"language = 'asm'\n[[case]]", "assembly, ognivo, core"},
        {"forbid = ['mul']\n[[case]]", "'mul' is no library routine"},
        {"compare = true\n[[case]]", "exact, lines, numbers"},
        {"points = 2\n[[case]]", "it belongs under a [[case]] line"},
        {"[[case]]\npoints = -1", "points are a number"},
        {"[[case]]\npoints = 0.125", "two decimals"},
        {"[[case]]\npoints = nan", "points are a number"},
        {"[[case]]\nhidden = 'yes'", "true or false"},
        {"[[case]]\nset = [3]", "labels and registers"},
        {"[[case]]\nset = {'a b' = 3}", "neither a register nor a label"},
        {"[[case]]\nset = {OUT = 3}", "neither a register nor a label"},
        {"[[case]]\nexpect = {R0 = [1, 2]}", "from 0 to 255"},
        {"[against]\nreference = 'a.py'", "needs a reference and its inputs"},
        {"[against]\nreference = 'a.py'\ninputs = [0, 255]", "least and greatest"},
        {"[against]\nreference = 'a.py'\ninputs = [[9, 1]]", "least and greatest"},
        {"[against]\nreference = 'a.py'\ninputs = [[0, 255], [0, 255], [0, 255], [0, 1]]",
         "16,777,216 inputs"},
        {"[against]\nreference = 'a.py'\ninputs = []\npoint = 1", "did you mean 'points'?"},
        {"[[case]]\noutput = \"12", "a.toml:2:13: error: this is not TOML"},
        {"[[case]]\nname = '\xF1\xE5'", "a.toml:2:1: error: this line is not UTF-8"},
        {std::string("\xFF\xFE[\0", 4), "UTF-16"},
    };
    for (const auto& [text, message] : table) {
        CAPTURE(text);
        CHECK_THAT(errors_of(text), contains(message));
    }
}

TEST_CASE("each usual mistake in TOML has its own sentence in both languages") {
    const std::vector<std::pair<std::string, std::string>> table{
        {"output = \"12", "2:13: error: this is not TOML: the text has no closing quotes"},
        {"output = '12", "no closing quotes"},
        {"output = \"\"\"12", "no closing quotes"},
        {"output = '1\x01'", "a control character"},
        {"output = \"C:\\dir\"", "unknown escape"},
        {"seed = 1\nseed = 2", "given twice"},
        {"[[case]", "expected a heading"},
        {"seed 1", "expected '=' after the key"},
        {"seed: 1", "expected '=' after the key"},
        {"seed =", "expected a value"},
        {"input = [1,, 2]", "a comma too many"},
        {"input = [1 2]", "expected ',' or the list's"},
        {"input = [1, 2", "expected ',' or the list's"},
        {"input = [1, 2\nseed = 1", "expected ',' or the list's"},
        {"x = {a = 1", "closing '}'"},
        {"input = 1, 2", "only a comment"},
        {"ввод = [1]", "in Latin letters"},
        {"seed = 007", "cannot start with 0"},
        {"seed = 99999999999999999999", "too large"},
        {"status = trap", "or text in quotes"},
        {"status = halted", "or text in quotes"},
        {"name = «один»", "or text in quotes"},
        {"seed = 12x", "or text in quotes"},
    };
    for (const auto& [line, message] : table) {
        CAPTURE(line);
        const std::string text = "[[case]]\n" + line;
        CHECK_THAT(errors_of(text), contains(message));

        Diagnostics diagnostics;
        REQUIRE(!parse_cases({"a.toml", text}, diagnostics));
        CHECK(
            latin_words(russian(diagnostics.all().at(0).message), {"TOML", "case", "true", "false"})
                .empty());
    }
}

TEST_CASE("a cases file may link 20 files") {
    std::string names;
    for (int i = 0; i < 20; ++i) names += "'a.s', ";
    CHECK(suite_of("link = [" + names + "]\n[[case]]").link.size() == 20);
    CHECK_THAT(errors_of("link = [" + names + "'b.s']\n[[case]]"), contains("limit of 20"));
}

TEST_CASE("nesting in a cases file is limited but text is not") {
    std::string dotted = "a";
    for (int i = 0; i < 200'000; ++i) dotted += ".a";
    CHECK_THAT(errors_of(dotted + " = 1"), contains("limit of 100"));
    CHECK_THAT(errors_of("x = '''a''''\ny = \"\\\\\"\n[" + dotted + "]"), contains("limit of 100"));

    const auto nested = [](std::size_t n) {
        return "[[case]]\ninput = " + std::string(n, '[') + std::string(n, ']');
    };
    CHECK_THAT(errors_of(nested(100)), contains("expected a whole number"));
    CHECK_THAT(errors_of(nested(101)), contains("limit of 100"));

    const std::string art = std::string(200, '.') + std::string(200, '[');
    CHECK(suite_of("[[case]] # " + art + "\noutput = \"\\\"" + art + "\"").cases[0].output ==
          '"' + art);
}

TEST_CASE("a cases file cannot make its reader's work quadratic") {
    CHECK_THAT(errors_of("a = " + std::string(1'000'000, '"')), contains("this is not TOML"));

    std::string headings;
    std::string cases;
    for (int i = 1; i <= 1000; ++i) {
        headings += "[[a" + std::to_string(i) + "]]\n";
        cases +=
            "[[case]] # " + std::to_string(i) + "\noutput = '''\n[" + std::to_string(i) + "]'''\n";
    }
    CHECK_THAT(errors_of(headings), contains("unknown key"));
    CHECK_THAT(errors_of(headings + "[[b]]"), contains("a.toml:1001:1: error: there are more"));
    CHECK(suite_of(cases + "[[case]]").cases.size() == 1001);
}

TEST_CASE("a file may have 40000 cases") {
    std::string cases = "case = [\n";
    for (int i = 0; i < 40'000; ++i) cases += "{},\n";
    CHECK(suite_of(cases + "]").cases.size() == 40'000);
    CHECK_THAT(errors_of(cases + "{}]"), contains("a.toml:40002:1: error: there are more cases"));
}
