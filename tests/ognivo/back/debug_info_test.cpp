// What the debug information says of lines and variables.
#include <algorithm>
#include <optional>

#include "emulator/debug/value_text.hpp"
#include "ognivo/link/variables.hpp"
#include "tests/ognivo/back/helpers.hpp"

namespace ognivo::test {
namespace {

using iskra::Location;

std::optional<int> shown_value(const std::string& name, const iskra::DebugInfo& debug,
                               const iskra::Machine& machine) {
    const auto variable = std::ranges::find(debug.variables, name, &iskra::Variable::name);
    REQUIRE(variable != debug.variables.end());
    return iskra::Value(*variable, machine).number();
}

}  // namespace

TEST_CASE("a local is never shown with another call's value") {
    // In a call with the argument n, the true values are n, and n + 10 once line 3 has run.
    const std::string body = GENERATE("if n: f(n - 1)", "pass");
    const std::string source = "def f(n):\n " + body + "\n m = n + 10\n print(m)\nf(3)\nf(1)";
    for (const Options& options : course_levels()) {
        const Compilation built = build(source, options);
        const iskra::DebugInfo& debug = built.program->debug;
        const iskra::RunSettings settings;
        iskra::Devices devices(settings);
        iskra::Machine machine(built.program->image);
        std::vector<int> arguments{-1};
        do {
            const std::optional<int> n = shown_value("n", debug, machine);
            const std::optional<int> m = shown_value("m", debug, machine);
            const iskra::Placement& here = *debug.placement_at(machine.cpu.pc);
            if (n) CHECK(*n == arguments.back());
            if (m) CHECK(*m == arguments.back() + 10);
            if (here.starts_statement) CHECK(m.has_value() == (here.origin.line == 4));
            const iskra::Op op = next_instruction(machine)->op;
            if (op != iskra::Op::Ret) CHECK(n.has_value() == (here.function == "f"));
            if (op == iskra::Op::Call) arguments.push_back(machine.cpu.reg[0]);
            if (op == iskra::Op::Ret) arguments.pop_back();
        } while (step(machine, devices) == Status::Running);
        CHECK_THAT(std::string(devices.output()), contains("13\n"));
    }
}

TEST_CASE("every variable of the user's is listed and no temporary is") {
    const Compilation built =
        build("a = [5, 6]\ndef unused(p): pass\nfor i in range(read()): screen[0] = i", kO1);
    std::vector<std::string> listed;
    for (const iskra::Variable& variable : built.program->debug.variables) {
        const iskra::Machine machine(built.program->image);
        listed.push_back(variable.function + "." + variable.name + " " +
                         iskra::to_text({variable, machine}).value_or("out"));
    }
    std::ranges::sort(listed);
    CHECK(listed == std::vector<std::string>{".a [5, 6]", ".i 0",
                                             ".screen [0, 0, 0, 0, 0, 0, 0, 0]", "unused.p out"});
}

TEST_CASE("a global whose only assignment is folded away shows its 0") {
    const Compilation built = build("if 0:\n never = 2\nprint(1)", kO1);
    CHECK(shown_value("never", built.program->debug, iskra::Machine(built.program->image)) == 0);
}

TEST_CASE("neighbouring homes merge and a bias is negated") {
    const target::Home pointer{
        .kind = Location::Kind::Register, .index = {"", 2}, .negated_bias = {"SCREEN"}};
    const target::Line homed{.op = iskra::Op::Ldi, .homes = {pointer}};
    const target::Line label{.kind = target::Line::Kind::Label, .label = "L1"};
    const ir::Program whole{.names = {{.text = "y", .slots = {{.variable = 0}}}}};
    const narrow::Narrowed narrowed{.program = {.functions = {{}}}, .variables = {narrow::Bytes{}}};
    const target::Assembly assembly{{homed, label, homed, {}, homed}};
    CHECK(link::locate_variables(assembly, narrowed, whole)[0].slots[0].low ==
          std::vector<Location>{{0, 4, Location::Kind::Register, 2, 16},
                                {5, 7, Location::Kind::Register, 2, 16}});
}

TEST_CASE("every instruction has a line and every statement a start") {
    const std::string source = "def f(): ...\nx = 2 * 3\nif 1 and x < read():\n print(x)\nf()";
    for (const Options& options : course_levels()) {
        const Compilation built = build(source, options, "\nf: RET");
        std::vector<iskra::SourceLine> starts;
        for (const iskra::Placement& placement : built.program->debug.placements) {
            if (placement.kind != iskra::Placement::Kind::Code) continue;
            CHECK(placement.origin.line > 0);
            if (placement.starts_statement && !placement.in_library)
                starts.push_back(placement.origin);
        }
        CHECK(starts == std::vector<iskra::SourceLine>{{0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 2}});
    }
}

}  // namespace ognivo::test
