#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

const std::string kEcho = "l: LD R0, [IN]\nST R0, [OUT]\nOR R0, R0\nJNZ l\nHLT\n";
const std::string kAnimation = "LDI R1, 30\nl: INC R0\nST R0, [SCREEN]\nST R1, [FRAME]\nJMP l\n";

/// Runs the assembly program `text`, saved as p.asm.
Finished emulate(const std::string& text, const std::string& options = "") {
    const ScratchFolder folder;
    folder.write("p.asm", text);
    return shell(folder, "iskra-emu --headless p.asm " + options);
}

}  // namespace

TEST_CASE("iskra-emu runs Sierpinski in the course's cycles") {
    const auto [level, cycles] = GENERATE(table<std::string, int>({{"-O0", 3210}, {"-O1", 1744}}));
    const ScratchFolder folder;
    const std::string source = shell_word(project_path("programs/sierpinski.py"));
    const Finished from_image =
        shell(folder, "ognivo " + level + " " + source +
                          " -o out.bin && iskra-emu --headless --json out.bin");
    CHECK(nlohmann::json::parse(from_image.out)["cycles"] == cycles);
    CHECK(shell(folder, "iskra-emu --headless --json " + level + " " + source).out ==
          from_image.out);
    CHECK(shell(folder, "iskra-emu --headless --screen out.bin").out ==
          "########\n#.#.#.#.\n##..##..\n#...#...\n####....\n#.#.....\n##......\n#.......\n");
}

TEST_CASE("iskra-emu takes input from the option or else from standard input") {
    const ScratchFolder folder;
    folder.write("p.asm", kEcho);
    CHECK(shell(folder, "echo 9 | iskra-emu --headless p.asm --input '010, 2 0'").out ==
          "10\n2\n0\n");
    CHECK(shell(folder, "printf '7,8\\r\\n0 unread' | iskra-emu --headless p.asm").out ==
          "7\n8\n0\n");

    const Finished short_of_input = shell(folder, "echo 1 | iskra-emu --headless p.asm");
    CHECK(short_of_input.status == 1);
    CHECK_THAT(short_of_input.err,
               contains("p.asm:1:1: error: input-exhausted: there is no input number 2"));
    const Finished bad = shell(folder, "echo 1 256 | iskra-emu --headless p.asm");
    CHECK(bad.status == 2);
    CHECK(bad.out == "1\n");
    CHECK_THAT(bad.err, contains("256"));
}

TEST_CASE("iskra-emu passes keys and the seed on and stops at the frame limit") {
    const Finished keys = emulate("l: LD R0, [KEYS]\nST R0, [DIGITS]\nST R0, [FRAME]\nJMP l",
                                  "--keys 1,8 --max-frames 3");
    CHECK(keys.status == 0);
    CHECK(keys.out == "180");
    CHECK(emulate("LD R0, [RANDOM]\nST R0, [OUT]").out == "60\n");
    CHECK(emulate("LD R0, [RANDOM]\nST R0, [OUT]", "--seed 1000").out == "159\n");
}

TEST_CASE("iskra-emu names the line of an endless loop") {
    const Finished endless = emulate("NOP\n  l: JMP l");
    CHECK(endless.status == 1);
    CHECK_THAT(endless.err,
               contains("p.asm:2:3: error: cycle-limit: still running after 100000000"));
    CHECK_THAT(endless.err, !contains("KEYS"));
    CHECK_THAT(emulate("l: LD R0, [KEYS]\nJMP l", "--max-cycles 1000").err,
               contains("polling KEYS without a frame"));
}

TEST_CASE("iskra-emu reports a failed check with its cause and line at every level") {
    const std::string level = GENERATE("-O0", "-O1", "-O2", "-Os");
    const ScratchFolder folder;
    folder.write("p.py", "a = [1, 2]\nn = read()\nprint(8 // n)\nprint(a[n])\nassert n > 1\n");
    const std::string command = "iskra-emu --headless p.py " + level + " --input ";
    CHECK_THAT(shell(folder, command + "0").err,
               contains("p.py:3:1: error: trap: division by zero"));
    CHECK_THAT(shell(folder, command + "2").err,
               contains("p.py:4:1: error: trap: index out of range"));
    CHECK_THAT(shell(folder, command + "1").err,
               contains("p.py:5:1: error: trap: assertion failed"));

    folder.write("p.py", "def f(n):\n    return f(n + 1) ^ f(n)\n\nprint(f(read()))\n");
    CHECK_THAT(shell(folder, command + "0").err, contains("p.py:2:5: error: stack-overflow"));
}

TEST_CASE("iskra-emu prints the final state as JSON") {
    const Finished finished =
        emulate("DEC R2\nST R2, [CHAR]\nST R2, [SCREEN]\nTRAP", "--json --screen");
    CHECK(finished.status == 1);
    nlohmann::json state = nlohmann::json::parse(finished.out);
    std::vector<int> memory{0xDB, 0x38, 0xFD, 0x38, 0xF0, 0x02};
    memory.resize(256);
    memory[0xF0] = 255;
    CHECK(state["memory"] == memory);
    state.erase("memory");
    CHECK(state == nlohmann::json::parse(R"({"status": "trap", "cycles": 3, "output": "\uFFFD",
        "screen": ["########", "........", "........", "........",
                   "........", "........", "........", "........"],
        "registers": [0, 0, 255, 0], "pc": 5, "sp": 240, "flags": {"z": false, "c": true, "n": true},
        "diagnostics": []})"));
}

TEST_CASE("iskra-emu puts errors and warnings into its JSON") {
    const Finished broken = emulate("top: NOP\n  top: HLT", "--json");
    CHECK(broken.status == 1);
    CHECK_THAT(broken.err, contains("p.asm:2:3: error: "));
    nlohmann::json report = nlohmann::json::parse(broken.out);
    nlohmann::json& error = report["diagnostics"][0];
    for (nlohmann::json* text : {&error["message"], &error["notes"][0]["message"]}) {
        CHECK_THAT(broken.err, contains(": " + text->get<std::string>() + "\n"));
        *text = "";
    }
    CHECK(report == nlohmann::json::parse(R"({"status": "build-error", "diagnostics": [
        {"severity": "error", "file": "p.asm", "line": 2, "column": 3, "message": "", "hint": "",
         "notes": [{"file": "p.asm", "line": 1, "column": 1, "message": ""}]}]})"));

    report = nlohmann::json::parse(emulate("\xFF\xFE", "--json").out);
    CHECK(report["diagnostics"][0]["line"].is_null());
    CHECK_THAT(report["diagnostics"][0]["hint"].get<std::string>(), contains("UTF-8"));

    const ScratchFolder folder;
    folder.write("\xFF.py", "if random() < 100: x = 1\nprint(x)");
    report = nlohmann::json::parse(shell(folder, "iskra-emu --json ./*.py").out);
    CHECK(report["status"] == "halted");
    CHECK(report["diagnostics"][0]["severity"] == "warning");
    CHECK(report["diagnostics"][0]["file"] == "./\uFFFD.py");
}

TEST_CASE("iskra-emu limits output only where it keeps it") {
    const std::string flood = "LDI R0, 100\nl: ST R0, [OUT]\nST R0, [OUT]\nST R0, [OUT]\nJMP l";
    CHECK(emulate(flood, "--max-cycles 6000001 | wc -c").out == "18000000\n");
    const Finished kept = emulate(flood, "--json | cut -c 1-24");
    CHECK(kept.out == "{\"status\":\"output-limit\"\n");
    CHECK_THAT(kept.err, contains("16 MiB"));
}

TEST_CASE("iskra-emu prints output as it happens and stops when nobody reads it") {
    CHECK(emulate("l: ST R0, [OUT]\nJMP l", "--max-cycles 0 | head -n 1").out == "0\n");
    CHECK(emulate("l: ST R0, [OUT]\nJMP l", "--max-cycles 0 >/dev/full").status == 2);

    const ScratchFolder folder;
    folder.write("p.asm", "ST R0, [OUT]\nl: JMP l");
    CHECK(shell(folder,
                "mkfifo out; iskra-emu --headless --max-cycles 0 p.asm >out &\n"
                "timeout 60 head -n 1 out; kill $!")
              .out == "0\n");
}

TEST_CASE("iskra-emu traces each instruction") {
    const Finished traced = emulate("LDI R1, 255\nINC R1\nHLT", "--trace");
    CHECK(traced.out.empty());
    CHECK(
        traced.err ==
        "      1  00: 14 FF  LDI R1, 255            R0=00 R1=FF R2=00 R3=00 SP=F0 ---  p.asm:1\n"
        "      2  02: D6     INC R1                 R0=00 R1=00 R2=00 R3=00 SP=F0 ZC-  p.asm:2\n"
        "      3  03: 00     HLT                    R0=00 R1=00 R2=00 R3=00 SP=F0 ZC-  p.asm:3\n");
}

TEST_CASE("iskra-emu profiles each line") {
    CHECK(emulate("LDI R0, 4\nl: DEC R0\nJNZ l\nHLT\n.byte 1", "--profile").out ==
          "    cycles   share  bytes  where\n"
          "         1   10.0%      2  p.asm:1  LDI R0, 4\n"
          "         4   40.0%      1  p.asm:2  l: DEC R0\n"
          "         4   40.0%      2  p.asm:3  JNZ l\n"
          "         1   10.0%      1  p.asm:4  HLT\n"
          "         0    0.0%      1           (data)\n"
          "        10  100.0%      7  total\n");
}

TEST_CASE("iskra-emu saves pictures that another program can read") {
    const ScratchFolder folder;
    folder.write("p.asm", kAnimation);
    REQUIRE(
        shell(folder, "iskra-emu --headless p.asm --max-frames 3 --png s.png --gif s.gif").status ==
        0);
    // The last four lamps of the top row, as bits, at their centres.
    const std::string lamps =
        "%[fx:p{144,16}.r>0.5]%[fx:p{176,16}.r>0.5]%[fx:p{208,16}.r>0.5]%[fx:p{240,16}.r>0.5]";
    CHECK(shell(folder, "convert s.png -format '%wx%h " + lamps + "' info:").out == "256x256 0011");
    CHECK(shell(folder, "convert s.gif -coalesce -format '%T:" + lamps + " ' info:").out ==
          "50:0001 50:0010 50:0011 ");
}

TEST_CASE("a GIF that another program reads takes as long as the run") {
    const ScratchFolder folder;
    folder.write("quick.py", "for n in range(120):\n    screen[0] = n\n    frame(1)");
    folder.write("still.py", "for n in range(240): frame(240)");
    const auto total_time = [&](const std::string& program) {
        return shell(folder, "iskra-emu --gif s.gif " + program +
                                 " && convert s.gif -format '%T\\n' info: |"
                                 " awk '{ total += $1 < 2 ? 10 : $1 } END { print total }'")
            .out;
    };
    CHECK(total_time("quick.py") == "200\n");
    CHECK(total_time("still.py") == "96000\n");
}

TEST_CASE("iskra-emu overwrites no input with a picture") {
    const ScratchFolder folder;
    folder.write("p.asm", ".include \"part.inc\"");
    folder.write("part.inc", "HLT");
    REQUIRE(shell(folder, "iskra-asm p.asm").status == 0);
    for (const std::string call :
         {"p.asm --png p.asm", "p.asm --gif part.inc", "p.bin --png p.bin", "p.bin --png p.dbg",
          "p.bin --png x --gif ./x", "p.bin --gif no/x"}) {
        CAPTURE(call);
        CHECK(shell(folder, "iskra-emu --headless " + call).status == 2);
    }
    const Finished intact = shell(folder, "iskra-emu --headless p.bin && cat part.inc");
    CHECK(intact.out + intact.err == "HLT");
}

TEST_CASE("iskra-emu runs an image whose debug file is damaged after one note") {
    const ScratchFolder folder;
    folder.write("p.asm", "NOP\nRET");
    const Finished finished =
        shell(folder, "iskra-asm p.asm && echo '{' >p.dbg && iskra-emu --headless --profile p.bin");
    CHECK(finished.status == 1);
    CHECK_THAT(finished.err, contains("note:"));
    CHECK_THAT(finished.err,
               contains("p.bin: error: stack-underflow: the stack is empty (at address 0x01)"));
    CHECK_THAT(finished.out, contains("0x00   NOP"));
}

TEST_CASE("iskra-emu tells a bad call from a bad program") {
    const ScratchFolder folder;
    folder.write("p.asm", "HLT");
    folder.write("short.bin", "abc");
    for (const std::string call : {"--headless", "--headless missing.bin", "--headless short.bin",
                                   "--headless p.asm --input 256", "--headless p.asm --seed -1",
                                   "--headless p.asm --bogus", "p.asm --max-frames 1"}) {
        CAPTURE(call);
        const Finished finished = shell(folder, "iskra-emu " + call);
        CHECK(finished.status == 2);
        CHECK_FALSE(finished.err.empty());
    }
    CHECK(emulate("JMP nowhere").status == 1);
}

TEST_CASE("iskra-emu suggests --headless where it cannot open a window") {
    const ScratchFolder folder;
    folder.write("p.asm", "HLT");
    const Finished finished =
        shell(folder,
              "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u XDG_RUNTIME_DIR "
              "XDG_CONFIG_HOME=$PWD timeout 60 iskra-emu p.asm");
    CHECK(finished.status == 2);
    CHECK_THAT(finished.err, contains("--headless"));
}
