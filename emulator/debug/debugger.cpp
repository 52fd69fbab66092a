#include "emulator/debug/debugger.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace iskra {
namespace {

Program with_labelled_data(Program program) {
    add_labelled_data(program.debug);
    return program;
}

}  // namespace

Debugger::Debugger(Program given, RunSettings settings)
    : SourceDebugger(with_labelled_data(std::move(given)), std::move(settings)),
      map_(program().debug) {
    reset();
}

std::unique_ptr<Moment> Debugger::first_moment(AnyPorts& ports) const {
    return std::make_unique<MachineMoment>(program().image, map_, ports);
}

void Debugger::find_writer(Place place) {
    begin_command();
    trace_writer({name_of(place), place}, cycle());
}

void Debugger::find_pixel_writer(int x, int y) {
    begin_command();
    trace_writer({.place = memory_place(to_byte(kScreen + y)), .pixel = to_byte(0x80 >> x)},
                 cycle());
}

void Debugger::trace(const VariablePart& asked, const std::string& name) {
    const std::uint64_t asked_at = cycle();
    const bool is_local = !program().debug.variables[asked.variable].function.empty() &&
                          !part(asked)->value.is_in_table();
    // A call that waits has the locals that it had when it made its own call.
    const bool has_moved_on = is_local && part(asked)->value.holders().empty();
    if (has_moved_on && asked.depth < now().depth()) {
        wind_to(now().call(asked.depth + 1).first_cycle - 1);
    }
    const std::optional<Part> found = part(asked);
    if (!found || found->value.holders().empty()) {
        answer(asked_at, say("the compiler worked {name} out, so no instruction wrote it", name));
        return;
    }
    const Value::Holder holder = found->value.holders().front();
    trace_writer({.subject = name,
                  .place = holder.place,
                  .homes = holder.homes,
                  .depth = is_local ? std::optional(asked.depth) : std::nullopt},
                 asked_at);
}

void Debugger::trace_writer(const WriteQuery& query, std::uint64_t asked_at) {
    const std::optional<std::uint64_t> edit = query.latest_edit(moment().edits());
    const auto arrive = [this, query, edit, asked_at](bool was_found) {
        if (!was_found) {
            return answer(edit.value_or(asked_at),
                          query.answer(edit ? Writer::User : Writer::Nobody));
        }
        const std::optional<WriteQuery> earlier = query.before_move(now());
        if (!earlier) return answer(cycle(), query.answer(Writer::NextInstruction));
        trace_writer(*earlier, asked_at);
        return Event::SliceUsed;
    };
    search_back(
        edit.value_or(0), [this, query](bool) { return query.is_written_next(now()); }, arrive);
}

void Debugger::set_cpu(const Cpu& cpu) {
    Machine edited = machine();
    edited.cpu = cpu;
    edited.cpu.sp = std::min<Byte>(cpu.sp, kRamSize);
    // The bytes that the stack gains this way are no calls, whatever they once were.
    for (int slot = edited.cpu.sp; slot < machine().cpu.sp; ++slot) {
        edited.trail.return_addresses[slot] = 0;
    }
    set_machine(edited);
}

void Debugger::set_memory(Byte address, Byte value) {
    Machine edited = machine();
    put_at(memory_place(address), value, edited);
    set_machine(edited);
}

bool Debugger::set_variable(const VariablePart& asked, int number) {
    const std::optional<Part> found = part(asked);
    const std::optional<Machine> edited = found ? found->value.changed_to(number) : std::nullopt;
    if (edited) set_machine(*edited);
    return edited.has_value();
}

void Debugger::set_machine(const Machine& edited) {
    if (edited != machine()) edit(moment().edited(edited));
}

bool Debugger::reads_keys() const {
    const Image& image = program().image;
    for (int address = 0; address + 1 < image.floor(); ++address) {
        const std::optional<Instruction> instruction =
            decode(image.bytes[address], image.bytes[address + 1]);
        const bool loads = instruction && (instruction->op == Op::Ld || instruction->op == Op::Ldi);
        if (loads && instruction->operand == port::kKeys) return true;
    }
    return false;
}

MemoryRoles Debugger::memory_roles() const {
    return iskra::memory_roles(now().storage(now().depth()), map_);
}

Changes Debugger::changes() const {
    const Machine& earlier = *before_change().machine();
    const Cpu& before = earlier.cpu;
    const Cpu& after = machine().cpu;
    Changes changes{.pc = before.pc != after.pc,
                    .sp = before.sp != after.sp,
                    .z = before.z != after.z,
                    .c = before.c != after.c,
                    .n = before.n != after.n};
    for (int i = 0; i < kRegisterCount; ++i) changes.registers[i] = before.reg[i] != after.reg[i];
    for (int i = 0; i < kMemorySize; ++i) {
        changes.memory[i] = earlier.memory[i] != machine().memory[i];
    }
    return changes;
}

std::optional<Diagnostic> Debugger::fault(Audience audience) const {
    return report_stop(status(), machine(), devices(), map_, audience);
}

std::vector<LineProfile> Debugger::profile() const {
    return profile_by_line(moment().cycles_by_address(), map_);
}

}  // namespace iskra
