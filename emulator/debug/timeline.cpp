#include "emulator/debug/timeline.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace iskra {
namespace {

// However heavy they are: with fewer, each seek would replay much of the run.
constexpr std::size_t kFewestSnapshots = 16;

}  // namespace

Timeline::Timeline(RunSettings settings, SnapshotPolicy policy)
    : settings_(std::move(settings)),
      given_input_(settings_.input.size()),
      devices_(settings_),
      policy_(policy) {
    settings_.record_events = false;  // A replay would repeat them.
}

void Timeline::restart(std::unique_ptr<Moment> first, std::optional<std::uint32_t> seed) {
    settings_.seed = seed.value_or(settings_.seed);
    settings_.input.resize(given_input_);
    devices_ = Devices(settings_);
    now_ = std::move(first);
    keys_.forget_from(0);
    keys_.end_frame();
    animation_ = Animation(now_->screen());
    last_cycle_ = 0;
    fault_ = Status::Running;
    interval_ = policy_.interval;
    while (!snapshots_.empty()) drop_last_snapshot();
    take_snapshot(false);
}

bool Timeline::step() {
    if (status() != Status::Running) return false;
    const Status status = now_->step();
    if (is_fault(status)) {
        assert(is_live());
        if (status != Status::InputExhausted) fault_ = status;
        return false;
    }

    now_->status = status;
    if (++now_->cycle > last_cycle_) {
        last_cycle_ = cycle();
        animation_.observe(cycle(), now_->screen(), devices_.state());
    }
    if (cycle() >= next_snapshot_cycle_) reach_snapshot();
    return true;
}

void Timeline::seek(std::uint64_t target) {
    target = std::min(target, last_cycle_);
    if (target < cycle() || target >= next_snapshot_cycle_) {
        const auto later = std::ranges::partition_point(
            snapshots_, [&](const Snapshot& taken) { return taken.moment->cycle <= target; });
        load(later - snapshots_.begin() - 1);
    }
    while (cycle() < target && step()) {
    }
    assert(cycle() == target);
}

void Timeline::edit(std::unique_ptr<Moment> edited) {
    assert(edited->cycle == cycle());
    forget_future();
    now_ = std::move(edited);
    now_->is_edited = true;
    if (snapshots_.back().moment->cycle == cycle()) drop_last_snapshot();
    take_snapshot(true);
}

void Timeline::forget_future() {
    last_cycle_ = cycle();
    fault_ = Status::Running;
    while (snapshots_.back().moment->cycle > cycle()) drop_last_snapshot();
    aim_at(snapshots_.size());
    keys_.forget_from(cycle());
    animation_.forget_after(cycle(), now_->screen(), devices_.state());
}

void Timeline::add_input(Byte value) {
    settings_.input.push_back(value);
}

void Timeline::forget_unread_input() {
    assert(is_live());
    settings_.input.resize(std::max(given_input_, devices_.state().input_read));
}

Status Timeline::status() const {
    return now_->status == Status::Running && is_live() ? fault_ : now_->status;
}

bool Timeline::lacks_input() const {
    return status() == Status::Running && devices_.state().input_read == settings_.input.size() &&
           now_->reads_input_next();
}

std::optional<Byte> Timeline::read(Byte address) {
    if (address == port::kIn) {
        const DeviceState& state = devices_.state();
        if (state.input_read == input_marks_.size()) input_marks_.emplace_back();
        input_marks_[state.input_read] = state.output_size;
    }
    if (address != port::kKeys) return devices_.read(address);
    const Byte pressed = is_live() ? keys_.read(cycle(), devices_.state()) : keys_.replay(cycle());
    return to_byte(*devices_.read(address) | pressed);
}

Status Timeline::write(Byte address, Byte value, const Screen& screen) {
    if (address == port::kFrame && is_live()) keys_.end_frame();
    return devices_.write(address, value, screen);
}

void Timeline::take_snapshot(bool is_edit) {
    snapshots_.push_back({now_->copy(), devices_.state(), is_edit});
    snapshot_bytes_ += snapshots_.back().moment->weight();
    aim_at(snapshots_.size());
}

void Timeline::drop_last_snapshot() {
    snapshot_bytes_ -= snapshots_.back().moment->weight();
    snapshots_.pop_back();
}

void Timeline::load(std::size_t snapshot) {
    now_ = snapshots_[snapshot].moment->copy();
    devices_.restore(snapshots_[snapshot].devices);
    aim_at(snapshot + 1);
}

void Timeline::aim_at(std::size_t snapshot) {
    next_snapshot_ = snapshot;
    next_snapshot_cycle_ = snapshot < snapshots_.size()
                               ? snapshots_[snapshot].moment->cycle
                               : snapshots_.back().moment->cycle + interval_;
}

void Timeline::reach_snapshot() {
    if (next_snapshot_ < snapshots_.size()) return load(next_snapshot_);
    if (snapshot_bytes_ >= policy_.max_bytes && snapshots_.size() >= kFewestSnapshots) {
        thin_snapshots();
    }
    take_snapshot(false);
}

void Timeline::thin_snapshots() {
    std::vector<Snapshot> kept;
    for (std::size_t i = 0; i < snapshots_.size(); ++i) {
        if (i % 2 == 0 || snapshots_[i].is_edit) {
            kept.push_back(std::move(snapshots_[i]));
        } else {
            snapshot_bytes_ -= snapshots_[i].moment->weight();
        }
    }
    snapshots_ = std::move(kept);
    interval_ *= 2;
}

}  // namespace iskra
