#include "cli/run_options.hpp"

#include <cstdio>
#include <utility>

#include "driver/numbers.hpp"

namespace iskra::cli {
namespace {

std::optional<Failure> read_list(const std::string& text, std::vector<Byte>& numbers) {
    Result<std::vector<Byte>> parsed = driver::parse_byte_list(text);
    if (!parsed) return parsed.failure();
    numbers = std::move(*parsed);
    return std::nullopt;
}

}  // namespace

void add_run_options(CommandLine& line, RunOptions& options) {
    line.heading(say_in("heading in --help", "Running"));
    line.option("--input", verbatim("N,..."),
                say("The numbers to read (default: from standard input)"),
                [&](const std::string& text) { return read_list(text, options.input.emplace()); });
    line.option("--keys", verbatim("N,..."),
                say("The keys held during each frame in turn, then none"),
                [&](const std::string& text) { return read_list(text, options.keys); });
    line.number("--seed", options.seed, say("Where the random numbers start (default: 0)"));
    line.number("--max-frames", options.max_frames,
                say("Stop, successfully, after this many frames"));
    line.number("--max-cycles", options.max_cycles,
                say("Give up after this many instructions (default: 100000000; 0: never)"));
    line.flag("--screen", options.screen, say("Print the final screen"));
    line.flag("--no-wrap-note", options.no_wrap_note,
              say("Do not say where the run first parted from Python"));
    line.heading();
}

Result<std::optional<Byte>> read_standard_input() {
    std::fflush(stdout);  // Whoever answers may be waiting for the question.
    Result<std::optional<Byte>> number = driver::read_listed_byte([] {
        const int character = std::getchar();
        return character == EOF ? std::nullopt : std::optional(static_cast<char>(character));
    });
    if (!number) return Failure{say("standard input: {complaint}", number.failure().message)};
    return number;
}

void print_final_screen(const Screen& screen, const RunOptions& options, bool mid_line) {
    const bool in_blocks = is_terminal(Stream::Output);
    if (!options.screen && (!in_blocks || screen == Screen{})) return;

    const std::string_view lit = in_blocks ? "██" : "#";
    const std::string_view dark = in_blocks ? "· " : ".";
    std::string picture = mid_line ? "\n" : "";
    for (int y = 0; y < kScreenSize; ++y) {
        for (int x = 0; x < kScreenSize; ++x) picture += is_lit(screen, x, y) ? lit : dark;
        picture += '\n';
    }
    print(picture);
}

void report_ending(const Console& console, const Ending& ending, const Sources& sources,
                   bool mid_line) {
    const bool shares_terminal = is_terminal(Stream::Output) && is_terminal(Stream::Error);
    if (mid_line && shares_terminal && (ending.stop || ending.wrap_note)) print_message("\n");
    if (ending.stop) console.report(*ending.stop, sources);
    if (ending.wrap_note) console.report(*ending.wrap_note, sources);
}

}  // namespace iskra::cli
