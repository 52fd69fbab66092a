#include "assembler/disassembler.hpp"

#include <random>

#include "tests/assembler/assemble.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::assembler;

TEST_CASE("random images assemble back to the same bytes") {
    std::mt19937 random(1);
    int with_directive = 0;
    for (int round = 0; round < 500; ++round) {
        Image image;
        const unsigned floor = round <= kRamSize ? round : random() % (kRamSize + 1);
        image.bytes[Image::kFloorAddress] = to_byte(floor);
        for (unsigned address = 0; address < floor; ++address) {
            // Jumps, calls, the stack, addresses within the program and zeros make the survey and
            // the walk work. Odd rounds have few illegal bytes, so that they get far.
            const std::array choices{random(),
                                     random(),
                                     0xE1 + random() % 3,
                                     0xF0 + random() % 4,
                                     random() % floor,
                                     round % 4 / 2 * random()};
            Byte byte = to_byte(choices[random() % choices.size()]);
            while (round % 2 == 1 && !decode(byte)) byte = to_byte(random());
            image.bytes[address] = byte;
        }
        if (round % 3 == 0) image.bytes[kScreen + random() % kScreenSize] = to_byte(random());
        const std::string text = disassemble(image);
        CAPTURE(text);
        REQUIRE(program_of(text).image == image);
        if (text.find(".runnable") != std::string::npos) ++with_directive;
    }
    CHECK(with_directive > 100);
}

TEST_CASE("the example programs assemble back to the same bytes") {
    const std::vector<std::string> paths = files_in("programs", ".asm");
    REQUIRE(paths.size() >= 12);
    for (const std::string& path : paths) {
        CAPTURE(path);
        const Image image = program_of(contents_of(path)).image;
        CHECK(program_of(disassemble(image)).image == image);
        CHECK_THAT(disassemble(image), !contains(".runnable"));
    }
}

TEST_CASE("data that runs is disassembled with its directive") {
    for (const std::string text :
         {"NOP\n.runnable\n.byte 7", "LDI R0, 6\nPUSH R0\nRET\n.runnable\n.space 9",
          "CALL f\nNOP\nHLT\nf: NOP\n.runnable"}) {
        const Image image = program_of(text).image;
        CAPTURE(text);
        CHECK_THAT(disassemble(image), contains(".runnable"));
        CHECK(program_of(disassemble(image)).image == image);
    }
}

TEST_CASE("one instruction is shown with names for its address") {
    const Program program =
        program_of("K = 0\nloop: JNZ loop\nLDI R1, 0\nST R1, [0xFF]\nLD R2, [0xF3]\nJMP 1\nDB 7");
    const auto text_at = [&](int address) {
        return disassemble_at(program.image.bytes, address, program.debug.symbols).text;
    };
    CHECK(text_at(0) == "JNZ loop");
    CHECK(text_at(2) == "LDI R1, 0");
    CHECK(text_at(4) == "ST R1, [OUT]");
    CHECK(text_at(6) == "LD R2, [SCREEN + 3]");
    CHECK(text_at(8) == "JMP 0x01");
    CHECK(text_at(10) == ".byte 0x07");
    CHECK(disassemble_at(program.image.bytes, 0).size == 2);

    Image jumps;
    jumps.bytes.fill(0xE0);
    CHECK(disassemble_at(jumps.bytes, 255).text == ".byte 0xE0");
}

TEST_CASE("bytes above the floor are shown with a remark") {
    Image image;
    image.bytes[0] = 0x01;
    CHECK_THAT(disassemble(image), contains("above its stack floor") && contains("NOP"));
}
