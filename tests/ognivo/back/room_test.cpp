// Bytes by line, and what is said of a program that does not fit.
#include <algorithm>
#include <numeric>

#include "ognivo/link/misfit.hpp"
#include "tests/ognivo/back/helpers.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

using link::LineBytes;

LineBytes bytes_at(const Compilation& compilation, int line, int file = 0) {
    const auto found =
        std::ranges::find(compilation.line_bytes, iskra::SourceLine{file, line}, &LineBytes::line);
    return found != compilation.line_bytes.end() ? *found : LineBytes{};
}

int sum_of_lines(const Compilation& compilation) {
    return std::accumulate(compilation.line_bytes.begin(), compilation.line_bytes.end(), 0,
                           [](int sum, const LineBytes& bytes) { return sum + bytes.total(); });
}

int sum_in_listing(const Compilation& compilation) {
    int sum = 0;
    for (const StageLine& line : view(compilation, Stage::Listing)) {
        const std::string& text = line.text;
        if (text.ends_with(" byte]") || text.ends_with(" bytes]") || text.ends_with(", shared]"))
            sum += std::stoi(text.substr(text.rfind('[') + 1));
    }
    return sum;
}

std::string with_offers(const std::string& source, const Options& options) {
    Compilation compilation = try_build(source, options);
    offer_savings(compilation);
    return messages_of(compilation);
}

int room_for(const std::string& source, const Options& options) {
    const Compilation compilation = try_build(source, options);
    return compilation.size + compilation.stack;
}

std::string indexing(int length) {
    return "a = [0] * " + std::to_string(length) + "\na[read()] = read()\nprint(a[read()])";
}

}  // namespace

TEST_CASE("the bytes of the lines add up to the size, fitting or not") {
    int misfits = 0;
    for (const std::string& path : iskra::test::files_in("programs/games", ".py")) {
        for (const Options& options : {kO0, kO1}) {
            const Compilation built = try_build(iskra::test::contents_of(path), options);
            CAPTURE(path);
            CHECK(sum_of_lines(built) == built.size);
            CHECK(sum_in_listing(built) == built.size);
            CHECK_THAT(format_stats(built), !contains("gaps"));
            misfits += built.program ? 0 : 1;
        }
    }
    CHECK(misfits > 0);
}

TEST_CASE("whatever outgrows memory gets the ordinary error, with its figures") {
    const auto repeated = [](const std::string& text, int times) {
        std::string all;
        for (int i = 0; i < times; ++i) all += text;
        return all;
    };
    const std::string use = "\na[read()][read()] += 1\nprint(a[4][249])";
    const std::vector<std::string> sources{
        "a = [[0] * 250 for i in range(5)]" + use,
        "a = [[0] * 250" + repeated(", [0] * 250", 4) + "]" + use,
        "a = [[7] * 250" + repeated(", [0] * 250", 4) + "]" + use,
        "a: list[list[u16]] = [[0] * 250" + repeated(", [999] * 250", 4) + "]" + use,
        "print('" + repeated("text", 200) + "')",
        "t = '" + repeated("ab", 100) + "' if read() else '" + repeated("cd", 100) + "'\nprint(t)",
        "while read():\n" + repeated(" print(read())\n", 160),
    };
    for (const std::string& source : sources) {
        for (const Level level : {Level::O0, Level::O1, Level::O2, Level::Os}) {
            const Compilation over = try_build(source, {.level = level});
            INFO(source.substr(0, 80) << "\n" << messages_of(over));
            CHECK(over.is_too_big);
            CHECK(over.size > iskra::kMemorySize);
            CHECK(sum_of_lines(over) == over.size);
            CHECK(sum_in_listing(over) == over.size);
        }
    }
}

TEST_CASE("a routine or a text counts for its one line, and is shared if it has more") {
    const std::string once = "x = read()\nplot(x, 1)\nprint('hello')\n";
    const Compilation alone = build(once, kO1);
    CHECK(bytes_at(alone, 1).data == 1);
    CHECK(bytes_at(alone, 2).routines == 20);
    CHECK(bytes_at(alone, 3).routines == 9);
    CHECK(bytes_at(alone, 3).data == 7);
    CHECK(bytes_at(alone, 0).total() == 0);

    const Compilation twice = build(once + "plot(1, x); print('hello')", kO1);
    CHECK(bytes_at(twice, 2).routines == 0);
    CHECK(bytes_at(twice, 3).data == 0);
    CHECK(bytes_at(twice, 0).routines == 29);
    CHECK(bytes_at(twice, 0).data == 7);
    CHECK_THAT(format_stats(twice), contains("20  routine __plot, shared by lines 2, 4\n") &&
                                        contains("text, shared by lines 3, 4\n"));

    const Compilation linked = build("def f(): ...\nplot(1, 2)\nf()", kO1, "f: JMP __plot");
    CHECK(bytes_at(linked, 1, 1).code == 2);
    CHECK_THAT(format_stats(linked), contains("__plot, shared by lines 2, helpers.asm:1\n"));
}

TEST_CASE("inlined code counts for its own line, and an inlined built-in for the caller's") {
    const Compilation built = build(
        "def twice(n):\n return n + n\nx = twice(read())\nplot(x, 1)\nplot(2, x)\nprint(x)", {});
    REQUIRE_THAT(outline(built), !contains("CALL"));
    CHECK(bytes_at(built, 2).code == 1);
    CHECK(bytes_at(built, 3).code == 2);
    CHECK(bytes_at(built, 4).code > 4);
    CHECK(bytes_at(built, 5).code > 4);
    CHECK(sum_of_lines(built) == built.size);
    CHECK(sum_in_listing(built) == built.size);
}

TEST_CASE("a function is not mistaken for the optimiser's routine of the same name") {
    const Compilation built = build(
        "def multiply(n):\n if n: multiply(n - 1)\n print(n)\nmultiply(read() * read())\n"
        "print(read() * read())\nprint(read() * read())",
        {.level = Level::Os});
    CHECK_THAT(format_stats(built), contains("function multiply\n") &&
                                        contains("routine multiply, shared by lines 4, 5, 6\n"));
}

TEST_CASE("a program that does not fit has a listing") {
    const Compilation over =
        try_build("a = [0] * 240\nplot(1, 2)\nb = [7] * 20\nprint(b[19])", kO1);
    CHECK_THAT(
        emitted(over, Stage::Listing),
        contains(
            "000  10 01            LDI R0, 1                  ; 2: plot(1, 2)  [26 bytes]\n") &&
            contains(" CALL __plot\n") && contains(" ST R0, [OUT]\n") &&
            contains(" LD R0, [0x10E]") &&
            contains("; what follows runs past the end of RAM\n                  v_a:\n"));
}

TEST_CASE("assembly that does not fit has figures too, in which the screen has no part") {
    const Compilation over =
        compile({{"a.asm", "HLT\n.space 200\n.space 50\n.org SCREEN\n.byte 1, 2"}}, {});
    CHECK_FALSE(over.is_too_big);
    CHECK(over.size == 251);
    CHECK(sum_of_lines(over) == 251);
    CHECK(bytes_at(over, 3).data == 50);
    CHECK_THAT(emitted(over, Stage::Listing), contains("F0  01 02 "));
}

TEST_CASE("the error stands at the costliest line, and lists the next") {
    const std::string source = "a = [0] * 100\nif read():\n  b = [0] * 150\n  plot(a[0], b[0])";
    CHECK_THAT(messages_of(try_build(source, kO1)),
               contains("main.py:3:3: error: the program does not fit") &&
                   contains("  line 3: b = [0] * 150\n        100  line 1: a = [0] * 100\n"));
}

TEST_CASE("an option is offered with the bytes that it really saves") {
    const auto saving = [](const std::string& source, const Options& from, const Options& to) {
        return " saves " + std::to_string(room_for(source, from) - room_for(source, to)) +
               " bytes, ";
    };
    const Options unchecked{.unchecked = true};
    const std::string near = indexing(222);
    REQUIRE(room_for(near, unchecked) <= iskra::kRamSize);
    CHECK_THAT(with_offers(near, {}), contains("--unchecked" + saving(near, {}, unchecked) +
                                               "and then the program fits") &&
                                          !contains("-Os"));
    CHECK_THAT(with_offers(near, kO0),
               contains("-O2" + saving(near, kO0, {}) + "which leaves " +
                        std::to_string(room_for(near, {}) - iskra::kRamSize) + " too many") &&
                   contains("-O2 --unchecked" + saving(near, kO0, unchecked) + "and then"));

    const std::string roomy = indexing(200);
    CHECK_THAT(with_offers(roomy, kO0), contains("-O2" + saving(roomy, kO0, {}) + "and then") &&
                                            !contains("-O2 --unchecked"));
}

TEST_CASE("an option that saves nothing is not offered, nor is any that was not tried") {
    CHECK_THAT(with_offers("a = [0] * 250\nprint(a[1])", {}), !contains("saves"));
    CHECK_THAT(with_offers(indexing(250), {.unchecked = true}), !contains("--unchecked"));
    CHECK_THAT(messages_of(try_build(indexing(222), kO0)),
               contains("does not fit") && !contains("--unchecked") && !contains("-O"));
}

TEST_CASE("the optimiser is tried at most twice") {
    for (const Level level : {Level::O0, Level::O1, Level::O2, Level::Os}) {
        int optimised = 0;
        const auto tried = link::try_alternatives({.level = level}, [&](const Options& options) {
            optimised += options.level >= Level::O2 ? 1 : 0;
            return link::Footprint{.size = 300};
        });
        CHECK_FALSE(tried.empty());
        CHECK(optimised <= 2);
    }
}

TEST_CASE("offers keep the warnings, and the interpreter is not offered for assembly routines") {
    Compilation over =
        try_build("def f(): ...\nread() == 1\n" + indexing(222) + "\nf()", kO1, "f: NOP\ng: RET");
    const std::size_t before = over.diagnostics.all().size();
    REQUIRE(before > 1);
    offer_savings(over);
    CHECK(over.diagnostics.all().size() == before);
    CHECK_THAT(messages_of(over), contains("--unchecked saves") && !contains("--interpret"));
}

}  // namespace ognivo::test
