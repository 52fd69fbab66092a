#include "emulator/debug/machine_moment.hpp"

#include <cassert>

namespace iskra {

MachineMoment::MachineMoment(const Image& image, const CodeMap& map, AnyPorts& ports)
    : map_(&map), ports_(&ports), machine_(image) {
    entered_level = lines_.start_afresh(machine_, map);
}

std::unique_ptr<Moment> MachineMoment::copy() const {
    return std::make_unique<MachineMoment>(*this);
}

std::size_t MachineMoment::weight() const {
    return sizeof(*this) + waiting_.size() * sizeof(WaitingCall) + edits_.size() * sizeof(Edit);
}

Status MachineMoment::step() {
    const Cpu before = machine_.cpu;
    const Byte user_address = map_->user_address(machine_);
    const Instruction& instruction = kDecoded[machine_.memory[before.pc]].instruction;
    const Op op = instruction.op;
    const Byte operand = machine_.memory[to_byte(before.pc + 1)];

    const Status outcome = iskra::step(machine_, *ports_);
    if (is_fault(outcome)) return outcome;

    if (op == Op::St) running_.stored[operand] = true;
    if (op == Op::StIndirect) running_.stored[before.reg[instruction.b]] = true;
    if (op == Op::Call) enter_call(before);
    if (machine_.cpu.sp > before.sp) leave_ended_calls();
    ++cycles_[user_address];
    entered_level = lines_.after_step(before.pc, op, machine_, *map_);
    return outcome;
}

// A CALL changes nothing that holds a variable, so the registers from before it are all it takes.
void MachineMoment::enter_call(const Cpu& before) {
    waiting_.push_back({running_, machine_});
    waiting_.back().left.cpu = before;
    const Byte entry = machine_.cpu.pc;
    running_ = {{machine_.cycles, ++call_counts_[entry]}, entry};
}

// A call is over once its return address is off the stack, by RET or otherwise.
void MachineMoment::leave_ended_calls() {
    while (!waiting_.empty() && machine_.cpu.sp >= waiting_.back().left.cpu.sp) {
        running_ = waiting_.back().call;
        waiting_.pop_back();
    }
}

bool MachineMoment::reads_input_next() const {
    const std::optional<Write> write = next_write(machine_);
    return write && write->source == memory_place(port::kIn);
}

std::span<const SourceLine> MachineMoment::path() const {
    return map_->path(map_->user_address(machine_));
}

std::string_view MachineMoment::function(int level) const {
    return map_->function(map_->user_address(machine_), level);
}

int MachineMoment::level_of_call() const {
    return map_->innermost_level(call_before(machine_.cpu.pc));
}

Storage MachineMoment::storage(int depth) const {
    Storage::Call call{.stored = call_at(depth).stored};
    if (depth == this->depth()) return {machine_, call};

    call.left = &waiting_[depth].left;
    // In a recursion its bytes may be saved on the stack already, to come back over any change.
    const FunctionInfo* function = find_function(map_->debug(), function_at(depth));
    if (function == nullptr || function->is_recursive) call.taken_over.set();
    for (int inner = depth + 1; inner <= this->depth(); ++inner) {
        call.taken_over |= call_at(inner).stored;
    }
    return {machine_, call};
}

std::string_view MachineMoment::function_at(int depth) const {
    return map_->function(call_at(depth).entry, 0);
}

std::vector<CallFrame> MachineMoment::frames() const {
    return call_stack(machine_, *map_);
}

const FunctionInfo* MachineMoment::returning() const {
    if (machine_.memory[machine_.cpu.pc] != info(Op::Ret).opcode || in_library()) return nullptr;
    return find_function(map_->debug(), map_->function(machine_.cpu.pc, 0));
}

std::unique_ptr<Moment> MachineMoment::edited(const Machine& machine) const {
    auto moment = std::make_unique<MachineMoment>(*this);
    moment->apply(machine);
    return moment;
}

void MachineMoment::apply(const Machine& edited) {
    assert(edited.cycles == cycle);
    const auto note_change = [&](Place place, int owner) {
        const Byte changed_bits = value_at(place, machine_) ^ value_at(place, edited);
        if (changed_bits == 0) return;
        edits_.push_back({cycle, place, changed_bits, owner});
        // The calls outside its owner have bytes of their own, which are saved elsewhere.
        for (int i = owner; i < depth(); ++i)
            put_at(place, value_at(place, edited), waiting_[i].left);
    };
    for (Byte number = 0; number < kRegisterCount; ++number) {
        note_change(register_place(number), depth());
    }
    for (Byte address = 0; address < kFirstPort; ++address) {
        note_change(memory_place(address), owner_of(address));
    }

    const bool has_moved = edited.cpu.pc != machine_.cpu.pc;
    machine_ = edited;
    leave_ended_calls();
    if (has_moved) entered_level = lines_.start_afresh(machine_, *map_);
    const bool is_at_halt = machine_.memory[machine_.cpu.pc] == info(Op::Hlt).opcode;
    if (status == Status::Halted && (has_moved || !is_at_halt)) status = Status::Running;
}

int MachineMoment::owner_of(Byte address) const {
    int owner = depth();
    while (owner > 0 && !call_at(owner).stored[address]) --owner;
    return owner;
}

}  // namespace iskra
