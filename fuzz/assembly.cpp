// Fuzzes the assembler. Up to its first form feed the input is the main file. The rest is a second
// file, which is included under any name that ends in `.inc`; no real file is ever opened.
#include <algorithm>

#include "assembler/assembler.hpp"
#include "assembler/disassembler.hpp"
#include "assembler/listing.hpp"
#include "fuzz/checks.hpp"

using namespace iskra;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = fuzz::as_text(data, size);
    const std::size_t cut = std::min(text.find('\f'), text.size());
    const auto read_include = [&](const assembler::Include& include) -> Result<SourceFile> {
        const std::string& path = include.path;
        if (!path.ends_with(".inc")) return Failure{say("there is no file '{path}'", path)};
        return SourceFile(path, text.substr(cut));
    };

    Sources sources{SourceFile("main.asm", text.substr(0, cut))};
    Diagnostics diagnostics;
    const std::optional<Program> program =
        assembler::assemble_program(sources, diagnostics, read_include);
    fuzz::check_build(program, diagnostics, sources);
    if (!program) return 0;

    assert(
        is_valid_utf8(assembler::format_listing(*program) + assembler::format_symbols(*program)));
    Sources disassembly{SourceFile("back.asm", assembler::disassemble(program->image))};
    const std::optional<Program> again = assembler::assemble_program(disassembly, diagnostics);
    assert(again && again->image == program->image);
    return 0;
}
