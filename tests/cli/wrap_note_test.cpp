#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

const std::string kWrappingSum = "total = read() + read()\nprint(total)\n";
const std::string kNoteOnSum =
    "sum.py:2: note: Python would go another way here: 150 + 170 = 320 wrapped to 64 on line 1\n"
    "hint: declare `total: u16`, or write `& 255` if you mean it to wrap\n";

}  // namespace

TEST_CASE("every way of running gives the note and changes nothing else") {
    const std::string command =
        GENERATE(as<std::string>(), "iskra-emu --headless sum.py", "iskra-emu --headless sum.bin",
                 "iskra-emu --json -O0 sum.py", "ognivo --interpret sum.py");
    CAPTURE(command);
    const ScratchFolder folder;
    folder.write("sum.py", kWrappingSum);
    REQUIRE(shell(folder, "ognivo sum.py").status == 0);

    const Finished silent = shell(folder, command + " --input 150,170 --no-wrap-note");
    CHECK(silent.err.empty());
    for (const std::string& call : {command + " --input 150,170", "echo 150 170 | " + command}) {
        const Finished noted = shell(folder, call);
        CHECK(noted.err == kNoteOnSum);
        CHECK(noted.out == silent.out);
        CHECK(noted.status == 0);
    }
    CHECK(shell(folder, command + " --input 1,2").err.empty());
    CHECK_THAT(shell(folder, command + " --input 150,170 --lang=ru").err,
               contains("sum.py:2: note: здесь Python"));
}

TEST_CASE("the note follows the keys and the seed and the limits of the run") {
    const std::string command =
        GENERATE(as<std::string>(), "iskra-emu --headless p.py ", "ognivo --interpret p.py ");
    const ScratchFolder folder;
    const auto has_note = [&](const std::string& options) {
        return shell(folder, command + options).err.find("note:") != std::string::npos;
    };
    folder.write("p.py", "while True:\n    print(keys() * 8)\n    frame(1)\n");
    CHECK(has_note("--keys 1,1,32 --max-frames 3"));
    CHECK(!has_note("--keys 1,1,32 --max-frames 2"));
    CHECK(!has_note("--keys 1,1,32 --max-cycles 9"));

    folder.write("p.py", "print(random() + 128)\n");
    CHECK(!has_note("--seed 0"));
    CHECK(has_note("--seed 1000"));
}

TEST_CASE("the note comes after a fault and after the list of wraps") {
    const ScratchFolder folder;
    folder.write("p.py", "print(1 // (read() + 1))\n");
    const Finished trapped = shell(folder, "iskra-emu --headless p.py --input 255");
    CHECK(trapped.status == 1);
    CHECK(trapped.err.starts_with("p.py:1:"));
    CHECK_THAT(trapped.err, contains("\np.py:1: note: Python would go another way"));

    folder.write("sum.py", kWrappingSum);
    CHECK(shell(folder, "ognivo sum.py --interpret --wraps --input 150,170").err ==
          "sum.py:1: wrapped: 150 + 170 = 320 -> 64\n" + kNoteOnSum);
    folder.write("p.py", "n: u16 = 300\nb = n\n");
    CHECK(shell(folder, "ognivo p.py --interpret --wraps").err == "p.py:2: wrapped: 300 -> 44\n");
}

TEST_CASE("the note on an image goes by its debug file") {
    const ScratchFolder folder;
    const std::string run = "iskra-emu --headless sum.bin --input 150,170";
    folder.write("sum.py", kWrappingSum);
    CHECK_THAT(shell(folder, "ognivo --std=core sum.py && rm sum.py && " + run).err,
               contains("\nhint: write `& 255`"));

    const nlohmann::json debug = nlohmann::json::parse(contents_of(folder.path("sum.dbg")));
    nlohmann::json damaged = debug;
    damaged["sources"][0]["text"] = "this is (not Ognivo\n\n";
    nlohmann::json of_format_1 = debug;
    of_format_1["format"] = 1;
    of_format_1["variables"] = nlohmann::json::array();
    REQUIRE(of_format_1.erase("dialect") == 1);
    for (const nlohmann::json& without_meaning : {damaged, of_format_1}) {
        folder.write("sum.dbg", without_meaning.dump());
        const Finished finished = shell(folder, run);
        CHECK(finished.out == "64\n");
        CHECK(finished.err.empty());
    }
}

TEST_CASE("a long run is replayed for fewer steps than a short one") {
    const ScratchFolder folder;
    folder.write("p.py",
                 "x = read() + 100\nfor i in range(200):\n    for j in range(200):\n"
                 "        screen[0] = j\nprint(x)\nwhile True:\n    pass\n");
    const std::string run = "iskra-emu --headless p.py --input 200 --max-cycles ";
    CHECK_THAT(shell(folder, run + "20000000").err, contains("note:"));
    CHECK_THAT(shell(folder, run + "20000001").err, !contains("note:"));
}
