#include "ognivo/ir/interpreter.hpp"

#include "tests/ognivo/back/helpers.hpp"

namespace ognivo::test {
namespace {

ir::Program lowered(const std::string& source) {
    const Compilation compilation = compile({{"main.py", source}}, kO0, Stage::Ir);
    INFO(messages_of(compilation));
    REQUIRE(stack_ir(compilation) != nullptr);
    return *stack_ir(compilation);
}

}  // namespace

TEST_CASE("the interpreter and the machine make the same port events") {
    const std::string source =
        "while True:\n plot(random(), keys())\n screen[1] ^= read()\n print('x', pixel(0, 1))\n"
        " unplot(9, 9)\n frame(2)";
    const iskra::RunSettings settings{
        .input = {255, 3, 128}, .keys = {1, 2}, .seed = 9, .max_frames = 3, .record_events = true};
    const ir::Interpreted result = ir::interpret(lowered(source), settings);
    const iskra::RunResult machine = iskra::run_image(build(source, kO1).program->image, settings);
    CHECK(result.status == Status::FrameLimit);
    CHECK(result.output == "x 1\nx 1\nx 0\n");
    CHECK(result.events == machine.events);
    CHECK(result.screen == machine.screen);
}

TEST_CASE("the interpreter says how and where it stopped") {
    const auto [source, status] = GENERATE(table<std::string, Status>({
        {"x = 1\nx = read()", Status::InputExhausted},
        {"x = 1\nwhile x: pass", Status::CycleLimit},
        {"x = 1\nassert x == 2", Status::Trap},
        {"def f():\n f()\nf()", Status::StackOverflow},
        {"def f(): ...\nf()", Status::IllegalInstruction},
    }));
    const ir::Interpreted result = ir::interpret(lowered(source), {.max_cycles = 5000});
    CHECK(result.status == status);
    CHECK(result.line == 2);
    CHECK(result.trap_cause == (status == Status::Trap ? "assertion failed" : ""));
}

TEST_CASE("the interpreter goes on after being given more input") {
    const ir::Program program = lowered("print(9 - read())");
    iskra::RunSettings settings;
    iskra::Devices devices(settings);
    ir::Interpreter interpreter(program, devices);
    CHECK(interpreter.run(0) == Status::InputExhausted);
    settings.input.push_back(2);
    CHECK(interpreter.run(0) == Status::Halted);
    CHECK(devices.output() == "7\n");
    CHECK(interpreter.steps() == 4);
}

TEST_CASE("an observer sees the variables of the current call") {
    std::vector<int> seen;
    const ir::Program program = lowered("def f(n):\n if n: f(n - 1)\n print(0)\nf(2)");
    const ir::Interpreted result = ir::interpret(program, {}, [&](const ir::Interpreter& now) {
        if (now.instruction()->opcode != ir::Opcode::WritePort) return;
        seen.push_back(now.variable(program.functions[now.function()].parameters[0]));
    });
    CHECK(result.status == Status::Halted);
    CHECK(seen == std::vector{0, 1, 2});
}

TEST_CASE("each line's first wrap is kept unless it is by design") {
    const ir::Program program = lowered(
        "for a in range(150, 255, 50):\n b = a + 170\n b = -a\n b = 3 - a\n b = a * a\n"
        " b = a << 1\n b = 1 << a\n b = 0 << a");
    const iskra::RunSettings settings;
    iskra::Devices devices(settings);
    ir::Interpreter interpreter(program, devices);
    REQUIRE(interpreter.run(0) == Status::Halted);
    std::vector<std::string> wraps;
    for (const auto& [line, wrap] : interpreter.wraps()) {
        wraps.push_back(std::to_string(line) + ": " + describe(wrap));
    }
    CHECK(wraps == std::vector<std::string>{"2: 150 + 170 = 320 -> 64", "4: 3 - 150 = -147 -> 109",
                                            "5: 150 * 150 = 22500 -> 228",
                                            "6: 150 << 1 = 300 -> 44", "7: 1 << 150 -> 0"});
}

}  // namespace ognivo::test
