#include "grader/report.hpp"

#include <nlohmann/json.hpp>

#include "common/text.hpp"
#include "grader/grader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::grader;
using namespace iskra::test;

namespace {

std::vector<Grade> example() {
    const std::vector<Byte> input{3, 4};
    Grade right{.path = "Аня/gcd.py", .bytes = 31, .cycles = CycleCounts{3, 100, 57, input}};
    right.add({"three and four", input, 57});
    Grade wrong{.path = "wrong.asm", .bytes = 120, .cycles = CycleCounts{1, 9, 9, input}};
    wrong.add({.name = "image",
               .mismatches = {{"bytes", "at most 79", "120"}},
               .terms = terms_of_rule()});
    wrong.add({"three and four",
               input,
               9,
               {{"status", "halted", "trap"},
                {"output", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n", "1\n2\n3\n4\n5\n6 "},
                {"screen", "#.......\n........\n", "#.......\n.......#\n"}},
               "wrong.asm:4: trap: the program ran a TRAP instruction"});
    Grade broken{"broken.py", Verdict::BuildError, "broken.py:1:1: error: 'x' is unknown\n    x\n"};
    broken.add_unmade({.name = "image", .terms = terms_of_rule()});
    broken.add_unmade({"three and four", input});
    return {right, wrong, broken};
}

template <auto write>
std::string report_of(const std::vector<Grade>& grades) {
    Gradebook book(grades.size());
    for (std::size_t i = 0; i < grades.size(); ++i) book.put(i, grades[i]);
    std::string text;
    write(book, [&](std::string_view piece) { text += piece; });
    return text;
}

void write_plain_text(const Gradebook& grades, const Sink& sink) {
    write_text(grades, Colour::Off, sink);
}

void write_comma_csv(const Gradebook& grades, const Sink& sink) {
    write_csv(grades, ',', sink);
}

void write_page(const Gradebook& grades, const Sink& sink) {
    write_html(grades, grades.summary(0).path, sink);
}

constexpr auto to_html = report_of<write_page>;
constexpr auto to_table = report_of<write_plain_text>;
constexpr auto to_json = report_of<write_json>;
constexpr auto to_junit = report_of<write_junit>;
constexpr auto to_csv = report_of<write_comma_csv>;

std::vector<Grade> hostile(const std::string& text) {
    Grade grade{.path = text};
    grade.add({.name = text, .mismatches = {{"output", "", text}}, .stop = text});
    return {grade};
}

void check_golden(const std::string& name, const std::string& actual) {
    CHECK(actual == golden(project_path("tests/grader/fixtures/" + name), actual));
}

}  // namespace

TEST_CASE("reports have their documented form") {
    check_golden("report.txt", to_table(example()));
    check_golden("report.json", to_json(example()));
    check_golden("report.xml", to_junit(example()));
    check_golden("report.csv", to_csv(example()));
}

TEST_CASE("the Russian text report lines up by characters") {
    MemoryFiles files;
    files.put("Аня/echo.py", "print(read())");
    files.put("wrong.asm", "LDI R0, 1\nST R0, [SCREEN]\nNOP\nNOP\nHLT\n.org SCREEN\n.byte 3");
    files.put("broken.py", "print(");
    std::string cases = "max_bytes = 5\n[[case]]\nname = 'семёрка'\n";
    cases += "input = [7]\noutput = \"7\\n\"\nmax_cycles = 3\n";
    for (int i = 0; i < 5; ++i) cases += "[[case]]\ninput = [1, 2]\noutput = \"1\\n\"\n";
    Diagnostics diagnostics;
    const Suite suite = parse_cases({"cases.toml", cases}, diagnostics).value();
    const std::vector<Entrant> entrants{
        {"Аня/echo.py"}, {"wrong.asm"}, {"broken.py"}, {"missing.py"}};
    DirectRunner runner;
    const Result<Grading> grading =
        grade_all(files, suite, entrants, {.language = Language::Russian}, runner);

    std::string text;
    write_plain_text(grading->grades, [&](std::string_view piece) { text += piece; });
    check_golden("report.ru.txt", text);
}

TEST_CASE("names and output stay text in every report") {
    const std::vector<Grade> grades = hostile("<b a=\"&\">\x1B[2J\xFF\uFFFF");
    for (const std::string& report :
         {to_table(grades), to_json(grades), to_junit(grades), to_csv(grades), to_html(grades)}) {
        CHECK(is_valid_utf8(report));
        CHECK_THAT(report, !contains("\x1B"));
    }
    CHECK_THAT(to_junit(grades), contains("name=\"&lt;b a=&quot;&amp;&quot;&gt;") &&
                                     !contains("<b") && !contains("\uFFFF"));
    CHECK_THAT(to_html(grades), contains("&lt;b a=&quot;&amp;&quot;&gt;") && !contains("<b "));
    CHECK(nlohmann::json::parse(to_json(grades))["programs"][0]["path"] ==
          "<b a=\"&\">\x1B[2J\uFFFD\uFFFF");
}

TEST_CASE("no two tests have one name in JUnit") {
    Grade grade{.path = "a.b/c.py"};
    for (const char* name : {"x", "x (2)", "x", "x (3)", "y\1", "y\2", "z z", "z\nz"}) {
        grade.add({name});
    }
    Grade twin = grade;
    twin.path = "a_b/c.py";
    const std::string xml = to_junit({grade, grade, twin});
    for (const std::string class_name : {"a_b/c_py", "a_b/c_py (2)", "a_b/c_py (3)"}) {
        for (const char* name :
             {"x", "x (2)", "x (3)", "x (3) (2)", "y\uFFFD", "y\uFFFD (2)", "z z", "z z (2)"}) {
            CHECK_THAT(xml, contains("classname=\"" + class_name + "\" name=\"" + name + "\" "));
        }
    }
    CHECK_THAT(xml, contains("<testsuite name=\"a.b/c.py (2)\""));
}

TEST_CASE("no cell of a spreadsheet becomes a formula") {
    const std::vector<std::pair<std::string, std::string>> table{
        {"=1+2.py", R"("'=1+2.py")"},    {"+1.py", R"("'+1.py")"},
        {"-1.py", R"("'-1.py")"},        {"@SUM(1).py", R"("'@SUM(1).py")"},
        {" \t=1.py", "\" \t'=1.py\""},   {"a;=1;.py", R"("a;'=1;.py")"},
        {"a\",=1.py", R"("a"",=1.py")"}, {"a\n=1.py", "\"a\uFFFD=1.py\""},
        {"a-b=c.py", R"("a-b=c.py")"},
    };
    for (const auto& [path, cell] : table) {
        CHECK_THAT(to_csv(hostile(path)), contains("\r\n" + cell + ",fail,"));
    }
}
