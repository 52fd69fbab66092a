// The debugger on assembly. Stepping through compiled code is in line_step_test.cpp.
#include "common/trap_cause.hpp"
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

const char* const kCountsDown = R"(LDI R0, 3
loop:   ST R0, [count]
        ST R0, [OUT]
        DEC R0
        JNZ loop
        HLT
count:  .byte 0
table:  .byte 1, 2
        .byte 3
)";

const char* const kEchoesKeys = "l: LD R0, [KEYS]\nST R0, [OUT]\nST R0, [FRAME]\nJMP l";

Event run_to_stop(Debugger& debugger) {
    debugger.run();
    return finish(debugger);
}

Event run_back_to_stop(Debugger& debugger) {
    debugger.run_back();
    return finish(debugger);
}

}  // namespace

TEST_CASE("the line map does not assume that code starts at address 0") {
    Debugger debugger(assembled("JMP start\n.org 64\nstart: LDI R0, 5"));
    CHECK(debugger.current_line().line == 1);
    CHECK(line_after(debugger, &Debugger::step_instruction) == 3);
}

TEST_CASE("stepping back over a jump and every device restores all and repeats") {
    Debugger debugger(assembled("JMP a\nNOP\na: LD R0, [IN]\nST R0, [OUT]\nLD R1, [RANDOM]\n"
                                "ST R1, [SCREEN]\nLD R2, [RANDOM]\nHLT"),
                      {.input = {4}});
    const auto state = [&] {
        return std::tuple(debugger.machine(), debugger.devices(), std::string(debugger.output()),
                          debugger.status());
    };
    std::vector states{state()};
    while (debugger.status() == Status::Running) {
        line_after(debugger, &Debugger::step_instruction);
        states.push_back(state());
    }
    REQUIRE(states.size() == 8);
    for (int i = 6; i >= 0; --i) {
        debugger.step_back_instruction();
        CHECK((state() == states[i]));
    }
    CHECK(run_to_stop(debugger) == Event::Ended);
    CHECK((state() == states.back()));
}

TEST_CASE("the debugger asks for input and reset forgets only what was typed") {
    Debugger debugger(assembled("l: LD R0, [IN]\nST R0, [OUT]\nJMP l"), {.input = {1}});
    for (int round = 0; round < 2; ++round) {
        CHECK(run_to_stop(debugger) == Event::NeedsInput);
        CHECK(debugger.needs_input());
        CHECK(debugger.output() == "1\n");
        debugger.provide_input(5);
        debugger.provide_input(6);
        CHECK(finish(debugger) == Event::NeedsInput);
        CHECK(debugger.output() == "1\n5\n6\n");
        debugger.reset();
    }
}

TEST_CASE("forgetting the future lets a read be answered anew") {
    Debugger debugger(assembled("LD R0, [IN]\nHLT"));
    debugger.provide_input(5);
    run_to_stop(debugger);
    debugger.seek(0);
    debugger.forget_future();
    CHECK(run_to_stop(debugger) == Event::NeedsInput);
}

TEST_CASE("a step that never ends takes only the slices that it is given") {
    Debugger debugger(assembled("CALL l\nHLT\nl: JMP l"));
    debugger.step_over();
    CHECK(debugger.advance(1000) == Event::SliceUsed);
    CHECK(debugger.cycle() == 1000);
    debugger.pause();
    CHECK_FALSE(debugger.is_running());
}

TEST_CASE("breakpoints stop in both directions") {
    Debugger debugger(assembled(kCountsDown));
    debugger.set_breakpoints({GENERATE(at_line(4), Breakpoint{Byte{6}})});
    for (const int count : {3, 2, 1}) {
        CHECK(run_to_stop(debugger) == Event::Breakpoint);
        CHECK(debugger.machine().cpu.reg[0] == count);
    }
    CHECK(run_to_stop(debugger) == Event::Ended);
    for (const int count : {1, 2, 3}) {
        CHECK(run_back_to_stop(debugger) == Event::Breakpoint);
        CHECK(debugger.machine().cpu.reg[0] == count);
    }
    CHECK(run_back_to_stop(debugger) == Event::Start);
    CHECK(debugger.cycle() == 0);
}

TEST_CASE("running back finds a breakpoint many stretches of history ago") {
    Debugger debugger(assembled("NOP\nNOP\nl: JMP l"));
    debugger.run();
    debugger.advance(5 * BackwardSearch::kStretch);
    debugger.set_breakpoints({at_line(2)});
    debugger.run_back();
    CHECK(debugger.advance(1) == Event::SliceUsed);
    CHECK(finish(debugger) == Event::Breakpoint);
    CHECK(debugger.cycle() == 1);
}

TEST_CASE("a breakpoint on a line without code never stops") {
    Debugger debugger(assembled("NOP\n; why\n\nNOP\nHLT\n.byte 1"));
    debugger.set_breakpoints({at_line(2), at_line(6)});
    CHECK(run_to_stop(debugger) == Event::Ended);
    CHECK(debugger.has_code({0, 4}));
    CHECK_FALSE(debugger.has_code({0, 6}));
}

TEST_CASE("a breakpoint on the first line stops before it once") {
    Debugger debugger(assembled(kCountsDown));
    debugger.set_breakpoints({GENERATE(at_line(1), Breakpoint{Byte{0}})});
    for (int round = 0; round < 2; ++round) {
        CHECK(run_to_stop(debugger) == Event::Breakpoint);
        CHECK(debugger.cycle() == 0);
        CHECK(run_to_stop(debugger) == Event::Ended);
        debugger.reset();
    }
}

TEST_CASE("a breakpoint stops when its condition holds or has no value") {
    Debugger debugger(assembled(kCountsDown));
    const auto r0_is_2 = [](const Scope& scope) {
        return to_byte(scope.storage.machine()->cpu.reg[0] == 2);
    };
    debugger.set_breakpoints({at_line(4, r0_is_2)});
    CHECK(run_to_stop(debugger) == Event::Breakpoint);
    CHECK(debugger.output() == "3\n2\n");
    CHECK(debugger.message().empty());

    debugger.set_breakpoints({at_line(4, [](const Scope&) { return Failure{kDivisionByZero}; })});
    CHECK(run_to_stop(debugger) == Event::Breakpoint);
    CHECK(english(debugger.message()) == "the condition has no value: division by zero");
    CHECK(russian(debugger.message()) == "условие не удалось вычислить: деление на ноль");
}

TEST_CASE("run to a line or an address stops there once") {
    Debugger debugger(assembled(kCountsDown));
    debugger.run_to_line({0, 5});
    CHECK(finish(debugger) == Event::Done);
    CHECK(debugger.cycle() == 4);
    debugger.run_to_address(9);
    CHECK(finish(debugger) == Event::Done);
    CHECK(debugger.current_line().line == 6);
}

TEST_CASE("watchpoints stop after a change in both directions") {
    Debugger debugger(assembled(kCountsDown));
    debugger.set_watchpoints({VariableName{"count"}});
    CHECK(run_to_stop(debugger) == Event::Watchpoint);
    CHECK(english(debugger.message()) == "count changed from 0 to 3");
    CHECK(russian(debugger.message()) == "значение count изменилось с 0 на 3");
    debugger.set_watchpoints({Byte{10}});
    run_to_stop(debugger);
    CHECK(english(debugger.message()) == "[0x0A] changed from 3 to 2");
    CHECK(run_back_to_stop(debugger) == Event::Watchpoint);
    CHECK(english(debugger.message()) == "[0x0A] changed from 0 to 3");
    debugger.set_watchpoints({port::kOut});
    CHECK(run_to_stop(debugger) == Event::Watchpoint);
    CHECK(debugger.output() == "3\n");
    CHECK(english(debugger.message()) == "[OUT] was written");
    CHECK(russian(debugger.message()) == "произошла запись в порт [OUT]");
}

TEST_CASE("a watchpoint on a list names the item that changed") {
    Debugger debugger(assembled("LDI R0, 7\nST R0, [table + 1]\nHLT\ntable: .byte 1, 2, 3"));
    debugger.set_watchpoints({VariableName{"table"}});
    CHECK(run_to_stop(debugger) == Event::Watchpoint);
    CHECK(english(debugger.message()) == "table[1] changed from 2 to 7");
}

TEST_CASE("who wrote this has an answer in each language for a byte and for a pixel") {
    Debugger debugger(assembled("LDI R0, 0x80\nST R0, [SCREEN]\nHLT"));
    run_to_stop(debugger);
    debugger.seek(2);
    debugger.set_memory(kScreen + 1, 0x80);
    const auto answer = [&] {
        finish(debugger);
        std::string both = english(debugger.message()) + " / " + russian(debugger.message());
        debugger.seek(2);
        return both;
    };
    const auto of_pixel = [&](int y) {
        debugger.find_pixel_writer(0, y);
        return answer();
    };
    const auto of_row = [&](int y) {
        debugger.find_writer(memory_place(to_byte(kScreen + y)));
        return answer();
    };
    CHECK(of_pixel(0) ==
          "the next instruction writes this pixel / следующая команда изменит этот пиксель");
    CHECK(of_pixel(1) == "you edited this pixel here / здесь вы изменили этот пиксель вручную");
    CHECK(of_pixel(2) ==
          "nothing has written this pixel since the start / этот пиксель не менялся с самого "
          "запуска");
    CHECK(of_row(0) ==
          "the next instruction writes [SCREEN] / следующая команда запишет значение в [SCREEN]");
    CHECK(of_row(1) == "you edited [0xF1] here / здесь вы изменили [0xF1] вручную");
    CHECK(of_row(2) ==
          "nothing has written [0xF2] since the start / в [0xF2] ничего не записывалось с самого "
          "запуска");
}

TEST_CASE("who wrote a byte goes back write by write") {
    Debugger debugger(assembled(kCountsDown));
    run_to_stop(debugger);
    for (const int count : {1, 2, 3}) {
        debugger.find_writer(memory_place(10));
        finish(debugger);
        CHECK(debugger.current_line().line == 2);
        CHECK(debugger.machine().cpu.reg[0] == count);
    }
    debugger.find_writer(memory_place(10));
    finish(debugger);
    CHECK(debugger.cycle() == 1);
    CHECK(english(debugger.message()) == "nothing has written [0x0A] since the start");
}

TEST_CASE("who wrote a pixel passes over its neighbours and names the calling line") {
    Debugger debugger(
        assembled("LDI R0, 2\nLDI R1, 1\nCALL __plot\n"
                  "LDI R0, 3\nLDI R1, 1\nCALL __plot\nHLT"));
    run_to_stop(debugger);
    debugger.find_pixel_writer(2, 1);
    finish(debugger);
    CHECK(debugger.current_line().line == 3);
    line_after(debugger, &Debugger::step_instruction);
    CHECK(debugger.machine().screen() == Screen{0, 0x20});
}

TEST_CASE("an edit replaces the future and is part of the past") {
    Debugger debugger(assembled(kCountsDown));
    run_to_stop(debugger);
    debugger.seek(1);
    Cpu cpu = debugger.machine().cpu;
    cpu.reg[0] = 2;
    debugger.set_cpu(cpu);
    debugger.set_memory(11, 9);
    CHECK(debugger.last_cycle() == 1);
    run_to_stop(debugger);
    debugger.seek(0);
    run_to_stop(debugger);
    CHECK(debugger.output() == "2\n1\n");
    debugger.find_writer(memory_place(11));
    finish(debugger);
    CHECK(debugger.cycle() == 1);
    CHECK(english(debugger.message()) == "you edited [0x0B] here");
}

TEST_CASE("an edit can mend a fault but cannot put SP outside RAM") {
    Debugger debugger(assembled("TRAP\nPUSH R0\nHLT"));
    CHECK(run_to_stop(debugger) == Event::Ended);
    CHECK(debugger.status() == Status::Trap);
    debugger.set_memory(0, 0x01);
    debugger.set_cpu({.sp = 0xFF});
    run_to_stop(debugger);
    CHECK(debugger.status() == Status::Halted);
    CHECK(debugger.machine().cpu.sp == 0xEF);
}

TEST_CASE("a tap during the pause after a frame counts for the next frame only") {
    Debugger debugger(assembled(kEchoesKeys));
    debugger.run();
    CHECK(debugger.advance(100) == Event::Frame);
    debugger.set_keys(key::kRight);
    debugger.set_keys(0);
    debugger.advance(100);
    debugger.advance(100);
    debugger.set_keys(key::kA);
    debugger.advance(100);
    debugger.advance(100);
    CHECK(debugger.output() == "0\n8\n0\n16\n16\n");

    debugger.seek(0);
    debugger.run();
    for (int frame = 0; frame < 2; ++frame) debugger.advance(100);
    CHECK(debugger.output() == "0\n8\n");
    debugger.set_keys(key::kUp);  // The player takes over.
    debugger.advance(100);
    CHECK(debugger.output() == "0\n8\n1\n");
    CHECK(debugger.last_cycle() == debugger.cycle());
}

TEST_CASE("a program that waits for a tap to end goes on") {
    Debugger debugger(assembled("ST R0, [FRAME]\nl: LD R0, [KEYS]\nOR R0, R0\nJNZ l\nHLT"));
    debugger.run();
    debugger.advance(100);
    debugger.set_keys(key::kB);
    debugger.set_keys(0);
    CHECK(finish(debugger) == Event::Ended);
    CHECK(debugger.cycle() > 5);
}

TEST_CASE("running shows only complete frames") {
    Debugger debugger(assembled("l: INC R0\nST R0, [SCREEN]\nST R0, [FRAME]\nJMP l"));
    debugger.run();
    debugger.advance(100);
    debugger.advance(3);
    CHECK(debugger.visible_screen()[0] == 1);
    debugger.pause();
    CHECK(debugger.visible_screen()[0] == 2);
}

TEST_CASE("the last step's changes are marked") {
    Debugger debugger(assembled("DEC R2\nPUSH R2\nHLT"));
    line_after(debugger, &Debugger::step_over);
    CHECK(debugger.changes().registers == 0b0100);
    CHECK((debugger.changes().c && debugger.changes().n && !debugger.changes().z));
    line_after(debugger, &Debugger::step_over);
    CHECK(debugger.changes().registers.none());
    CHECK((debugger.changes().sp && debugger.changes().memory[0xEF]));
}

TEST_CASE("labelled data serves as variables and every byte has a role") {
    Debugger debugger(assembled(kCountsDown));
    const std::vector<VariableValue> variables = debugger.variables();
    REQUIRE(variables.size() == 2);
    CHECK(variables[1].name == "table");
    CHECK(to_text(variables[1].value) == "[1, 2, 3]");

    debugger.set_cpu({.sp = 0xEF});
    using Kind = MemoryRole::Kind;
    const MemoryRoles roles = debugger.memory_roles();
    CHECK(roles[9].kind == Kind::Code);
    CHECK((roles[13].kind == Kind::Variable && roles[13].variable == 1 && roles[13].item == 2));
    CHECK(roles[14].kind == Kind::Free);
    CHECK(roles[0xEF].kind == Kind::Stack);
    CHECK(roles[0xF7].kind == Kind::Screen);
    CHECK(roles[0xF8].kind == Kind::Port);
}

TEST_CASE("pushed data that looks like a return address is no call") {
    Debugger debugger(assembled("CALL f\nback: HLT\nf: LDI R0, back\nPUSH R0\nTRAP"));
    run_to_stop(debugger);
    CHECK(debugger.call_stack() == std::vector<CallFrame>{{"f", {0, 5}, 6, 1}, {"", {0, 1}, 0}});
}

TEST_CASE("a fault is reported at the line to blame") {
    const auto [text, line, cause] = GENERATE(table<std::string, int, std::string>({
        {"NOP\nRET", 2, "stack-underflow"},
        {"NOP\nf: CALL f", 2, "stack-overflow"},
        {"NOP\n.runnable\n.byte 3", 3, "illegal-instruction: the byte 0x03"},
        {"NOP\nJMP SCREEN\nNOP", 2, "pc-out-of-ram"},
        {"JMP 239\n.org 239\nNOP", 3, "pc-out-of-ram"},
        {"LDI R0, 250\nPUSH R0\nRET\nNOP", 3, "pc-out-of-ram"},
        {"LDI R0, 3\nST R0, [__plot]\nCALL __plot\nHLT", 3, "illegal-instruction"},
    }));
    CAPTURE(text);
    Debugger debugger(assembled(text));
    CHECK_FALSE(debugger.fault());
    run_to_stop(debugger);
    REQUIRE(debugger.fault());
    CHECK(debugger.fault()->span.line == line);
    CHECK_THAT(english(debugger.fault()->message), contains(cause));
}

TEST_CASE("the profile counts a routine for its caller and follows the timeline") {
    Debugger debugger(assembled("LDI R0, 2\nCALL __plot\nHLT"));
    run_to_stop(debugger);
    CHECK(debugger.profile() ==
          std::vector<LineProfile>{{{0, 1}, 1, 2}, {{0, 2}, 1 + 12 + 5 * 2, 2}, {{0, 3}, 1, 1}});
    debugger.seek(3);
    CHECK(debugger.profile()[1].cycles == 2);
}

TEST_CASE("without debug information lines are instructions") {
    Debugger debugger(Program{assembled("CALL f\nHLT\nf: NOP\nRET").image});
    CHECK(line_after(debugger, &Debugger::step_over) == 0);
    CHECK(debugger.machine().cpu.pc == 2);
    line_after(debugger, &Debugger::step_back_line);
    CHECK(debugger.cycle() == 0);
    line_after(debugger, &Debugger::step_into);
    CHECK(debugger.machine().cpu.pc == 3);
}
