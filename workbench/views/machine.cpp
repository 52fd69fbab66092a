#include "workbench/views/machine.hpp"

#include "workbench/state/state.hpp"
#include "workbench/state/subjects.hpp"

namespace iskra::workbench {

ScreenView screen_view(const Session& session) {
    const State& state = session.state();
    return {state.debugger().visible_screen(), state.player.held_keys()};
}

Animation animation_of(const Session& session) {
    return session.state().debugger().animation();
}

RegistersView registers_view(const Session& session) {
    using enum Subject::Kind;
    const State& state = session.state();
    if (state.is_interpreted()) return {};
    const Debugger& debugger = *state.player.machine();
    const Changes changes = debugger.changes();
    const auto row_of = [&](Subject subject, bool has_changed) -> RegisterRow {
        const Byte value = byte_value(subject, state);
        return {subject, name_of(subject, state), value,
                format_number(value, is_bit(subject) ? Base::Decimal : state.base), has_changed};
    };
    RegistersView view{.flags = {row_of({Flag, 0}, changes.z), row_of({Flag, 1}, changes.c),
                                 row_of({Flag, 2}, changes.n)}};
    for (int index = 0; index < kRegisterCount; ++index) {
        view.registers.push_back(row_of({Register, index}, changes.registers[index]));
    }
    // PC changes at every step, so a mark on it would say nothing.
    view.registers.insert(view.registers.end(), {row_of({Pc}, false), row_of({Sp}, changes.sp)});
    return view;
}

MemoryView memory_view(const Session& session) {
    const State& state = session.state();
    const int size = state.compilation().size;
    MemoryView view{.size = size,
                    .fits = state.compilation().program.has_value(),
                    .size_text = state.word(size == 0 && state.compilation().is_too_big
                                                ? say("far over 240 bytes")
                                                : say("{size} of 240 bytes", size))};
    if (state.is_interpreted()) return view;

    const Debugger& debugger = *state.player.machine();
    const Machine& machine = debugger.machine();
    const MemoryRoles roles = debugger.memory_roles();
    const Changes changes = debugger.changes();
    const std::optional<Instruction> next = next_instruction(machine);
    const int next_size = !state.has_program() ? 0 : next ? size_of(next->op) : 1;
    for (int address = 0; address < kMemorySize; ++address) {
        const Placement* placement = debugger.program().debug.placement_at(address);
        view.cells.push_back(
            {.value = machine.memory[address],
             .role = roles[address].kind,
             .origin = placement != nullptr ? placement->origin : SourceLine{},
             .is_at_pc = address >= machine.cpu.pc && address < machine.cpu.pc + next_size,
             .has_changed = changes.memory[address],
             .is_watched = state.stops.is_watched(to_byte(address))});
    }
    return view;
}

std::vector<StackRow> stack_view(const Session& session) {
    const State& state = session.state();
    if (state.is_interpreted()) return {};
    const Debugger& debugger = *state.player.machine();
    const Machine& machine = debugger.machine();
    const MemoryRoles roles = debugger.memory_roles();
    const Changes changes = debugger.changes();
    std::vector<StackRow> rows;
    for (int address = machine.cpu.sp; address < kRamSize; ++address) {
        rows.push_back({address, format_number(machine.memory[address], state.base),
                        roles[address].is_return_address, changes.memory[address]});
    }
    return rows;
}

}  // namespace iskra::workbench
