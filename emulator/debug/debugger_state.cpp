// What the debugger shows and edits. Its commands are in debugger.cpp.
#include <algorithm>

#include "emulator/debug/debugger.hpp"
#include "emulator/debug/stop_report.hpp"

namespace iskra {

void Debugger::set_keys(Byte held) {
    const bool is_pressed = (held & ~timeline_.keys().held()) != 0;
    if (is_pressed && forward_goal_ && cycle() < last_cycle()) timeline_.forget_future();
    timeline_.keys().set_held(held);
}

void Debugger::set_cpu(const Cpu& cpu) {
    Machine edited = machine();
    edited.cpu = cpu;
    edited.cpu.sp = std::min<Byte>(cpu.sp, kRamSize);
    // The bytes that the stack gains this way are no calls, whatever they once were.
    for (int slot = edited.cpu.sp; slot < machine().cpu.sp; ++slot) {
        edited.trail.return_addresses[slot] = 0;
    }
    edit(edited);
}

void Debugger::set_memory(Byte address, Byte value) {
    if (address >= kFirstPort) return;
    Machine edited = machine();
    edited.memory[address] = value;
    edit(edited);
}

bool Debugger::set_variable(int index, int item, int number) {
    const std::optional<Part> part = part_of(program_.debug.variables[index], item, machine());
    const std::optional<Machine> edited = part ? part->value.changed_to(number) : std::nullopt;
    if (edited) edit(*edited);
    return edited.has_value();
}

void Debugger::edit(const Machine& edited) {
    if (is_going_backwards()) pause();
    if (edited.cpu.pc != machine().cpu.pc) level_.reset();
    before_change_ = machine();
    timeline_.edit(edited);
    breakpoints_.look_afresh(machine());
}

void Debugger::forget_future() {
    if (is_going_backwards()) pause();
    timeline_.forget_future();
    timeline_.forget_unread_input();
}

void Debugger::set_breakpoints(const std::vector<Breakpoint>& breakpoints) {
    breakpoints_.set_breakpoints(breakpoints);
}

void Debugger::set_watchpoints(const std::vector<Watchpoint>& watchpoints) {
    breakpoints_.set_watchpoints(watchpoints);
    breakpoints_.look_afresh(machine());
}

Screen Debugger::visible_screen() const {
    return is_running() && devices().frames > 0 ? devices().last_frame : machine().screen();
}

int Debugger::shown_level() const {
    return level_.value_or(map_.innermost_level(map_.user_address(machine())));
}

std::vector<CallFrame> Debugger::call_stack() const {
    std::vector<CallFrame> frames = iskra::call_stack(machine(), map_);
    const int not_yet_entered = map_.innermost_level(map_.user_address(machine())) - shown_level();
    frames.erase(frames.begin(), frames.begin() + not_yet_entered);
    return frames;
}

std::vector<VariableValue> Debugger::variables() const {
    return visible_variables(program_.debug, call_stack().front().function, machine());
}

MemoryRoles Debugger::memory_roles() const {
    return iskra::memory_roles(machine(), map_);
}

Changes Debugger::changes() const {
    const Cpu& before = before_change_.cpu;
    const Cpu& now = machine().cpu;
    Changes changes{.pc = before.pc != now.pc,
                    .sp = before.sp != now.sp,
                    .z = before.z != now.z,
                    .c = before.c != now.c,
                    .n = before.n != now.n};
    for (int i = 0; i < kRegisterCount; ++i) changes.registers[i] = before.reg[i] != now.reg[i];
    for (int i = 0; i < kMemorySize; ++i) {
        changes.memory[i] = before_change_.memory[i] != machine().memory[i];
    }
    return changes;
}

std::optional<Diagnostic> Debugger::fault(Audience audience) const {
    return report_stop(status(), machine(), devices(), map_, audience);
}

std::vector<LineProfile> Debugger::profile() const {
    return profile_by_line(timeline_.cycles_by_address(), map_);
}

}  // namespace iskra
