// Grading for a host that has no disk and no threads.
#include <nlohmann/json.hpp>

#include "grader/grader.hpp"
#include "grader/report.hpp"
#include "tests/support/catch.hpp"

using namespace iskra;
using namespace iskra::grader;
using namespace iskra::test;

namespace {

Suite suite_at(const std::string& path, const std::string& text) {
    Diagnostics diagnostics;
    return parse_cases({path, text}, diagnostics).value();
}

}  // namespace

TEST_CASE("a program in memory is graded in two calls") {
    MemoryFiles files;
    files.put("main.py", "def seven(): ...\nprint(seven() + read())");
    files.put("lib/seven.asm", ".include \"value.asm\"\nseven: LDI R0, VALUE\nRET");
    files.put("lib/value.asm", ".equ VALUE, 7");
    const Suite suite = suite_at("main.toml", R"(
        link = ["lib/seven.asm"]
        case = [{input = [1], output = "8\n"}, {input = [2], output = "10\n"}])");

    const Result<Grade> grade = grade_program(files, suite, "main.py");
    REQUIRE(grade);
    CAPTURE(grade->error);
    CHECK(grade->verdict == Verdict::Fail);
    CHECK(grade->checks.at(0).passed());
    CHECK(grade->checks.at(1).mismatches == std::vector<Mismatch>{{"output", "10\n", "9\n"}});

    Gradebook grades(1);
    grades.put(0, *grade);
    std::string text;
    write_json(grades, [&](std::string_view piece) { text += piece; });
    const nlohmann::json report = nlohmann::json::parse(text);
    CHECK(report["total"] == 1);
    CHECK(report["programs"][0]["checks"][1]["mismatches"][0]["actual"] == "9\n");

    CHECK(grade_program(files, suite, "missing.py")->verdict == Verdict::Unreadable);
    CHECK(!grade_program(MemoryFiles(), suite, "main.py"));
}

TEST_CASE("the fence stands in memory too") {
    const std::string root = GENERATE("", "./", "/", "class/", "../");
    MemoryFiles files;
    for (const char* name : {"ann/own.asm", "ann/deep/own.asm", "ann/task.asm", "ann2/other.asm",
                             "shared/macros.asm", "top.asm"}) {
        files.put(root + name, "HLT");
    }
    const Suite suite = suite_at(root + "ann/task.toml", "[[case]]");
    const auto may_include = [&](const std::string& name) {
        files.put(root + "ann/main.asm", ".include \"" + name + "\"");
        const Grade grade = *grade_program(files, suite, root + "ann/main.asm",
                                           {.shared_folders = {root + "shared", "nowhere", ""}});
        CHECK((grade.error.empty() || grade.error.find("may use only") != std::string::npos));
        return grade.verdict == Verdict::Pass;
    };
    CAPTURE(root);
    CHECK(may_include("own.asm"));
    CHECK(may_include("missing/../deep/own.asm"));
    CHECK(may_include("../shared/macros.asm"));
    CHECK(!may_include("task.asm"));
    CHECK(!may_include("deep/../task.asm"));
    CHECK(!may_include("../ann2/other.asm"));
    CHECK(!may_include("../top.asm"));
    CHECK(!may_include("deep"));
    CHECK(!may_include("missing.asm"));
}

TEST_CASE("a program at the top of memory includes nothing from above or from the root") {
    MemoryFiles files;
    for (const char* name : {"own.asm", "../above.asm", "/root.asm"}) files.put(name, "HLT");
    const auto verdict_with = [&](const std::string& name) {
        files.put("main.asm", ".include \"" + name + "\"");
        return grade_program(files, suite_at("task.toml", "[[case]]"), "main.asm")->verdict;
    };
    CHECK(verdict_with("own.asm") == Verdict::Pass);
    CHECK(verdict_with("../above.asm") == Verdict::BuildError);
    CHECK(verdict_with("/root.asm") == Verdict::BuildError);
}
