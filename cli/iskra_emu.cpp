// iskra-emu: runs a program, in the debugger's window or headless.
#include <string>
#include <vector>

#include "cli/compiler_options.hpp"
#include "cli/emu_headless.hpp"

#if ISKRA_GUI
#include "gui/window.hpp"
#elif defined(_WIN32)
#include "cli/page_opener.hpp"
#endif

namespace iskra::cli {
namespace {

void add_headless_options(CommandLine& line, HeadlessOptions& options) {
    line.heading(say("Results (each implies --headless, as does --screen)"));
    line.flag("--trace", options.trace, say("Print a line for each instruction on standard error"));
    line.flag("--profile", options.profile, say("Print the cycles and bytes of each source line"));
    line.path("--png", options.png, say("Save the final screen as a picture"));
    line.path("--gif", options.gif, say("Save the run as an animation"));
    line.flag("--json", options.json, say("Print only the final state, as a JSON object"));
}

bool asks_for_results(const HeadlessOptions& options) {
    return options.run.screen || options.trace || options.profile || options.json ||
           options.saves_pictures();
}

#if ISKRA_GUI
int open_window(const Console& console, const CommandLine& line, const HeadlessOptions& options) {
    const std::optional<Failure> failure = gui::run_window({
        .paths = options.paths,
        .setup = {.options = options.compiler,
                  .is_level_given = is_level_given(line),
                  .input = options.run.input.value_or(std::vector<Byte>()),
                  .keys = options.run.keys,
                  .seed = line.given("--seed") ? std::optional(options.run.seed) : std::nullopt,
                  .wrap_note = !options.run.no_wrap_note},
        .language = console.language(),
        .is_language_given = console.languages().of_option.has_value(),
    });
    return failure ? console.refuse(*failure) : kSuccess;
}
#elif defined(_WIN32)
constexpr auto open_window = open_page;
#else
int open_window(const Console& console, const CommandLine&, const HeadlessOptions&) {
    return console.refuse({say("this build has no window (ISKRA_GUI was off); use --headless")});
}
#endif

int run(const Console& console, int argc, char** argv) {
    HeadlessOptions options;
    bool headless = false;
    CommandLine line(console, say("Runs an Iskra-8 program in the debugger, or without a window."),
                     "iskra-emu sierpinski.py\n"
                     "iskra-emu --headless --screen out.bin\n"
                     "iskra-emu --headless --input 12,18 gcd.py");
    line.files(options.paths, say("An image, or .py and .asm sources to build in memory"));
    line.flag("--headless", headless, say("Open no window, and print the program's output"));
    add_run_options(line, options.run);
    add_headless_options(line, options);
    add_compiler_options(line, options.compiler,
                         say("(default: 2; in the window, 1 if the program fits there)"));
    if (const std::optional<int> status = line.parse(argc, argv)) return *status;

    if (headless || asks_for_results(options)) {
        if (options.paths.empty()) return line.refuse(say("there is no file to run"));
        return run_headless(console, options);
    }
    if (line.given("--max-cycles") || line.given("--max-frames")) {
        return line.refuse(say("--max-cycles and --max-frames need --headless"));
    }
    return open_window(console, line, options);
}

}  // namespace
}  // namespace iskra::cli

int main(int argc, char** argv) {
    return iskra::cli::run_command("iskra-emu", argc, argv, iskra::cli::run);
}
