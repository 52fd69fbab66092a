// Rules, points, ways to compare, fragments and ranges, from a cases file to a grade.
#include "grader/checks.hpp"
#include "grader/grader.hpp"
#include "grader/report.hpp"
#include "tests/support/catch.hpp"

using namespace iskra;
using namespace iskra::grader;
using namespace iskra::test;

namespace {

Grade marked(const std::string& cases, const std::string& name, const std::string& text,
             const Settings& settings = {}) {
    MemoryFiles files;
    files.put("work/" + name, text);
    files.put("work/own.inc", ".macro TWICE r\nshl r\n.endm");
    files.put("helper.asm", "square: MOV R1, R0\nSHL R2\nJMP __mul");
    files.put("sum.py", "print(read() + read())");
    const SourceFile source("task.toml", cases);
    Diagnostics diagnostics;
    const std::optional<Suite> suite = parse_cases(source, diagnostics);
    CAPTURE(render(diagnostics, {source}));
    REQUIRE(suite);
    return *grade_program(files, *suite, "work/" + name, settings);
}

std::string score_text(const Grade& grade) {
    return to_text(grade.score()) + '/' + to_text(grade.max_score);
}

}  // namespace

TEST_CASE("points add up exactly and a broken rule scores nothing") {
    const std::string cases =
        "case = [{points = 0.1}, {points = 0.2}, {}, {points = 0}, {points = 2.25, status = "
        "'trap'}]";
    CHECK(score_text(marked(cases, "a.asm", "HLT")) == "1.3/3.55");
    CHECK(score_text(marked("max_bytes = 1\n" + cases, "a.asm", "HLT")) == "1.3/3.55");
    CHECK(score_text(marked("max_bytes = 1\n" + cases, "a.asm", "NOP\nHLT")) == "0/3.55");
    CHECK(score_text(marked(cases, "a.asm", "HLT\n.org SCREEN\n.byte 1")) == "0/3.55");
    CHECK(score_text(marked(cases, "a.asm", "?")) == "0/3.55");
}

TEST_CASE("a task may ask for one language") {
    const auto verdict = [](const std::string& language, const std::string& name,
                            const std::string& text) {
        return marked("language = '" + language + "'\n[[case]]", name, text).verdict;
    };
    CHECK(verdict("assembly", "a.S", "HLT") == Verdict::Pass);
    CHECK(verdict("assembly", "a.py", "pass") == Verdict::Fail);
    CHECK(verdict("assembly", "a.bin", std::string(256, '\0')) == Verdict::Fail);
    CHECK(verdict("ognivo", "a.asm", "HLT") == Verdict::Fail);
    CHECK(verdict("ognivo", "a.py", "print(9 // 2)") == Verdict::Pass);
    CHECK(verdict("core", "a.py", "print(9 // 2)") == Verdict::BuildError);
    CHECK(verdict("core", "a.py", "print(9 * 2)") == Verdict::Pass);
}

TEST_CASE("what is forbidden counts where the student wrote it") {
    const Settings settings{.compiler = {.level = GENERATE(ognivo::Level::O0, ognivo::Level::O2)}};
    const auto found = [&](const std::string& name, const std::string& text) -> std::string {
        const Grade grade = marked(
            "forbid = ['__mul', 'Shl', 'max', 'random']\nlink = ['helper.asm']\n[[case]]\ninput = "
            "[1]",
            name, text, settings);
        CAPTURE(text, grade.error);
        REQUIRE(grade.error.empty());
        CHECK(grade.breaks_rule == !grade.checks[0].passed());
        return grade.breaks_rule ? grade.checks[0].mismatches[0].actual : "";
    };
    CHECK(found("a.asm", "CALL __mul\nshl R0\nHLT") == "__mul, SHL");
    CHECK(found("a.asm", "F = __mul\nCALL F\nHLT") == "__mul");
    CHECK(found("a.asm", ".include \"own.inc\"\nTWICE R0\nHLT") == "SHL");
    CHECK(found("a.asm", ".runnable\n.byte 0xD0\nHLT") == ".runnable");
    CHECK(found("a.asm", "max: CALL square ; No __mul or SHL\nHLT\n.byte \"SHL\"").empty());
    CHECK(found("a.asm", "shl: DEC R0\nJNZ shl\nHLT").empty());
    CHECK(found("a.asm", "SHL: SHL R0\nHLT") == "SHL");
    CHECK(found("a.asm", "CALL __mul\nHLT\n__mul: RET").empty());
    CHECK(found("a.py", "x = read()\nprint(max(x * x, 3))") == "max, __mul");
    CHECK(found("a.py", "def max(a):\n return a\nprint(max(read()))  # random()").empty());
    CHECK(found("a.py", "import random\nprint(random.randint(1, 3))").empty());
    CHECK(marked("forbid = ['max']\n[[case]]", "a.py", "\nprint(max(1, 2))").checks[0].stop ==
          "work/a.py:2: this task forbids 'max'");
    CHECK(marked("forbid = ['SHL']\n[[case]]", "a.bin", std::string(256, '\0')).breaks_rule);
}

TEST_CASE("each way to compare forgives only what it says") {
    struct Row {
        std::string_view expected;
        std::string_view actual;
        bool by_lines;
        bool by_numbers;
    };
    for (const auto& [expected, actual, by_lines, by_numbers] : std::vector<Row>{
             {"1\n2\n", "1 \t\r\n2", true, true},
             {"1\n", "1\n\n", false, true},
             {"1\n", " 1\n", false, true},
             {"1 2\n", "a = 01, b = 2.", false, true},
             {"1 2\n", "12\n", false, false},
             {"1 2\n", "2 1\n", false, false},
             {"3\n", "-3\n", false, false},
             {"3 4 -5 0", "3-4 = -05, -0", false, true},
             {"0\n", "", false, false},
         }) {
        CAPTURE(expected, actual);
        CHECK(!outputs_agree(Compare::Exact, expected, actual));
        CHECK(outputs_agree(Compare::Lines, expected, actual) == by_lines);
        CHECK(outputs_agree(Compare::Numbers, expected, actual) == by_numbers);
    }
    const Grade grade =
        marked("case = [{output = '7'}, {output = '7', compare = 'exact'}]\ncompare = 'lines'",
               "a.py", "print(7)");
    CHECK(grade.checks[0].passed());
    CHECK(grade.checks[1].mismatches.at(0).is_only_white_space);
}

TEST_CASE("a fragment gets its values and whatever it lacks to be a program") {
    const std::string cases = "[[case]]\nset = {v_a = 3, R1 = 4}\nexpect = {R0 = 7, v_b = [0, 7]}";
    const std::string code = "LD R0, [v_a]\nADD R0, R1\nST R0, [v_b + 1]\n";
    for (const char* rest : {"", "HLT", "HLT\nv_a: .byte 9", "HLT\nv_b: .space 2\nv_a: .byte 0"}) {
        const Grade grade = marked(cases, "a.asm", code + rest);
        CAPTURE(rest, grade.error);
        CHECK(grade.verdict == Verdict::Pass);
    }
    CHECK(
        marked(cases, "a.asm", "LD R0, [v_a]").checks[0].mismatches ==
        std::vector<Mismatch>{{"values", "R0 = 7\nv_b = [0, 7]\n", "R0 = 3\n(no label 'v_b')\n"}});
    CHECK_THAT(marked(cases, "a.asm", code + "LD R0, [v_c]").error,
               contains("'v_c' is not defined") && !contains("'v_a' is not"));
    CHECK(marked(cases, "a.asm", code + "HLT\nv_a = 255\nv_b = 247").verdict == Verdict::Fail);

    CHECK(marked("link = ['helper.asm']\n[[case]]\nset = {R0 = 3}\nexpect = {R0 = 9}", "a.asm",
                 "CALL square")
              .verdict == Verdict::Pass);

    const std::string with_secret = "[[case]]\nhidden = true\nset = {v_a = 3, secret = [1, 2, 3]}";
    CHECK(marked(with_secret, "a.asm", "LD R0, [v_a]").bytes == 4);
    CHECK_THAT(marked(with_secret, "a.asm", "LD R0, [secre]").error, !contains("secret"));

    const std::string of_variable = "[[case]]\ninput = [5]\nexpect = {v_x = 6}";
    CHECK(marked(of_variable, "a.py", "x = read() + 1").verdict == Verdict::Pass);
    CHECK(marked(of_variable, "a.py", "y = read() + 1").checks[0].mismatches.at(0).actual ==
          "(no label 'v_x')\n");
}

TEST_CASE("a reference is one more check on just the inputs of its ranges") {
    const auto against = [](const std::string& rest, const std::string& text) {
        return marked("[[case]]\ninput = [1, 1]\n[against]\npoints = 5\n" + rest, "a.py", text);
    };
    const std::string by_or = "print(read() | read())";
    const Grade right = against("reference = 'sum.py'\ninputs = [[16, 16], [1, 15]]", by_or);
    CHECK(score_text(right) == "6/6");
    CHECK(right.cycles->runs == 15);
    CHECK(right.cycles->worst_input == std::vector<Byte>{16, 1});

    const Grade wrong = against("reference = 'sum.py'\ninputs = [[16, 17], [2, 15]]", by_or);
    CHECK(score_text(wrong) == "1/6");
    CHECK(wrong.checks[1].input == std::vector<Byte>{17, 3});
    CHECK(score_text(against("reference = 'sum.py'\ninputs = [[0, 0], [0, 0]]", "(")) == "0/6");
    CHECK(score_text(against("reference = 'r.py'\nsource = 'print(\"=\", read())'\n"
                             "compare = 'numbers'\ninputs = [[0, 255]]",
                             "print(read())")) == "6/6");
}

TEST_CASE("a student is told of a hidden case only that it failed and its hint") {
    const Grade grade = marked(
        "max_bytes = 9\n[[case]]\n[[case]]\nname = 'secret'\nhidden = true\nstatus = 'trap'\nhint "
        "= 'Why?'",
        "a.asm", "HLT");
    const std::vector<Advice> advice = advice_on(grade, Language::English);
    CHECK(advice.at(1).failure.empty());
    CHECK(advice.at(2).title == "hidden check 2");
    CHECK(advice[2].failure == "hidden check 2: failed\n    hint: Why?\n");
}
