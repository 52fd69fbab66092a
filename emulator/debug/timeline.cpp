#include "emulator/debug/timeline.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace iskra {

/// The standard devices, with the keyboard added to KEYS.
struct Timeline::RecordedPorts {
    Timeline& timeline;

    [[nodiscard]] bool is_live() const { return timeline.cycle() == timeline.last_cycle_; }

    std::optional<Byte> read(Byte address) {
        if (address != port::kKeys) return timeline.devices_.read(address);
        const Byte pressed = is_live() ? timeline.keys_.read(timeline.cycle(), timeline.devices())
                                       : timeline.keys_.replay(timeline.cycle());
        return to_byte(*timeline.devices_.read(address) | pressed);
    }

    Status write(Byte address, Byte value, const Screen& screen) {
        if (address == port::kFrame && is_live()) timeline.keys_.end_frame();
        return timeline.devices_.write(address, value, screen);
    }
};

Timeline::Timeline(const Image& image, const CodeMap& map, RunSettings settings,
                   SnapshotPolicy policy)
    : map_(&map),
      start_{Machine(image), LineTracker(Machine(image), map)},
      now_(start_),
      settings_(std::move(settings)),
      given_input_(settings_.input.size()),
      devices_(settings_),
      policy_(policy) {
    settings_.record_events = false;  // A replay would repeat them.
    restart();
}

void Timeline::restart(std::optional<std::uint32_t> seed) {
    settings_.seed = seed.value_or(settings_.seed);
    settings_.input.resize(given_input_);
    devices_ = Devices(settings_);
    now_ = start_;
    keys_.forget_from(0);
    keys_.end_frame();
    animation_ = Animation(machine().screen());
    edits_.clear();
    first_edit_.reset();
    last_cycle_ = 0;
    fault_ = Status::Running;
    interval_ = policy_.interval;
    snapshots_.assign(1, {now_, devices()});
    aim_at(1);
}

bool Timeline::step() {
    if (status() != Status::Running) return false;
    const Byte address = machine().cpu.pc;
    const Byte user_address = map_->user_address(machine());
    const Op op = kDecoded[machine().memory[address]].instruction.op;

    RecordedPorts ports{*this};
    const Status status = iskra::step(now_.machine, ports);
    if (is_fault(status)) {
        assert(cycle() == last_cycle_);
        if (status != Status::InputExhausted) fault_ = status;
        return false;
    }

    now_.status = status;
    ++now_.cycles[user_address];
    now_.lines.after_step(address, op, machine(), *map_);
    if (cycle() > last_cycle_) {
        last_cycle_ = cycle();
        animation_.observe(machine(), devices());
    }
    if (cycle() >= next_snapshot_cycle_) reach_snapshot();
    return true;
}

void Timeline::seek(std::uint64_t target) {
    target = std::min(target, last_cycle_);
    if (target < cycle() || target >= next_snapshot_cycle_) {
        const auto later =
            std::partition_point(snapshots_.begin(), snapshots_.end(),
                                 [&](const Snapshot& taken) { return taken.cycle() <= target; });
        load(later - snapshots_.begin() - 1);
    }
    while (cycle() < target && step()) {
    }
    assert(cycle() == target);
}

void Timeline::edit(const Machine& edited) {
    assert(edited.cycles == cycle());
    if (edited == machine()) return;
    forget_future();
    if (!first_edit_) first_edit_ = cycle();

    const auto note_change = [&](Place place) {
        const Byte changed_bits = value_at(place, machine()) ^ value_at(place, edited);
        if (changed_bits != 0) edits_.push_back({cycle(), place, changed_bits});
    };
    for (Byte number = 0; number < kRegisterCount; ++number) note_change(register_place(number));
    for (Byte address = 0; address < kFirstPort; ++address) note_change(memory_place(address));

    const bool has_moved = edited.cpu.pc != machine().cpu.pc;
    now_.machine = edited;
    if (has_moved) now_.lines.after_edit(machine(), *map_);
    const bool is_at_halt = machine().memory[machine().cpu.pc] == info(Op::Hlt).opcode;
    if (now_.status == Status::Halted && (has_moved || !is_at_halt)) now_.status = Status::Running;

    if (snapshots_.back().cycle() == cycle()) snapshots_.pop_back();
    snapshots_.push_back({now_, devices(), true});
    aim_at(snapshots_.size());
}

void Timeline::forget_future() {
    last_cycle_ = cycle();
    fault_ = Status::Running;
    while (snapshots_.back().cycle() > cycle()) snapshots_.pop_back();
    aim_at(snapshots_.size());
    std::erase_if(edits_, [&](const Edit& edit) { return edit.cycle > cycle(); });
    if (!is_edited()) first_edit_.reset();
    keys_.forget_from(cycle());
    animation_.forget_after(machine(), devices());
}

void Timeline::add_input(Byte value) {
    settings_.input.push_back(value);
}

void Timeline::forget_unread_input() {
    assert(cycle() == last_cycle_);
    settings_.input.resize(std::max(given_input_, devices().input_read));
}

Status Timeline::status() const {
    return now_.status == Status::Running && cycle() == last_cycle_ ? fault_ : now_.status;
}

bool Timeline::is_edited() const {
    return first_edit_ && *first_edit_ <= cycle();
}

bool Timeline::lacks_input() const {
    if (status() != Status::Running || devices().input_read < settings_.input.size()) return false;
    const std::optional<Write> write = next_write(machine());
    return write && write->source == memory_place(port::kIn);
}

void Timeline::load(std::size_t snapshot) {
    now_ = snapshots_[snapshot].moment;
    devices_.restore(snapshots_[snapshot].devices);
    aim_at(snapshot + 1);
}

void Timeline::aim_at(std::size_t snapshot) {
    next_snapshot_ = snapshot;
    next_snapshot_cycle_ = snapshot < snapshots_.size() ? snapshots_[snapshot].cycle()
                                                        : snapshots_.back().cycle() + interval_;
}

void Timeline::reach_snapshot() {
    if (next_snapshot_ < snapshots_.size()) return load(next_snapshot_);
    if (snapshots_.size() >= policy_.max_count) thin_snapshots();
    snapshots_.push_back({now_, devices()});
    aim_at(snapshots_.size());
}

void Timeline::thin_snapshots() {
    std::size_t kept = 1;
    for (std::size_t i = 1; i < snapshots_.size(); ++i) {
        if (i % 2 == 0 || snapshots_[i].is_edit) snapshots_[kept++] = snapshots_[i];
    }
    while (snapshots_.size() > kept) snapshots_.pop_back();
    interval_ *= 2;
}

}  // namespace iskra
