#include "driver/reports/interpreter.hpp"

#include <fmt/core.h>

#include "common/text.hpp"

namespace iskra::driver {
namespace {

namespace ir = ognivo::ir;

StopCause step_limit(std::uint64_t steps, const DeviceState& devices) {
    if (devices.is_polling_keys()) {
        return {
            say_plural("still running after {count} step, polling KEYS without a frame",
                       "still running after {count} steps, polling KEYS without a frame", steps),
            say("the keys change only from one frame to the next: call frame(1) in the loop")};
    }
    return {
        say_plural("still running after {count} step", "still running after {count} steps", steps),
        advice_on_long_run(devices)};
}

StopCause stop_cause(Status status, const ir::Interpreter& interpreter,
                     const DeviceState& devices) {
    switch (status) {
        case Status::CycleLimit: return step_limit(interpreter.steps(), devices);
        case Status::OutputLimit: return too_much_output();
        case Status::InputExhausted: return missing_input(devices);
        case Status::StackOverflow:
            return {say("calls are nested more than {limit} deep", ir::kMaxCallDepth),
                    say("recursion needs a case that returns without calling again")};
        case Status::Trap:
            return trapped(ir::trap_cause(*interpreter.instruction(), interpreter.program()));
        default: return {describe(status)};
    }
}

}  // namespace

std::optional<Diagnostic> check_can_interpret(const ir::Program& program) {
    const ir::Function* routine = ir::find_assembly_routine(program);
    if (routine == nullptr) return std::nullopt;
    return Diagnostic{
        Severity::Error, routine->span,
        say("--interpret cannot run the assembly routine '{name}'", routine->name),
        say("run it on the machine: give the .py and .asm files to 'iskra-emu --headless'")};
}

std::optional<Diagnostic> report_stop(Status status, const ir::Interpreter& interpreter,
                                      const DeviceState& devices, Audience audience) {
    if (status == Status::Running || is_success(status)) return std::nullopt;
    Diagnostic report = report_of(status, stop_cause(status, interpreter, devices), audience);
    report.span = interpreter.instruction()->span;
    return report;
}

std::string format_wraps(const ir::Interpreter& interpreter, const SourceFile& source,
                         Language language) {
    std::string list;
    for (const auto& [line, wrap] : interpreter.wraps()) {
        list += fmt::format("{}:{}: {}\n", to_printable(source.name()), line,
                            say("wrapped: {calculation}", describe(wrap)).in(language));
    }
    return list;
}

}  // namespace iskra::driver
