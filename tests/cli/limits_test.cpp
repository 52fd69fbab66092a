// Each stated limit, just below and just above, with little memory to spare.
#include "common/limits.hpp"

#include <string>

#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

// AddressSanitizer reserves terabytes of addresses, so it cannot start under a cap.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool kCanCapMemory = false;
#elif defined(__has_feature)
constexpr bool kCanCapMemory = !__has_feature(address_sanitizer);
#else
constexpr bool kCanCapMemory = true;
#endif

Finished capped(const ScratchFolder& folder, const std::string& command) {
    return shell(folder, (kCanCapMemory ? "ulimit -v 524288; " : "") + command);
}

void check_accepted(const ScratchFolder& folder, const std::string& command) {
    const Finished run = capped(folder, command);
    CAPTURE(command, run.err);
    CHECK(run.status == 0);
}

void check_refused(const ScratchFolder& folder, const std::string& command, int status,
                   const std::string& message) {
    const Finished run = capped(folder, command);
    CAPTURE(command);
    CHECK(run.status == status);
    CHECK_THAT(run.err, contains(message));
}

std::string repeated(const std::string& text, std::size_t count) {
    std::string result;
    for (std::size_t i = 0; i < count; ++i) result += text;
    return result;
}

std::string filled_up(std::string text, std::size_t size) {
    text.resize(size, '\n');
    return text;
}

// `text_with(n)` is a source that has n of something. Every command that reads it must agree.
template <typename Maker>
void check_source_limit(const std::string& name, std::size_t limit, Maker text_with, int status,
                        const std::string& message) {
    const ScratchFolder folder;
    folder.write("a.toml", "[[case]]");
    const std::string builder = name.ends_with(".py") ? "ognivo " : "iskra-asm ";
    // All scratch folders stand side by side, so ".." lets a source include from another.
    const auto commands = {builder + name, "iskra-emu --headless " + name,
                           "iskra-test --allow-include .. a.toml " + name};
    folder.write(name, text_with(limit));
    for (const std::string& command : commands) check_accepted(folder, command);
    folder.write(name, text_with(limit + 1));
    for (const std::string& command : commands) check_refused(folder, command, status, message);
}

}  // namespace

TEST_CASE("a source may have 1 MiB") {
    const auto ognivo = [](std::size_t n) { return filled_up("print(1)", n); };
    const auto assembly = [](std::size_t n) { return filled_up("HLT", n); };
    check_source_limit("a.py", limits::kSourceBytes, ognivo, 2, "limit of 1 MiB");
    check_source_limit("a.asm", limits::kSourceBytes, assembly, 2, "limit of 1 MiB");
}

TEST_CASE("a cases file may have 1 MiB") {
    const ScratchFolder folder;
    folder.write("a.asm", "HLT");
    folder.write("a.toml", filled_up(repeated("[[case]]\n", 1000), limits::kSourceBytes));
    check_accepted(folder, "iskra-test a.toml");
    check_refused(folder, "echo >> a.toml; iskra-test a.toml", 2, "limit of 1 MiB");
}

TEST_CASE("a debug file may have 16 MiB") {
    const ScratchFolder folder;
    folder.write("a.asm", "TRAP");
    check_accepted(folder, "iskra-asm a.asm");
    folder.write("a.dbg", filled_up(contents_of(folder.path("a.dbg")), limits::kDebugFileBytes));
    check_refused(folder, "iskra-emu --headless a.bin", 1, "a.asm:1:1: error: trap");
    check_refused(folder, "echo >> a.dbg; iskra-emu --headless a.bin", 1, "limit of 16 MiB");

    folder.write("a.dbg", "[" + repeated("{},", limits::kDebugFileBytes / 3 - 2) + "{}]");
    check_refused(folder, "iskra-emu --headless a.bin", 1, "too many values");
}

TEST_CASE("brackets may nest 100 deep") {
    const auto nest = [](std::size_t n) { return repeated("(", n) + "0" + repeated(")", n); };
    const auto ognivo = [&](std::size_t n) { return "x = " + nest(n); };
    const auto assembly = [&](std::size_t n) { return "LDI R0, " + nest(n); };
    check_source_limit("a.py", 100, ognivo, 1, "100");
    check_source_limit("a.asm", 100, assembly, 1, "limit of 100");
}

TEST_CASE("blocks may nest 100 deep") {
    const auto ognivo = [](std::size_t n) {
        std::string text;
        for (std::size_t i = 0; i < n; ++i) text += std::string(i, ' ') + "if 1:\n";
        return text + std::string(n, ' ') + "pass";
    };
    const auto assembly = [](std::size_t n) {
        return repeated(".if 1\n", n) + "HLT\n" + repeated(".endif\n", n);
    };
    check_source_limit("a.py", 100, ognivo, 1, "100");
    check_source_limit("a.asm", 100, assembly, 1, "limit of 100");
}

TEST_CASE("macros and includes may nest 100 deep") {
    const auto macros = [](std::size_t n) {
        return fmt::format(".macro m n\n.if n\nm n - 1\n.endif\n.endm\nm {}\nHLT", n - 1);
    };
    check_source_limit("a.asm", 100, macros, 1, "limit of 100");

    const ScratchFolder library;
    library.write("1", "HLT");
    for (int n = 2; n <= 101; ++n) {
        library.write(std::to_string(n), fmt::format(".include \"{}\"", n - 1));
    }
    const auto includes = [&](std::size_t n) {
        return fmt::format(".include \"{}\"", library.path(std::to_string(n)));
    };
    check_source_limit("a.asm", 100, includes, 1, "limit of 100");
}

TEST_CASE("assembly may have 100000 statements") {
    const auto assembly = [](std::size_t n) { return repeated(".org 0\n", n - 1) + "HLT"; };
    check_source_limit("a.asm", 100'000, assembly, 1, "limit of 100,000");
}

TEST_CASE("a run may keep 16 MiB of output") {
    // Prints "255\n" 4 Mi times, and then perhaps one byte more.
    const std::string flood = "LDI R0, 255\nLDI R3, 4\nagain:\n" + repeated("ST R0, [OUT]\n", 16) +
                              "INC R1\nJNZ again\nINC R2\nJNZ again\nDEC R3\nJNZ again\n";
    const ScratchFolder folder;
    folder.write("a.toml", "[[case]]");
    folder.write("full.asm", flood + "HLT");
    folder.write("over.asm", flood + "ST R0, [CHAR]\nHLT");
    check_accepted(folder, "iskra-test a.toml full.asm --max-cycles 0");
    CHECK_THAT(capped(folder, "iskra-test a.toml over.asm --max-cycles 0").out,
               contains("output-limit: the program printed over 16 MiB"));
    check_accepted(folder, "iskra-emu --headless --json over.asm | grep -q output-limit");
}

TEST_CASE("the reports of a large class take little memory") {
    // Each check fails with a long output, so the reports are longer than the cap.
    const int programs = kCanCapMemory ? 30 : 1;
    const ScratchFolder folder;
    folder.write("a.toml", repeated("[[case]]\noutput = '" + repeated("x", 300) + "'\n", 1000));
    folder.write("a.asm", "LDI R0, 100\nl: ST R0, [DIGITS]\nINC R0\nJNZ l");
    const Finished run =
        shell(folder,
              fmt::format("{}iskra-test a.toml {}--json --junit /dev/stdout --csv r.csv |"
                          " grep -c -e '\"actual\"' -e '<failure'",
                          kCanCapMemory ? "ulimit -v 32000; " : "", repeated("a.asm ", programs)));
    CHECK(run.out == fmt::format("{}\n", 2 * 1000 * programs));
}

TEST_CASE("a stage does not repeat a long text in full") {
    const ScratchFolder folder;
    std::string separator = "x";
    for (int i = 0; i < 50'000; ++i) separator += "я";
    folder.write("a.py", "print(1, 2, 3, sep='" + separator + "')");
    const Finished run = shell(folder, "ognivo a.py --emit=ir");
    CHECK(run.out.size() < 1000);
    CHECK_THAT(run.out, contains("яя\"... (100001 bytes)\n"));
}
