#include "emulator/debug/stop_report.hpp"

#include <set>

#include "common/debug_file.hpp"
#include "common/trap_cause.hpp"
#include "tests/emulator/helpers.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

Diagnostic report_of(const Program& program, const RunResult& run) {
    return report_stop(run.status, run.machine, run.devices, CodeMap(program.debug)).value();
}

}  // namespace

TEST_CASE("every bad end of a run is reported in each language") {
    const Language language = GENERATE(Language::English, Language::Russian);
    const RunSettings settings{.input = {1}, .max_cycles = 1000, .max_output = 100};
    std::string text;
    std::set<Status> seen;
    for (const char* source : {
             "l: JMP l",
             "l: ST R0, [FRAME]\nJMP l",
             "l: LD R0, [KEYS]\nJMP l",
             "l: ST R0, [OUT]\nJMP l",
             "NOP\n.runnable\n.byte 3",
             "JMP SCREEN",
             "f: CALL f",
             "RET",
             "l: LD R0, [IN]\nJMP l",
             "TRAP",
         }) {
        const Program program = assembled(source);
        const RunResult run = run_image(program.image, settings);
        seen.insert(run.status);
        text += render(report_of(program, run), program.debug.sources, Colour::Off, language);
    }
    const Program bare{image_of({0x01, 0x02})};
    text += report_of(bare, run_image(bare.image)).message.in(language) + "\n";

    CHECK(text == golden(golden_path("faults", language), text));
    CHECK(seen.size() == kStatusNames.size() - 3);  // All but running, halted and frame-limit.
}

TEST_CASE("every status is described in each language") {
    const Language language = GENERATE(Language::English, Language::Russian);
    std::string text;
    for (std::size_t index = 0; index < kStatusNames.size(); ++index) {
        const auto status = static_cast<Status>(index);
        text += std::string(name_of(status)) + ": " + describe(status).in(language) + "\n";
    }
    CHECK(text == golden(golden_path("statuses", language), text));
}

// Release 0.1.0 built both fixtures, from the source that the debug file holds.
TEST_CASE("the traps in a debug file of the first release are explained in each language") {
    const std::string fixture = project_path("tests/emulator/fixtures/traps-0.1.0");
    const Image image = *parse_image(contents_of(fixture + ".image"));
    const Program program{image, *parse_debug_file(contents_of(fixture + ".json"), image)};

    const auto [input, line, in_english, in_russian] =
        GENERATE(table<Byte, int, std::string, std::string>({
            {Byte{9}, 3, "trap: index out of range", "trap: индекс за границами списка"},
            {Byte{0}, 4, "trap: division by zero", "trap: деление на ноль"},
            {Byte{1}, 5, "trap: assertion failed", "trap: условие в assert не выполнено"},
        }));
    const Diagnostic report = report_of(program, run_image(image, {.input = {input}}));
    CHECK(report.span.line == line);
    CHECK(english(report.message) == in_english);
    CHECK(russian(report.message) == in_russian);
}

TEST_CASE("a trap's cause that is not in the table is shown as it was stored") {
    CHECK(russian(explain_trap("out of {luck}")) == "out of {luck}");
}
