// In random programs: the results that the debug information shows, and the room that is taken.
#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "emulator/debug/value.hpp"
#include "emulator/run.hpp"
#include "ognivo/compiler.hpp"
#include "ognivo/ir/interpreter.hpp"
#include "tests/differential/harness/sample.hpp"
#include "tests/support/catch.hpp"

namespace iskra::differential {
namespace {

namespace ir = ognivo::ir;

using ResultSlots = std::vector<std::optional<int>>;
using ResultsByFunction = std::map<std::string, std::vector<ResultSlots>>;

ResultsByFunction interpreted_results(const ir::Program& program, const RunSettings& settings) {
    ResultsByFunction results;
    const auto note = [&](const ir::Interpreter& at) {
        if (at.instruction()->opcode != ir::Opcode::Return) return;
        const auto result = std::ranges::find(program.results, at.function(), &ir::Name::function);
        if (result == program.results.end()) return;
        ResultSlots& slots = results[result->text].emplace_back();
        for (const ir::Operand& slot : result->slots) {
            slots.emplace_back(slot.is_on_stack ? at.stack().back()
                               : slot.variable  ? at.variable(*slot.variable)
                                                : slot.number);
        }
    };
    static_cast<void>(ir::interpret(program, settings, note));
    return results;
}

ResultsByFunction shown_results(const Program& program, const RunSettings& settings) {
    ResultsByFunction results;
    Devices devices(settings);
    Machine machine(program.image);
    do {
        if (next_instruction(machine)->op != Op::Ret) continue;
        const Placement& here = *program.debug.placement_at(machine.cpu.pc);
        for (const FunctionInfo& function : program.debug.functions) {
            if (function.name != here.function || !function.result) continue;
            ResultSlots& slots = results[function.name].emplace_back();
            for (const Slot& slot : function.result->slots) {
                const Variable number{.slots = {slot}};
                slots.push_back(Value(number, machine).number());
            }
        }
    } while (step(machine, devices) == Status::Running);
    return results;
}

// The optimiser leaves out calls and slots, but what is shown must have been returned.
bool is_among(const ResultSlots& shown, const std::vector<ResultSlots>& returned) {
    return std::ranges::any_of(returned, [&](const ResultSlots& slots) {
        return std::ranges::equal(shown, slots, [](auto a, auto b) { return !a || a == b; });
    });
}

}  // namespace

TEST_CASE("results are shown as the interpreter returns them, and lines add up to the size") {
    using ognivo::Level;
    constexpr int kPrograms = 30;
    std::map<Level, int> known;
    int programs = 0;
    for (std::uint32_t seed = 1; programs < kPrograms; ++seed) {
        const Sample sample = random_sample(seed);
        if (!sample.assembly.empty()) continue;
        const auto lowered = ognivo::compile(sample.sources(), {}, ognivo::Stage::Ir);
        ResultsByFunction returned = interpreted_results(*stack_ir(lowered), sample.settings);
        if (returned.empty()) continue;
        ++programs;

        for (const Level level : {Level::O0, Level::O1, Level::O2, Level::Os}) {
            INFO(describe(sample) << "\nlevel " << static_cast<int>(level));
            const ognivo::Compilation built = ognivo::compile(sample.sources(), {.level = level});
            int bytes = 0;
            for (const auto& line : built.line_bytes) bytes += line.total();
            CHECK(bytes == built.size);
            CHECK(format_stats(built).find("gaps left") == std::string::npos);
            if (!built.program) continue;

            for (const auto& [name, results] : shown_results(*built.program, sample.settings)) {
                const std::vector<ResultSlots>& expected = returned[name];
                for (std::size_t i = 0; i < results.size(); ++i) {
                    CAPTURE(name, i);
                    const bool is_literal = level < Level::O2;
                    REQUIRE((is_literal ? results[i] == expected.at(i)
                                        : is_among(results[i], expected)));
                    known[level] += results[i].front() ? 1 : 0;
                }
            }
        }
    }
    for (const Level level : {Level::O0, Level::O1, Level::O2, Level::Os}) CHECK(known[level] > 0);
}

TEST_CASE("a valid program is built, or else is too big") {
    using ognivo::Level;
    int too_big = 0;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        const Sample sample = random_sample(seed, {.size = 150});
        for (const Level level : {Level::O0, Level::O1, seed % 2 == 0 ? Level::O2 : Level::Os}) {
            const ognivo::Compilation built = ognivo::compile(sample.sources(), {.level = level});
            INFO(describe(sample) << render(built.diagnostics, built.sources));
            CHECK(built.program.has_value() != built.is_too_big);
            too_big += built.is_too_big ? 1 : 0;
        }
    }
    CHECK(too_big > 0);
}

}  // namespace iskra::differential
