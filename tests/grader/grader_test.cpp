#include "grader/grader.hpp"

#include <utility>

#include "host/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::grader;
using namespace iskra::test;

namespace {

using Mismatches = std::vector<Mismatch>;
using Input = std::vector<Byte>;

constexpr const char* kEcho = "LD R0, [IN]\nST R0, [OUT]\nHLT";  // 5 bytes, 3 cycles.
constexpr const char* kAdd = "LD R0, [IN]\nLD R1, [IN]\nADD R0, R1\nST R0, [OUT]\nHLT";

// Keeps jobs until it is full, and then runs the last first.
struct BackwardRunner final : Runner {
    unsigned room = 1;
    /// Is shown each request with its answer after it.
    std::function<bool(const std::string& job)> loses = [](const std::string&) { return false; };

    void run(const Work& work, const NextJob& next) override {
        std::vector<Job> jobs;
        do {
            for (; !jobs.empty(); jobs.pop_back()) {
                const std::string result = work(jobs.back().request, [] {});
                jobs.back().receive(loses(jobs.back().request + result)
                                        ? Result<std::string>(Failure{verbatim("lost")})
                                        : result);
            }
            for (std::optional<Job> job; jobs.size() < room && (job = next());)
                jobs.push_back(*job);
        } while (!jobs.empty());
    }

    void lose_results_with(const std::string& text) {
        loses = [text](const std::string& result) { return result.find(text) != text.npos; };
    }
};

std::vector<Grade> unfolded(const Gradebook& book) {
    std::vector<Grade> grades(book.size());
    for (std::size_t i = 0; i < book.size(); ++i) grades[i] = book.grade(i);
    return grades;
}

class Classroom {
public:
    struct Compared {
        Grade reference;
        std::vector<Grade> grades;
    };

    std::vector<Grade> on_cases(const std::string& cases, const std::vector<std::string>& texts) {
        Diagnostics diagnostics;
        const Suite suite = parse_cases({folder.path("cases.toml"), cases}, diagnostics).value();
        return unfolded(grade_all(disk(), suite, hand_in(texts), settings, runner)->grades);
    }

    Compared against(const std::string& reference, int input_count,
                     const std::vector<std::string>& texts) {
        const Suite suite{.against = Against{folder.write("reference.asm", reference),
                                             {std::vector<Range>(input_count)}}};
        const Result<Grading> grading = grade_all(disk(), suite, hand_in(texts), settings, runner);
        return {grading->reference, unfolded(grading->grades)};
    }

    BackwardRunner runner;
    ScratchFolder folder;
    Settings settings;

private:
    [[nodiscard]] std::vector<Entrant> hand_in(const std::vector<std::string>& texts) const {
        std::vector<Entrant> entrants(texts.size());
        for (std::size_t i = 0; i < texts.size(); ++i) {
            entrants[i].path = folder.write(std::to_string(i) + ".asm", texts[i]);
        }
        return entrants;
    }
};

Mismatches mismatches_of(const std::string& cases, const std::string& text) {
    const Grade grade = Classroom().on_cases(cases, {text})[0];
    Mismatches all;
    for (const Check& check : grade.checks) {
        all.insert(all.end(), check.mismatches.begin(), check.mismatches.end());
    }
    REQUIRE(grade.verdict == (all.empty() ? Verdict::Pass : Verdict::Fail));
    return all;
}

}  // namespace

TEST_CASE("each demand of a case is checked at its edge") {
    const auto with = [](const std::string& demand) {
        return mismatches_of("[[case]]\ninput = [7]\n" + demand, kEcho);
    };
    CHECK(with("output = \"7\\n\"\ncycles = 3\nmax_cycles = 3\nstatus = 'halted'").empty());
    CHECK(with("output = '7'") == Mismatches{{"output", "7", "7\n", true}});
    CHECK(with("output = ''") == Mismatches{{"output", "", "7\n"}});
    CHECK(with("cycles = 4") == Mismatches{{"cycles", "4", "3"}});
    CHECK(with("max_cycles = 2") == Mismatches{{"cycles", "at most 2", "3"}});
    CHECK(with("status = 'trap'") == Mismatches{{"status", "trap", "halted"}});
    CHECK(with("max_frames = 1") == Mismatches{{"status", "frame-limit", "halted"}});
    CHECK(with("screen = ['#.......', '........', '........', '........', '........', '........', "
               "'........', '........']")
              .at(0)
              .aspect == "screen");
    CHECK(mismatches_of("[[case]]", kEcho) == Mismatches{{"status", "halted", "input-exhausted"}});
}

TEST_CASE("demands on the image are checked") {
    CHECK(mismatches_of("bytes = 2\nmax_bytes = 2\n[[case]]", "NOP\nHLT").empty());
    CHECK(mismatches_of("bytes = 3\n[[case]]", "NOP\nHLT") == Mismatches{{"bytes", "3", "2"}});
    CHECK(mismatches_of("max_bytes = 1\n[[case]]", "NOP\nHLT") ==
          Mismatches{{"bytes", "at most 1", "2"}});

    const std::string preloaded = "HLT\n.org SCREEN\n.byte 1";
    CHECK(mismatches_of("[[case]]", preloaded).at(0).aspect == "preloaded screen");
    CHECK(mismatches_of("allow_preloaded_screen = true\n[[case]]", preloaded).empty());
    CHECK(Classroom().against(preloaded, 0, {preloaded}).grades[0].verdict == Verdict::Fail);
}

TEST_CASE("keys and seed and frames reach the run") {
    CHECK(mismatches_of("[[case]]\nkeys = [4, 8]\nseed = 1000\nmax_frames = 2\n"
                        "output = \"159\\n4\\n8\\n\"",
                        "LD R0, [RANDOM]\nST R0, [OUT]\n"
                        "again: LD R0, [KEYS]\nST R0, [OUT]\nST R0, [FRAME]\nJMP again")
              .empty());
}

TEST_CASE("a case may allow more cycles than usual or expect to run out of them") {
    Classroom room;
    room.settings.max_cycles = 2;
    const Grade grade = room.on_cases("[[case]]\n[[case]]\nmax_cycles = 5", {"NOP\nNOP\nHLT"})[0];
    CHECK(!grade.checks[0].passed());
    CHECK(grade.checks[1].passed());
    CHECK(mismatches_of("[[case]]\nstatus = 'cycle-limit'\nmax_cycles = 50", "JMP 0").empty());
}

TEST_CASE("a cases file links its assembly into each submission") {
    Classroom room;
    room.folder.write("lib/seven.asm", "seven: LDI R0, 7\nRET");
    CHECK(room.on_cases("link = ['lib/seven.asm']\n[[case]]\noutput = \"7\\n\"",
                        {"CALL seven\nST R0, [OUT]\nHLT"})[0]
              .verdict == Verdict::Pass);
    CHECK(!grade_all(disk(), {.link = {room.folder.path("missing.asm")}}, {}, {}, room.runner));
}

TEST_CASE("a broken or endless submission does not stop the rest") {
    const std::vector<Grade> grades = Classroom().on_cases(
        "[[case]]\ninput = [7]\noutput = \"7\\n\"",
        {"nonsense", "NOP\nx: ST R0, [OUT]\nJMP x", ".include \"/dev/zero\"", "NOP\nTRAP", kEcho});
    CHECK(grades[0].verdict == Verdict::BuildError);
    CHECK_THAT(grades[0].error, contains("0.asm:1:1: error"));
    CHECK(grades[1].cycles->worst == 1'000'000);
    CHECK(grades[1].checks[0].mismatches.at(1).actual.size() < 500);
    CHECK(grades[2].verdict == Verdict::BuildError);
    CHECK_THAT(grades[3].checks[0].stop, contains("3.asm:2: trap"));
    CHECK(grades[4].verdict == Verdict::Pass);
}

TEST_CASE("comparing finds the first difference or the first worst input in any order of jobs") {
    // Takes 9 cycles, and 3 more for each of b % 4.
    const std::string slow =
        "LD R0, [IN]\nLD R1, [IN]\nLDI R2, 3\nAND R2, R1\n"
        "spin: DEC R2\nJC sum\nJMP spin\nsum: ADD R0, R1\nST R0, [OUT]\nHLT";
    const std::string wrong_with_carry =
        "LD R0, [IN]\nLD R1, [IN]\nADD R0, R1\nJC 9\nST R0, [OUT]\nHLT";
    const std::string draws = "LD R0, [IN]\nLD R1, [IN]\nST R0, [SCREEN]\nADD R0, R1\nST R0, [OUT]";

    Classroom room;
    const auto compare = [&](unsigned width) {
        room.runner.room = width;
        return room.against(kAdd, 2, {slow, wrong_with_carry, draws, "JMP 0", "?"}).grades;
    };
    const std::vector<Grade> grades = compare(1);
    CHECK(grades[0].verdict == Verdict::Pass);
    CHECK(grades[0].cycles == CycleCounts{65536, 65536ULL / 4 * (9 + 12 + 15 + 18), 18, {0, 3}});
    CHECK(grades[1].checks[0].input == Input{1, 255});
    CHECK(grades[1].checks[0].mismatches == Mismatches{{"output", "0\n", ""}});
    CHECK(!grades[1].cycles);
    CHECK(grades[2].checks[0].input == Input{1, 0});
    CHECK(grades[2].checks[0].mismatches.at(0).aspect == "screen");
    CHECK(grades[3].checks[0].mismatches.at(0) == Mismatch{"status", "halted", "cycle-limit"});
    CHECK(grades[4].verdict == Verdict::BuildError);
    CHECK(compare(2) == grades);
    CHECK(compare(7) == grades);
}

TEST_CASE("comparing tries the last input too") {
    const Grade grade =
        Classroom()
            .against("LD R0, [IN]\nHLT", 1, {"LD R0, [IN]\nINC R0\nJZ fail\nHLT\nfail: TRAP"})
            .grades[0];
    CHECK(grade.checks[0].input == Input{255});
    CHECK(Classroom().against("TRAP", 0, {"NOP\nTRAP"}).grades[0].cycles->runs == 1);
}

TEST_CASE("a reference that runs out of input or cycles cannot serve") {
    Classroom room;
    CHECK_THAT(room.against(kAdd, 1, {kAdd}).reference.error, contains("input-exhausted"));
    CHECK(room.against("?", 1, {kAdd}).reference.verdict == Verdict::BuildError);

    // Even if every program has failed on an earlier input.
    const Classroom::Compared late = room.against("LD R0, [IN]\nSHL R0\nJC $\nHLT", 1, {"TRAP"});
    CHECK_THAT(late.reference.error, contains("cycle-limit") && contains("input: 128."));
    CHECK(late.grades.empty());
}

TEST_CASE("a program that is not run fails as many checks as the others have") {
    Classroom room;
    room.runner.lose_results_with("2.asm");
    const std::vector<Grade> grades =
        room.on_cases("max_bytes = 9\n[[case]]\ninput = [1]\n[[case]]", {"HLT", "?", "HLT"});
    CHECK(grades[0].verdict == Verdict::Pass);
    CHECK(grades[0].checks.size() == 3);
    for (const auto& [index, verdict] : {std::pair(1, "build-error"), std::pair(2, "ungraded")}) {
        const Mismatches why{{"verdict", "pass", verdict}};
        CHECK(name_of(grades[index].verdict) == verdict);
        CHECK(grades[index].checks ==
              std::vector<Check>{{"image", {}, {}, why, "", "", terms_of_rule()},
                                 {"case 1", Input{1}, {}, why},
                                 {"case 2", Input{}, {}, why}});
    }
    CHECK_THAT(grades[2].error, contains("2.asm': lost"));
    CHECK(room.against("HLT", 0, {"?"}).grades[0].checks.size() == 1);
}

TEST_CASE("a comparison blames a lost job on the one program that loses it") {
    const std::string quiet = "LD R0, [IN]\nHLT";
    const std::string prints_late =
        "LD R0, [IN]\nINC R0\nJNZ end\nLDI R0, 177\nST R0, [OUT]\nend: HLT";
    const std::vector<std::string> programs{quiet, prints_late, "TRAP", quiet};
    Classroom room;
    room.runner.room = GENERATE(1, 3);
    const std::vector<Grade> whole = room.against(quiet, 1, programs).grades;

    // While it is built, and while its difference is explained.
    for (const char* text : {"1.asm", "177\n"}) {
        room.runner.lose_results_with(text);
        std::vector<Grade> grades = room.against(quiet, 1, programs).grades;
        CHECK(grades.at(1).verdict == Verdict::Ungraded);
        CHECK_THAT(grades[1].error, contains("1.asm': lost"));
        grades[1] = whole[1];
        CHECK(grades == whole);
    }

    // While it runs on every input.
    const std::string code = "\x30\xFF";  // ST R0, [OUT]
    const auto runs_it = [&](const std::string& job) {
        return job.find(code) != job.npos && job.find(".asm") == job.npos;
    };
    room.runner.loses = runs_it;
    std::vector<Grade> grades = room.against(quiet, 1, programs).grades;
    CHECK_THAT(grades.at(1).error, contains("1.asm': lost"));
    grades[1] = whole[1];
    CHECK(grades == whole);

    int losses = 0;
    room.runner.loses = [&](const std::string& job) { return runs_it(job) && ++losses == 1; };
    CHECK(room.against(quiet, 1, programs).grades == whole);
    CHECK(losses > 1);

    room.runner.lose_results_with("reference.asm");
    CHECK(room.against(quiet, 1, programs).reference.verdict == Verdict::Ungraded);
    room.runner.lose_results_with("input-exhausted");
    CHECK_THAT(room.against(kAdd, 1, programs).reference.error, contains("reference.asm': lost"));
}

TEST_CASE("ranking puts those that pass first") {
    const std::vector<Grade> grades{
        {.path = "e", .verdict = Verdict::BuildError},
        {.path = "f", .verdict = Verdict::Fail, .bytes = 1, .cycles = CycleCounts{1, 1, 1}},
        {.path = "b", .bytes = 10, .cycles = CycleCounts{2, 60, 40}},
        {.path = "m", .bytes = 20, .cycles = CycleCounts{2, 52, 50}},
        {.path = "w", .bytes = 20, .cycles = CycleCounts{2, 58, 30}},
    };
    Gradebook book(grades.size());
    for (std::size_t i = 0; i < grades.size(); ++i) book.put(i, grades[i]);
    const auto order = [&](Measure measure) {
        book.rank(measure);
        std::string paths;
        for (const Grade& grade : unfolded(book)) paths += grade.path;
        return paths;
    };
    CHECK(order(Measure::Worst) == "wbmfe");
    CHECK(order(Measure::Mean) == "mwbfe");
    CHECK(order(Measure::Bytes) == "bwmfe");
}
