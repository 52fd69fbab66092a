// The `iskra-asm` command.
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "assembler/assembler.hpp"
#include "assembler/disassembler.hpp"
#include "assembler/listing.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "cli/write_program.hpp"
#include "common/limits.hpp"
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
        return Failure{"name either assembly files, or one image after --disassemble"};
    }
    for (const std::string& path : call.paths) {
        if (extension_of(path) == ".py") {
            return Failure{fmt::format("'{}' is Ognivo, which the command 'ognivo' builds", path)};
        }
        if (extension_of(path) == ".bin") {
            return Failure{fmt::format("'{}' is an image; --disassemble shows its code", path)};
        }
    }
    return std::nullopt;
}

int disassemble(const Console& console, const std::string& path) {
    const Result<std::string> contents = disk().read(path, limits::kSourceBytes);
    if (!contents) return console.refuse(contents.failure());
    const Result<Image> image = parse_image(*contents);
    if (!image)
        return console.refuse(
            {fmt::format("'{}' is not an Iskra-8 image: {}", path, image.failure().message)});
    print(assembler::disassemble(*image));
    return kSuccess;
}

int assemble(const Console& console, const Call& call) {
    Sources sources;
    for (const std::string& path : call.paths) {
        Result<SourceFile> source = disk().read_source(path);
        if (!source) return console.refuse(source.failure());
        sources.push_back(std::move(*source));
    }
    const std::string output =
        call.output.empty() ? with_extension(call.paths[0], ".bin") : call.output;
    if (const auto refusal = check_program_path(output, call.paths))
        return console.refuse(*refusal);

    Diagnostics diagnostics;
    const std::optional<Program> program =
        assembler::assemble_program(sources, diagnostics, driver::includes_from(disk()));
    const std::optional<Failure> failure = program ? write_program(*program, output) : std::nullopt;
    report(diagnostics, sources);
    if (!program) return kBadProgram;
    if (failure) return console.refuse(*failure);
    if (program->debug.placements.empty()) console.note("the program is empty");

    if (call.listing) print(assembler::format_listing(*program));
    if (call.listing && call.symbols) print("\n");
    if (call.symbols) print(assembler::format_symbols(*program));
    return kSuccess;
}

int run(const Console& console, int argc, char** argv) {
    Call call;
    CommandLine line(console, "Assembles Iskra-8 assembly into an image, or disassembles one.",
                     "iskra-asm sierpinski.asm -o out.bin --listing\n"
                     "iskra-asm --disassemble out.bin");
    line.files("FILE", call.paths, "Assembly files, laid out in this order");
    line.path("-o,--output", call.output,
              "The image, with its .dbg beside it (default: the first file's name with .bin)");
    line.flag("--listing", call.listing, "Also print each line with its address and bytes");
    line.flag("--symbols", call.symbols, "Also print the labels and constants");
    line.path("--disassemble", call.image_to_disassemble, "Print an image as assembly");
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
