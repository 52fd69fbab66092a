#include "assembler/vocabulary.hpp"

#include <initializer_list>
#include <string>

#include "tests/support/catch.hpp"

using iskra::assembler::kind_of_word;
using iskra::assembler::WordKind;

TEST_CASE("a word is of the kind that the assembler takes it for") {
    const auto check = [](WordKind kind, std::initializer_list<std::string> words) {
        for (const std::string& word : words) {
            CAPTURE(word);
            CHECK(kind_of_word(word) == kind);
        }
    };
    check(WordKind::Instruction, {"ADD", "ldi", "Trap", "LD", "LDR", "str", "HALT"});
    check(WordKind::Directive, {".byte", ".ORG", ".Endm", ".runnable", "DB", "db"});
    check(WordKind::Register, {"R0", "r3"});
    check(WordKind::Address, {"OUT", "IN", "SCREEN"});
    check(WordKind::Other, {"", ".", "byte", ".db", ".add", "JE", "R4", "R00", "out", "__mul"});
}
