// The `iskra-asm` command.
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "assembler/disassembler.hpp"
#include "assembler/listing.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "cli/standard_input.hpp"
#include "cli/write_program.hpp"
#include "driver/load.hpp"
#include "host/files.hpp"

namespace iskra::cli {
namespace {

struct Call {
    std::vector<std::string> paths;
    std::string output;
    std::string image_to_disassemble;
    bool listing = false;
    bool symbols = false;
};

std::optional<Failure> check_inputs(const Call& call) {
    if (call.paths.empty() == call.image_to_disassemble.empty()) {
        return Failure{say("name either assembly files, or one image after --disassemble")};
    }
    for (const std::string& path : call.paths) {
        if (extension_of(path) == ".py") {
            return Failure{say("'{path}' is Ognivo, which the command 'ognivo' builds", path)};
        }
        if (extension_of(path) == ".bin") {
            return Failure{say("'{path}' is an image; --disassemble shows its code", path)};
        }
    }
    return std::nullopt;
}

int disassemble(const Console& console, const std::string& path) {
    const Result<Image> image = driver::read_image(disk(), path);
    if (!image) return console.refuse(image.failure());
    print(assembler::disassemble(*image));
    return kSuccess;
}

int assemble(const Console& console, Call& call) {
    Result<Sources> sources = read_named_files(call.paths, ".asm");
    if (!sources) return console.refuse(sources.failure());
    const bool writes_image = !call.output.empty() || !is_standard_input(sources->front());
    if (!writes_image && !call.listing && !call.symbols)
        return console.refuse(ask_for_image_name());
    const std::string output =
        call.output.empty() ? with_extension(call.paths[0], ".bin") : call.output;
    if (const auto refusal = check_program_path(output, call.paths))
        return console.refuse(*refusal);

    const ognivo::Compilation built = driver::assemble(disk(), std::move(*sources));
    const std::optional<Program>& program = built.program;
    const std::optional<Failure> failure =
        program && writes_image ? write_program(*program, output) : std::nullopt;
    console.report(built.diagnostics, built.sources);
    if (!program) return kBadProgram;
    if (failure) return console.refuse(*failure);
    if (program->debug.placements.empty()) console.note(say("the program is empty"));

    if (call.listing) print(assembler::format_listing(*program));
    if (call.listing && call.symbols) print("\n");
    if (call.symbols) print(assembler::format_symbols(*program));
    return kSuccess;
}

int run(const Console& console, int argc, char** argv) {
    Call call;
    CommandLine line(console, say("Assembles Iskra-8 assembly into an image, or disassembles one."),
                     "iskra-asm sierpinski.asm -o out.bin --listing\n"
                     "iskra-asm --disassemble out.bin");
    line.files(call.paths, say("Assembly files, laid out in this order; - for standard input"));
    line.path("-o,--output", call.output,
              say("The image, with its .dbg beside it (default: the first file's name with .bin)"));
    line.flag("--listing", call.listing, say("Also print each line with its address and bytes"));
    line.flag("--symbols", call.symbols, say("Also print the labels and constants"));
    line.path("--disassemble", call.image_to_disassemble, say("Print an image as assembly"));
    for (const char* other : {"--output", "--listing", "--symbols"}) {
        line.excludes("--disassemble", other);
    }
    line.check([&] { return check_inputs(call); });
    if (const std::optional<int> status = line.parse(argc, argv)) return *status;

    return call.paths.empty() ? disassemble(console, call.image_to_disassemble)
                              : assemble(console, call);
}

}  // namespace
}  // namespace iskra::cli

int main(int argc, char** argv) {
    return iskra::cli::run_command("iskra-asm", argc, argv, iskra::cli::run);
}
