// The Run menu, and what the panels ask of the debugger.
#include "workbench/text/characters.hpp"
#include "workbench/workbench.hpp"

namespace iskra::workbench {

void Workbench::execute_run(Command command) {
    using enum Command;
    const bool has_source = project_.shown() != nullptr;
    switch (command) {
        case RunOrPause: when_built([this] { run_or_pause(); }); break;
        case StepOver: debug(&Debugger::step_over); break;
        case StepInto: debug(&Debugger::step_into); break;
        case StepOut: debug(&Debugger::step_out); break;
        case StepInstruction: debug(&Debugger::step_instruction); break;
        case RunBack: debug(&Debugger::run_back); break;
        case StepLineBack: debug(&Debugger::step_back_line); break;
        case StepInstructionBack: debug(&Debugger::step_back_instruction); break;
        case Reset: debug([this](Debugger&) { session_.reset(); }); break;
        case RunToCursor:
            if (has_source) run_to(cursor_line());
            break;
        case ToggleBreakpoint:
            if (has_source) {
                toggle_breakpoint(cursor_line());
            } else {
                toggle_breakpoint(debugger().machine().cpu.pc);
            }
            break;
        case EditCondition:
            if (has_source) edit_condition(cursor_line());
            break;
        case ClearBreakpoints:
            for (Document& document : project_.documents()) document.clear_breakpoints();
            session_.address_breakpoints().clear();
            session_.update_breakpoints(project_.documents());
            break;
        case Slower: settings_.speed = std::max(settings_.speed - 1, 0); break;
        default: settings_.speed = std::min(settings_.speed + 1, kFastestSpeed);
    }
}

// A short step is over when this returns, so that keys pressed in a hurry each take effect.
void Workbench::debug(const std::function<void(Debugger&)>& give, Pace pace) {
    when_built([this, give, pace] {
        if (!has_program()) {
            notice_ = "the program cannot run until its errors are fixed";
            return;
        }
        notice_.clear();
        session_.command(give, pace);
        if (pace == Pace::BySlider && session_.reads_keys()) set_focus(Focus::Machine);
        if (!debugger().is_running()) show_where_stopped();
        advance(last_tick_);
    });
}

void Workbench::run_or_pause() {
    if (debugger().is_running()) {
        debug(&Debugger::pause);
        return;
    }
    if (debugger().status() != Status::Running) session_.reset();
    debug(&Debugger::run, Pace::BySlider);
}

bool Workbench::advance(Clock::time_point now) {
    const bool has_moved = session_.advance(now, settings_.speed);
    if (has_moved && !debugger().is_running()) show_where_stopped();
    const bool asks = debugger().needs_input();
    if (asks && !was_asking_) set_focus(Focus::Input);
    was_asking_ = asks;
    return has_moved;
}

void Workbench::show_where_stopped() {
    if (focus_ == Focus::Input) set_focus(Focus::Editor);
    notice_ = debugger().message();
    const SourceLine line = current_line();
    if (is_built() && line != cursor_line()) go_to({line.file, line.line});
}

void Workbench::run_to(const std::variant<SourceLine, Byte>& target) {
    const auto give = [target](Debugger& debugger) {
        if (const auto* line = std::get_if<SourceLine>(&target)) {
            debugger.run_to_line(*line);
        } else {
            debugger.run_to_address(std::get<Byte>(target));
        }
    };
    debug(give, Pace::BySlider);
}

void Workbench::seek(std::uint64_t cycle) {
    debug([cycle](Debugger& debugger) { debugger.seek(cycle); });
}

void Workbench::who_wrote(const Subject& subject) {
    if (is_built()) debug([subject](Debugger& debugger) { find_writer(subject, debugger); });
}

void Workbench::flip(bool Cpu::*flag) {
    debug([flag](Debugger& debugger) {
        debugger.pause();
        Cpu cpu = debugger.machine().cpu;
        cpu.*flag = !(cpu.*flag);
        debugger.set_cpu(cpu);
    });
}

void Workbench::edit(const Subject& subject) {
    if (!is_built() || !has_program() || !can_set(subject, debugger())) return;
    session_.command(&Debugger::pause);
    const Byte value = *value_of(subject, debugger());
    if (std::holds_alternative<Pixel>(subject)) {
        debug([&](Debugger& debugger) { set_value(subject, value == 0 ? 1 : 0, debugger); });
        return;
    }
    const auto accept = [this, subject, revision = project_.revision()](
                            const std::string& text) -> std::optional<Failure> {
        const Result<Byte> typed = parse_byte(text);
        if (!typed) return typed.failure();
        if (revision != project_.revision()) return Failure{"the program has been reloaded"};
        debug([subject, typed](Debugger& debugger) { set_value(subject, *typed, debugger); });
        return std::nullopt;
    };
    dialogs_.open({"Change " + describe(subject, debugger()),
                   Prompt{"It is now " + in_all_bases(value) + ".", accept,
                          TextBuffer(std::to_string(value))}});
}

// A breakpoint asked for on a line without code goes to the line where it will stop.
SourceLine Workbench::breakpoint_line(SourceLine line) const {
    const bool is_set = project_.documents()[line.file].breakpoint_at(line.line - 1) != nullptr;
    if (is_set || !is_built() || !has_program()) return line;
    return debugger().line_with_code(line).value_or(line);
}

void Workbench::toggle_breakpoint(SourceLine line) {
    Document& document = project_.documents()[line.file];
    const int row = std::min(breakpoint_line(line).line, document.text().rows()) - 1;
    if (document.breakpoint_at(row) != nullptr) {
        document.clear_breakpoint(row);
    } else {
        document.set_breakpoint(row, "");
    }
    session_.update_breakpoints(project_.documents());
}

void Workbench::toggle_breakpoint(Byte address) {
    std::set<Byte>& addresses = session_.address_breakpoints();
    if (addresses.erase(address) == 0) addresses.insert(address);
    session_.update_breakpoints(project_.documents());
}

void Workbench::edit_condition(SourceLine line) {
    const Document& document = project_.documents()[line.file];
    line.line = std::min(breakpoint_line(line).line, document.text().rows());
    const auto accept = [this, line, revision = project_.revision()](
                            const std::string& condition) -> std::optional<Failure> {
        if (revision != project_.revision()) return Failure{"the program has been reloaded"};
        if (!trimmed(condition).empty() && is_built() && has_program()) {
            if (auto failure = debugger().check_condition(condition)) return failure;
        }
        project_.documents()[line.file].set_breakpoint(line.line - 1,
                                                       std::string(trimmed(condition)));
        session_.update_breakpoints(project_.documents());
        return std::nullopt;
    };
    const std::string* condition = document.breakpoint_at(line.line - 1);
    dialogs_.open({"Stop at line " + std::to_string(line.line) + " if",
                   Prompt{"An Ognivo expression, such as x == 3 and R0 > [0x80]. "
                          "Leave it empty to stop every time.",
                          accept, TextBuffer(condition != nullptr ? *condition : "")}});
}

}  // namespace iskra::workbench
