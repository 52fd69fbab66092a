// Programs whose output must be that of plain CPython. tests/ognivo/first_course/README.md says
// where those of a first course come from.

#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

Finished run_with_input(const std::string& command, const std::string& program,
                        const std::string& input) {
    const std::string redirection = std::filesystem::exists(input) ? " <" + shell_word(input) : "";
    return shell(ScratchFolder(), command + " " + shell_word(program) + redirection);
}

// It differs only in knowing the names of the types.
std::string printed_by_cpython(const std::string& program, const std::string& input = "") {
    const Finished run = run_with_input(
        "python3 -IS -c 'import sys; i8 = i16 = u16 = int; exec(open(sys.argv[1], \"rb\").read())'",
        program, input);
    REQUIRE(run.status == 0);
    return run.out;
}

// On the machine too, if it fits.
void check_runs_as_python(const std::string& program, const std::string& input,
                          const std::string& expected) {
    CAPTURE(program);
    for (const char* command : {"ognivo --interpret", "iskra-emu --headless -O1"}) {
        const Finished run = run_with_input(command, program, input);
        if (run.err.find("the program does not fit") != std::string::npos) continue;
        CHECK(run.err.empty());
        CHECK(run.out == expected);
    }
}

}  // namespace

TEST_CASE("each part of the language prints what CPython prints") {
    const std::vector<std::string> programs = files_in("tests/ognivo/python", ".py");
    REQUIRE(!programs.empty());
    for (const std::string& program : programs)
        check_runs_as_python(program, "", printed_by_cpython(program));
}

TEST_CASE("a first course's program runs as in CPython or gets a hint that mends it") {
    const auto [sample, unchanged] =
        GENERATE(table<std::string, int>({{"unprepared", 12}, {"no_heap", 24}}));
    int passed = 0;
    for (const std::filesystem::path program :
         files_in("tests/ognivo/first_course/" + sample, ".py")) {
        const std::string input = std::filesystem::path(program).replace_extension(".in");
        const std::string expected = printed_by_cpython(program, input);
        const std::filesystem::path mended = program.parent_path() / "mended" / program.filename();
        if (std::filesystem::exists(mended)) {
            CHECK_THAT(run_with_input("ognivo --interpret", program, input).err,
                       contains("\nhint: "));
            check_runs_as_python(mended, input, expected);
        } else {
            check_runs_as_python(program, input, expected);
            ++passed;
        }
    }
    CHECK(passed == unchanged);
}
