// Adding a case means adding a source file, and running once with ISKRA_UPDATE_GOLDEN=1.
#include "assembler/disassembler.hpp"
#include "assembler/listing.hpp"
#include "tests/assembler/assemble.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;

TEST_CASE("rejected programs explain themselves in both languages") {
    const std::vector<std::string> paths = files_in("tests/assembler/diagnostics", ".asm");
    REQUIRE(!paths.empty());
    for (const std::string& path : paths) {
        CAPTURE(path);
        const std::string errors = errors_of(contents_of(path));
        CHECK(errors == golden(with_extension(path, ".err"), errors));
        const std::string in_russian = errors_of(contents_of(path), {}, Language::Russian);
        CHECK(in_russian == golden(with_extension(path, ".ru.err"), in_russian));
    }
}

TEST_CASE("a program is shown as a listing and as symbols and as disassembly") {
    const std::string path = project_path("tests/assembler/listings/tour.asm");
    const Program program = program_of(contents_of(path));
    const std::string listing = assembler::format_listing(program);
    const std::string symbols = assembler::format_symbols(program);
    const std::string disassembly = assembler::disassemble(program.image);
    CHECK(listing == golden(with_extension(path, ".listing"), listing));
    CHECK(symbols == golden(with_extension(path, ".symbols"), symbols));
    CHECK(disassembly == golden(with_extension(path, ".disassembly"), disassembly));
}
