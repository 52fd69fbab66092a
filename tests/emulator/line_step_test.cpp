// Stepping through code shaped as a compiler leaves it, with its debug information written out.
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

using Lines = std::vector<int>;

/// An instruction, and the source line that it is said to come from.
struct Compiled {
    std::string assembly;
    int line;
    bool starts_statement = true;
    int inlined_at = 0;  // The line whose call of `f` it was inlined into.
};

Program compiled(const std::vector<Compiled>& instructions) {
    std::string text;
    for (const Compiled& instruction : instructions) text += instruction.assembly + "\n";
    Program program = assembled(text);
    for (std::size_t i = 0; i < instructions.size(); ++i) {
        Placement& placement = program.debug.placements[i];
        placement.origin.line = instructions[i].line;
        placement.starts_statement = instructions[i].starts_statement;
        placement.function = instructions[i].inlined_at != 0 ? "f" : "";
        if (instructions[i].inlined_at != 0) {
            placement.inlined_calls = {{"", {0, instructions[i].inlined_at}}};
        }
    }
    return program;
}

Lines lines_after(Debugger& debugger, void (Debugger::*command)(), int times) {
    Lines lines(times);
    for (int& line : lines) line = line_after(debugger, command);
    return lines;
}

const char* const kRecursive = R"(LDI R0, 3
        CALL down
        HLT
down:   DEC R0
        JZ done
        CALL down
        INC R1
done:   RET
)";

// Lines 5 and 6 call f, whose body is lines 2 and 3. Neither has an instruction of its own.
Program inlined_twice() {
    return compiled({{"NOP", 4},
                     {"INC R0", 2, true, 5},
                     {"INC R1", 3, true, 5},
                     {"INC R0", 2, true, 6},
                     {"INC R1", 3, true, 6},
                     {"HLT", 7}});
}

}  // namespace

TEST_CASE("stepping over a recursive call stops at the same depth") {
    Debugger debugger(assembled(kRecursive));
    CHECK(lines_after(debugger, &Debugger::step_into, 4) == Lines{2, 4, 5, 6});
    CHECK(line_after(debugger, &Debugger::step_over) == 7);
    CHECK(debugger.call_stack().size() == 2);
    CHECK(debugger.machine().cpu.reg[1] == 1);
    CHECK(lines_after(debugger, &Debugger::step_back_line, 5) == Lines{6, 5, 4, 2, 1});
}

TEST_CASE("stepping out leaves one call at a time") {
    Debugger debugger(assembled(kRecursive));
    lines_after(debugger, &Debugger::step_into, 5);
    CHECK(debugger.call_stack().size() == 3);
    CHECK(lines_after(debugger, &Debugger::step_out, 2) == Lines{7, 3});
}

TEST_CASE("a breakpoint inside a call interrupts stepping over it") {
    Debugger debugger(assembled(kRecursive));
    debugger.set_breakpoints({at_line(8)});
    CHECK(lines_after(debugger, &Debugger::step_over, 2) == Lines{2, 8});
}

TEST_CASE("stepping passes through the library") {
    Debugger debugger(assembled("CALL __plot\nCALL __plot\nHLT"));
    CHECK(line_after(debugger, &Debugger::step_into) == 2);
    CHECK(lines_after(debugger, &Debugger::step_instruction, 2) == Lines{2, 2});
    CHECK(debugger.call_stack().size() == 1);
    CHECK(line_after(debugger, &Debugger::step_out) == 3);
}

TEST_CASE("the debugger starts at the first statement") {
    Debugger debugger(compiled({{"LDI R3, 8", 3, false}, {"NOP", 1}, {"HLT", 2}}));
    CHECK(debugger.current_line().line == 1);
    CHECK(debugger.cycle() == 1);
}

TEST_CASE("the debugger starts at cycle 0 if that is on an earlier line") {
    Debugger debugger(compiled({{"LDI R3, 8", 1, false}, {"NOP", 3}, {"HLT", 4}}));
    CHECK(debugger.current_line().line == 1);
    CHECK(debugger.cycle() == 0);
}

TEST_CASE("a line is one stop for each time round a loop") {
    Debugger debugger(compiled(
        {{"LDI R0, 2", 1}, {"l: INC R1", 2}, {"DEC R0", 2}, {"JNZ l", 2, false}, {"HLT", 3}}));
    CHECK(lines_after(debugger, &Debugger::step_over, 3) == Lines{2, 2, 3});
    CHECK(lines_after(debugger, &Debugger::step_back_line, 3) == Lines{2, 2, 1});
}

TEST_CASE("stepping off the end of a call passes over the next call on that line") {
    Debugger debugger(compiled(
        {{"CALL f", 3}, {"CALL f", 3, false}, {"HLT", 4}, {"f: NOP", 2}, {"RET", 2, false}}));
    CHECK(line_after(debugger, &Debugger::step_into) == 2);
    CHECK(line_after(debugger, &Debugger::step_over) == 4);
}

TEST_CASE("inlined calls are stepped over as real ones are") {
    Debugger debugger(inlined_twice());
    CHECK(lines_after(debugger, &Debugger::step_over, 3) == Lines{5, 6, 7});
    CHECK(lines_after(debugger, &Debugger::step_back_line, 3) == Lines{6, 5, 4});
}

TEST_CASE("inlined calls are stepped into and out of as real ones are") {
    Debugger debugger(inlined_twice());
    CHECK(lines_after(debugger, &Debugger::step_into, 3) == Lines{5, 2, 3});
    CHECK(debugger.call_stack() ==
          std::vector<CallFrame>{{"f", {0, 3}, 2, 0, true}, {"", {0, 5}, 2}});
    CHECK(lines_after(debugger, &Debugger::step_back_line, 2) == Lines{2, 5});
    line_after(debugger, &Debugger::step_into);
    CHECK(line_after(debugger, &Debugger::step_out) == 6);
}

TEST_CASE("breakpoints work on an inlined call and inside it") {
    Debugger debugger(inlined_twice());
    debugger.set_breakpoints({at_line(3), at_line(6)});
    CHECK(lines_after(debugger, &Debugger::run, 4) == Lines{3, 6, 3, 7});
}

TEST_CASE("a loop whose whole body is an inlined call stops each time round") {
    Debugger debugger(
        compiled({{"l: INC R0", 2, true, 5}, {"INC R1", 3, true, 5}, {"JMP l", 4, false}}));
    CHECK(lines_after(debugger, &Debugger::step_over, 2) == Lines{5, 5});
    CHECK(debugger.machine().cpu.reg[1] == 2);
}

TEST_CASE("a variable is followed from home to home") {
    Program program = compiled({{"LDI R0, 0xF3", 1},
                                {"MOV R1, R0", 2},
                                {"PUSH R1", 3},
                                {"LDI R1, 0", 3, false},
                                {"POP R1", 3, false},
                                {"HLT", 4}});
    const auto in_register = [](int from, int to, Byte number) {
        return Location{from, to, Location::Kind::Register, number, 0x10};
    };
    program.debug.variables = {plain_variable(
        "y", "", 0, {in_register(2, 3, 0), in_register(3, 5, 1), in_register(7, 8, 1)})};
    Debugger debugger(program);
    CHECK_FALSE(debugger.variables()[0].value.number());
    CHECK_FALSE(debugger.set_variable({0, 0, debugger.now().depth()}, 1));
    debugger.find_variable_writer({0, 0, debugger.now().depth()});
    CHECK(russian(debugger.message()) == "здесь переменная y удалена оптимизатором");

    debugger.set_watchpoints({VariableName{"y"}});
    CHECK(line_after(debugger, &Debugger::run) == 2);
    CHECK(english(debugger.message()) == "y is now 3");
    CHECK(russian(debugger.message()) == "теперь y = 3");
    CHECK(line_after(debugger, &Debugger::run) == 4);
    CHECK(debugger.variables()[0].value.number() == 3);

    debugger.find_variable_writer({0, 0, debugger.now().depth()});
    finish(debugger);
    CHECK(debugger.current_line().line == 1);

    debugger.seek(2);
    CHECK(debugger.set_variable({0, 0, debugger.now().depth()}, 5));
    CHECK(debugger.machine().cpu.reg[1] == 0xF5);
}
