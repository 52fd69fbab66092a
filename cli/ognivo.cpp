// The `ognivo` command.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/command_line.hpp"
#include "cli/compiler_options.hpp"
#include "cli/interpret.hpp"
#include "cli/run_options.hpp"
#include "cli/standard_input.hpp"
#include "cli/write_program.hpp"
#include "driver/load.hpp"
#include "host/files.hpp"

namespace iskra::cli {
namespace {

using ognivo::Stage;

struct Call {
    std::vector<std::string> paths;
    std::string output;
    std::string emit;
    bool stats = false;
    bool interpret = false;
    bool wraps = false;
    ognivo::Options options;
    RunOptions run;
};

std::vector<std::string> stage_names() {
    return {ognivo::kStageNames.begin(), ognivo::kStageNames.end()};
}

Stage last_stage(const Call& call) {
    if (call.interpret) return Stage::Ir;
    if (call.emit.empty()) return Stage::Listing;
    const std::vector<std::string> names = stage_names();
    return static_cast<Stage>(std::ranges::find(names, call.emit) - names.begin());
}

bool names_ognivo(const Call& call) {
    return std::ranges::any_of(call.paths,
                               [](const std::string& path) { return extension_of(path) == ".py"; });
}

std::optional<Failure> check_call(const Call& call) {
    if (call.paths.empty()) return Failure{say("name a .py file to compile")};
    const Stage stage = last_stage(call);
    const bool has_ognivo = names_ognivo(call) || std::ranges::count(call.paths, "-") > 0;
    if (stage != Stage::Listing && !has_ognivo) {
        return Failure{say("{option} needs a .py file",
                           call.interpret ? "--interpret" : "--emit=" + call.emit)};
    }
    const bool is_global =
        call.options.level == ognivo::Level::O2 || call.options.level == ognivo::Level::Os;
    if ((stage == Stage::Ssa || stage == Stage::Regalloc) && !is_global) {
        return Failure{say("only -O2 and -Os have the stage '{stage}'", call.emit)};
    }
    return std::nullopt;
}

void describe_options(CommandLine& line, Call& call) {
    line.files(call.paths, say("The .py file, and any .asm files with routines that it declares; - "
                               "for standard input"));
    line.path("-o,--output", call.output,
              say("The image, with its .dbg beside it (default: the source's name with .bin)"));
    line.choice("--emit", call.emit, stage_names(), say("Print a stage, and write no image"));
    line.flag("--stats", call.stats,
              say("Print the bytes of each part and each line, and the stack needed"));
    line.flag("--interpret", call.interpret,
              say("Run the program's stack IR, with no limit on its size"));
    line.flag("--wraps", call.wraps, say("List each line on which a result wrapped around"));
    add_compiler_options(line, call.options);
    add_run_options(line, call.run);

    for (const char* option : {"--wraps", "--input", "--keys", "--seed", "--max-frames",
                               "--max-cycles", "--screen", "--no-wrap-note"}) {
        line.needs(option, "--interpret");
    }
    for (const char* option : {"--output", "--emit", "--stats"})
        line.excludes("--interpret", option);
    line.excludes("--emit", "--stats");
    line.check([&] { return check_call(call); });
}

Result<Sources> read_program(Call& call) {
    Result<Sources> files = read_named_files(call.paths, names_ognivo(call) ? ".asm" : ".py");
    if (!files) return files;
    Sources sources;
    for (SourceFile& file : *files) {
        if (const auto misfit = driver::add_source(sources, std::move(file))) return *misfit;
    }
    return sources;
}

int build(const Console& console, Call& call) {
    Result<Sources> sources = read_program(call);
    if (!sources) return console.refuse(sources.failure());
    const bool lacks_name = call.output.empty() && is_standard_input(sources->front());
    const bool writes_image = call.emit.empty() && !call.interpret && !(lacks_name && call.stats);
    if (writes_image && lacks_name) return console.refuse(ask_for_image_name());
    const std::string output =
        call.output.empty() ? with_extension(sources->front().name(), ".bin") : call.output;
    if (const auto refusal = check_program_path(output, call.paths); refusal && writes_image) {
        return console.refuse(*refusal);
    }

    ognivo::Compilation compilation =
        driver::build(disk(), std::move(*sources), call.options, last_stage(call));
    ognivo::offer_savings(compilation, driver::includes_from(disk()));
    const bool is_built = !compilation.diagnostics.has_errors();
    const std::optional<Failure> failure =
        is_built && writes_image ? write_program(*compilation.program, output) : std::nullopt;
    console.report(compilation.diagnostics, compilation.sources);
    if (call.stats) print(ognivo::format_stats(compilation, console.language()));
    if (!call.emit.empty()) {
        for (const ognivo::StageLine& line : ognivo::view(compilation, last_stage(call))) {
            if (!line.removed) print(line.text + "\n");
        }
    }
    if (!is_built) return kBadProgram;
    if (failure) return console.refuse(*failure);
    return call.interpret ? interpret(console, compilation, call.options, call.run, call.wraps)
                          : kSuccess;
}

int run(const Console& console, int argc, char** argv) {
    Call call;
    CommandLine line(console, say("Compiles Ognivo, a subset of Python, for the Iskra-8."),
                     "ognivo sierpinski.py -o out.bin\n"
                     "ognivo sierpinski.py -O0 --emit=asm\n"
                     "ognivo gcd.py --interpret --input 12,18");
    describe_options(line, call);
    if (const std::optional<int> status = line.parse(argc, argv)) return *status;
    return build(console, call);
}

}  // namespace
}  // namespace iskra::cli

int main(int argc, char** argv) {
    return iskra::cli::run_command("ognivo", argc, argv, iskra::cli::run);
}
