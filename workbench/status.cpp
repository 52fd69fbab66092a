#include "workbench/status.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace iskra::workbench {
namespace {

std::string place_of(const Workbench& bench) {
    const SourceLine line = bench.current_line();
    if (line.line == 0) return fmt::format("0x{:02X}", bench.debugger().machine().cpu.pc);
    std::string number = fmt::format("line {}", line.line);
    if (line.file == 0) return number;
    return number + " of " + title_of(bench.debugger().program().debug.sources[line.file].name());
}

std::string_view reason_to_pause(Event event) {
    if (event == Event::Breakpoint) return "breakpoint";
    return event == Event::Watchpoint ? "watchpoint" : "paused";
}

}  // namespace

State state_of(const Workbench& bench) {
    const Debugger& debugger = bench.debugger();
    if (!bench.has_program()) {
        const auto errors =
            std::ranges::count(bench.problems(), Severity::Error, &Diagnostic::severity);
        if (errors == 0) return {"building"};
        return {fmt::format("{} error{}", errors, errors == 1 ? "" : "s"), Mood::Bad};
    }
    if (debugger.needs_input()) return {"waiting for input", Mood::Busy};
    if (debugger.is_running()) {
        return {debugger.is_going_backwards() ? "running backwards" : "running", Mood::Busy};
    }
    if (debugger.status() == Status::Halted) return {"halted"};
    if (debugger.status() != Status::Running) {
        return {fmt::format("{} at {}", name_of(debugger.status()), place_of(bench)), Mood::Bad};
    }
    return {
        fmt::format("{} at {}", reason_to_pause(bench.session().last_event()), place_of(bench))};
}

std::string window_title(const Workbench& bench) {
    std::string state = state_of(bench).text;
    if (const Dialog* dialog = bench.dialogs().current()) {
        state = dialog->title;
    } else if (bench.has_program() && !bench.debugger().is_running()) {
        state += ", cycle " + with_commas(bench.debugger().cycle());
    }
    return fmt::format("{}{}: {} - Iskra-8", bench.project().unsaved().empty() ? "" : "*",
                       title_of(bench.project().path()), state);
}

}  // namespace iskra::workbench
