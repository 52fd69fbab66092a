#include "emulator/debug/stop_report.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "common/limits.hpp"
#include "common/trap_cause.hpp"
#include "emulator/debug/call_stack.hpp"

namespace iskra {
namespace {

StopCause cycle_limit(const Machine& machine, const DeviceState& devices) {
    if (devices.is_polling_keys()) {
        return {say_plural("still running after {count} cycle, polling KEYS without a frame",
                           "still running after {count} cycles, polling KEYS without a frame",
                           machine.cycles),
                say("the keys change only from one frame to the next: call frame(1), or write to "
                    "FRAME, in the loop")};
    }
    return {say_plural("still running after {count} cycle", "still running after {count} cycles",
                       machine.cycles),
            advice_on_long_run(devices)};
}

StopCause cause_of(Status status, const Machine& machine, const DeviceState& devices,
                   const CodeMap& map) {
    const Byte pc = machine.cpu.pc;
    switch (status) {
        case Status::CycleLimit: return cycle_limit(machine, devices);
        case Status::OutputLimit: return too_much_output();
        case Status::IllegalInstruction:
            return {say("the byte 0x{byte:02X} is no instruction", machine.memory[pc]),
                    say("the program may have run into its data, or overwritten its code")};
        case Status::PcOutOfRam:
            return {say("the instruction at 0x{address:02X} is not within RAM", pc),
                    say("code must lie below 0xF0; look for a wrong jump, or a PUSH with no POP "
                        "before a RET")};
        case Status::StackOverflow:
            return {
                say_plural("the stack has used its {count} byte",
                           "the stack has used all of its {count} bytes", kRamSize - machine.floor),
                say("a recursion may be endless, or too deep for the memory that is left")};
        case Status::StackUnderflow: return {say("the stack is empty")};
        case Status::InputExhausted: return missing_input(devices);
        default: break;
    }
    const Placement* trap = map.placement(pc);
    return trapped(trap != nullptr ? trap->trap_cause : "");
}

/// The instruction to blame: the current one or, if PC has strayed, the one that led there.
Byte culprit(Status status, const Machine& machine, const CodeMap& map) {
    const Byte pc = machine.cpu.pc;
    if (status == Status::StackOverflow) {
        // A function saves its variables before its first statement, so the call is what to mend.
        const std::vector<CallFrame> calls = call_stack(machine, map);
        if (calls.size() > 1 && !calls[0].function.empty() && !map.has_code(calls[0].line))
            return calls[1].address;
    }
    const bool cannot_fetch = status == Status::PcOutOfRam || status == Status::IllegalInstruction;
    if (!cannot_fetch || map.placement(pc) != nullptr || map.debug().placements.empty()) {
        return map.user_address(machine);
    }
    const Placement* before = map.placement(to_byte(pc - 1));
    const bool fell_through = before != nullptr && before->kind == Placement::Kind::Code;
    return fell_through ? to_byte(pc - 1) : machine.trail.last_jump;
}

/// From the line's first word, so that a caret points at the statement.
Span span_of(SourceLine line, const Sources& sources) {
    const std::string_view text = sources[line.file].line(line.line);
    const std::size_t indent = std::min(text.find_first_not_of(" \t"), text.size());
    return {line.file, line.line, static_cast<int>(indent), 1};
}

}  // namespace

StopCause trapped(std::string_view stored_cause) {
    if (stored_cause != kOverflow.english) return {explain_trap(stored_cause)};
    return {kOverflow,
            say("i8 is from -128 to 127, i16 from -32768 to 32767, and u16 from 0 to 65535\n"
                "a loop's variable is from 0 to 255, unless a line before the loop declares it: i: "
                "i16")};
}

StopCause too_much_output() {
    return {
        say("the program printed over {size} MiB", limits::kKeptOutputBytes / limits::kMebibyte)};
}

StopCause missing_input(const DeviceState& devices) {
    return {say("there is no input number {number} to read", devices.input_read + 1),
            say("give the numbers with --input 1,2,3 or on standard input")};
}

Message advice_on_long_run(const DeviceState& devices) {
    return devices.frames > 0 ? say("to stop an animation after N frames, use --max-frames N")
                              : say("if this is no endless loop, raise --max-cycles");
}

Diagnostic report_of(Status status, const StopCause& cause, Audience audience) {
    const Message lead =
        audience == Audience::People ? describe(status) : verbatim(name_of(status));
    return {.message = joined(std::array{lead, cause.message}, ": "), .hint = cause.hint};
}

std::optional<Diagnostic> report_stop(Status status, const Machine& machine,
                                      const DeviceState& devices, const CodeMap& map,
                                      Audience audience) {
    if (status == Status::Running || is_success(status)) return std::nullopt;
    Diagnostic report = report_of(status, cause_of(status, machine, devices, map), audience);
    const Byte address = culprit(status, machine, map);
    if (const SourceLine line = map.path(address).back(); line.line > 0) {
        report.span = span_of(line, map.debug().sources);
    } else {
        report.message = say("{report} (at address 0x{address:02X})", report.message, address);
    }
    return report;
}

}  // namespace iskra
