// Every first byte, against expectations written out here and not taken from common/isa.hpp.
#include <map>
#include <sstream>

#include <fmt/core.h>

#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

// R0 to R3 are 40 81 C3 0F, all three flags are set, and SP is E0. The instruction is at 10 and its
// second byte is 77. Every other byte of RAM holds its address inverted.
Machine prepared(Byte first) {
    Machine machine;
    for (int address = 0; address < 0xF0; ++address) machine.memory[address] = to_byte(~address);
    machine.cpu = {{0x40, 0x81, 0xC3, 0x0F}, 0x10, 0xE0, true, true, true};
    machine.memory[0x10] = first;
    machine.memory[0x11] = 0x77;
    return machine;
}

// What differs, in hexadecimal. PC is left out if it went on by one byte.
std::string difference(const Machine& before, const Machine& after) {
    std::string text;
    for (int i = 0; i < 4; ++i) {
        if (before.cpu.reg[i] != after.cpu.reg[i]) {
            text += fmt::format(",R{}={:02X}", i, after.cpu.reg[i]);
        }
    }
    for (int i = 0; i < 256; ++i) {
        if (before.memory[i] != after.memory[i]) {
            text += fmt::format(",[{:02X}]={:02X}", i, after.memory[i]);
        }
    }
    const Cpu& cpu = after.cpu;
    if (!cpu.z || !cpu.c || !cpu.n) {
        text += fmt::format(",{}{}{}", cpu.z ? 'Z' : '-', cpu.c ? 'C' : '-', cpu.n ? 'N' : '-');
    }
    if (cpu.sp != 0xE0) text += fmt::format(",SP={:02X}", cpu.sp);
    if (cpu.pc != 0x11) text += fmt::format(",PC={:02X}", cpu.pc);
    return text.empty() ? "nothing" : text.substr(1);
}

// A first byte and its outcome, in turn. A byte that is missing is illegal.
constexpr const char* kOutcomes = R"(
00 halted  01 nothing  02 trap
10 R0=77,PC=12    14 R1=77,PC=12    18 R2=77,PC=12    1C R3=77,PC=12
20 R0=88,PC=12    24 R1=88,PC=12    28 R2=88,PC=12    2C R3=88,PC=12
30 [77]=40,PC=12  34 [77]=81,PC=12  38 [77]=C3,PC=12  3C [77]=0F,PC=12

40 R0=BF  41 R0=7E  42 R0=3C  43 R0=F0    44 R1=BF  45 R1=7E  46 R1=3C  47 R1=F0
48 R2=BF  49 R2=7E  4A R2=3C  4B R2=F0    4C R3=BF  4D R3=7E  4E R3=3C  4F R3=F0

50 [40]=40  51 [81]=40  52 [C3]=40  53 [0F]=40    54 [40]=81  55 [81]=81  56 [C3]=81  57 [0F]=81
58 [40]=C3  59 [81]=C3  5A [C3]=C3  5B [0F]=C3    5C [40]=0F  5D [81]=0F  5E [C3]=0F  5F [0F]=0F

60 nothing  61 R0=81  62 R0=C3    63 R0=0F    64 R1=40  65 nothing  66 R1=C3  67 R1=0F
68 R2=40    69 R2=81  6A nothing  6B R2=0F    6C R3=40  6D R3=81    6E R3=C3  6F nothing

70 R0=80,--N  71 R0=C1,--N  72 R0=03,-C-  73 R0=4F,---
74 R1=C1,--N  75 R1=02,-C-  76 R1=44,-C-  77 R1=90,--N
78 R2=03,-C-  79 R2=44,-C-  7A R2=86,-CN  7B R2=D2,--N
7C R3=4F,---  7D R3=90,--N  7E R3=D2,--N  7F R3=1E,---

80 R0=00,Z--  81 R0=BF,-CN  82 R0=7D,-C-  83 R0=31,---
84 R1=41,---  85 R1=00,Z--  86 R1=BE,-CN  87 R1=72,---
88 R2=83,--N  89 R2=42,---  8A R2=00,Z--  8B R2=B4,--N
8C R3=CF,-CN  8D R3=8E,-CN  8E R3=4C,-C-  8F R3=00,Z--

90 ---        91 R0=00,Z--  92 ---        93 R0=00,Z--
94 R1=00,Z--  95 --N        96 --N        97 R1=01,---
98 R2=40,---  99 R2=81,--N  9A --N        9B R2=03,---
9C R3=00,Z--  9D R3=01,---  9E R3=03,---  9F ---

A0 ---        A1 R0=C1,--N  A2 R0=C3,--N  A3 R0=4F,---
A4 R1=C1,--N  A5 --N        A6 R1=C3,--N  A7 R1=8F,--N
A8 --N        A9 --N        AA --N        AB R2=CF,--N
AC R3=4F,---  AD R3=8F,--N  AE R3=CF,--N  AF ---

B0 R0=00,Z--  B1 R0=C1,--N  B2 R0=83,--N  B3 R0=4F,---
B4 R1=C1,--N  B5 R1=00,Z--  B6 R1=42,---  B7 R1=8E,--N
B8 R2=83,--N  B9 R2=42,---  BA R2=00,Z--  BB R2=CC,--N
BC R3=4F,---  BD R3=8E,--N  BE R3=CC,--N  BF R3=00,Z--

C0 Z--  C1 -CN  C2 -C-  C3 ---    C4 ---  C5 Z--  C6 -CN  C7 ---
C8 --N  C9 ---  CA Z--  CB --N    CC -CN  CD -CN  CE -C-  CF Z--

D0 R0=80,--N  D1 R0=20,---  D2 R0=41,---  D3 R0=3F,---
D4 R1=02,-C-  D5 R1=40,-C-  D6 R1=82,--N  D7 R1=80,--N
D8 R2=86,-CN  D9 R2=61,-C-  DA R2=C4,--N  DB R2=C2,--N
DC R3=1E,---  DD R3=07,-C-  DE R3=10,---  DF R3=0E,---

E0 PC=77  E1 PC=77  E2 PC=12  E3 PC=77

F0 [DF]=40,SP=DF  F1 R0=1F,SP=E1  F2 [DF]=12,SP=DF,PC=77  F3 SP=E1,PC=1F
F4 [DF]=81,SP=DF  F5 R1=1F,SP=E1
F8 [DF]=C3,SP=DF  F9 R2=1F,SP=E1
FC [DF]=0F,SP=DF  FD R3=1F,SP=E1
)";

// Checks that the next instruction faults, and changes nothing.
void check_fault(Machine machine, Status fault) {
    const Machine before = machine;
    CHECK(step_alone(machine) == fault);
    CHECK(machine == before);
}

}  // namespace

TEST_CASE("every first byte does what the table of instructions says") {
    std::map<int, std::string> expected;
    std::istringstream words(kOutcomes);
    for (int first = 0; words >> std::hex >> first;) words >> expected[first];
    REQUIRE(expected.size() == 189);

    for (int first = 0; first < 256; ++first) {
        CAPTURE(first);
        const Machine before = prepared(to_byte(first));
        Machine after = before;
        const Status status = step_alone(after);
        const std::string outcome =
            status == Status::Running ? difference(before, after) : std::string(name_of(status));
        CHECK(outcome == (expected.contains(first) ? expected[first] : "illegal-instruction"));
        CHECK(after.cycles == (is_fault(status) ? 0 : 1));
        if (status != Status::Running) CHECK(difference(before, after) == "PC=10");
    }
}

TEST_CASE("each jump looks at its own flag only") {
    for (int flags = 0; flags < 8; ++flags) {
        const bool z = (flags & 1) != 0;
        const bool c = (flags & 2) != 0;
        const std::map<Byte, bool> jumps{{0xE0, true}, {0xE1, z}, {0xE2, !z}, {0xE3, c}};
        for (const auto& [first, is_taken] : jumps) {
            Machine machine(image_of({first, 0x30}));
            machine.cpu = {.z = z, .c = c, .n = (flags & 4) != 0};
            Cpu expected = machine.cpu;
            expected.pc = is_taken ? 0x30 : 2;
            step_alone(machine);
            CHECK(machine.cpu == expected);
        }
    }
}

TEST_CASE("reset clears all but SP and loads RAM and the screen") {
    Image image = image_of({0x01, 0x01});
    image.bytes[0xF7] = 0x81;
    const Machine machine(image);
    CHECK(machine.cpu == Cpu{{0, 0, 0, 0}, 0, 0xF0, false, false, false});
    CHECK(machine.screen() == Screen{0, 0, 0, 0, 0, 0, 0, 0x81});
    CHECK(machine.floor == 2);
    CHECK(machine.memory[0xF8] == 0);
}

TEST_CASE("an instruction must lie wholly in RAM") {
    Machine machine;
    machine.cpu.pc = 0xEF;
    machine.memory[0xEF] = 0x10;  // LDI
    check_fault(machine, Status::PcOutOfRam);
    machine.memory[0xEF] = 0x03;
    check_fault(machine, Status::IllegalInstruction);
    machine.memory[0xEF] = 0x01;  // NOP
    CHECK(step_alone(machine) == Status::Running);
    machine.memory[0xF0] = 0x03;
    for (int pc = 0xF0; pc < 256; ++pc) {
        machine.cpu.pc = to_byte(pc);
        check_fault(machine, Status::PcOutOfRam);
    }
}

TEST_CASE("the stack stays between its floor and the screen") {
    for (const Byte first : {Byte{0xF0}, Byte{0xF2}}) {  // PUSH, CALL
        Machine machine(image_of({first, 0x00}));
        machine.cpu.sp = 2;
        check_fault(machine, Status::StackOverflow);
        machine.cpu.sp = 3;
        CHECK(step_alone(machine) == Status::Running);
    }
    check_fault(Machine(image_of({0xF1})), Status::StackUnderflow);
    check_fault(Machine(image_of({0xF3})), Status::StackUnderflow);
}

TEST_CASE("a read with no input faults and can be resumed") {
    check_fault(Machine(image_of({0x20, 0xFE})), Status::InputExhausted);

    Machine machine(assembled("LDI R1, IN\nLD R0, [R1]\nHLT").image);
    RunSettings settings;
    Devices devices(settings);
    CHECK(run(machine, devices) == Status::InputExhausted);
    settings.input.push_back(9);
    CHECK(run(machine, devices) == Status::Halted);
    CHECK(machine.cpu.reg[0] == 9);
    CHECK(machine.cycles == 3);
}

TEST_CASE("the next fetch sees rewritten code") {
    const Program program = assembled("LDI R0, 0xD6\nST R0, [next]\nnext: TRAP\nHLT");
    const RunResult result = run_image(program.image);
    CHECK(result.status == Status::Halted);
    CHECK(result.machine.cpu.reg[1] == 1);  // D6 is INC R1.
}

TEST_CASE("a program may use its last allowed cycle to halt") {
    const Image image = image_of({0x01, 0x01, 0x00});
    CHECK(run_image(image, {.max_cycles = 3}).status == Status::Halted);
    CHECK(run_image(image, {.max_cycles = 0}).status == Status::Halted);
    const RunResult cut = run_image(image, {.max_cycles = 2});
    CHECK(cut.status == Status::CycleLimit);
    CHECK(cut.cycles == 2);
}
