// A run that can be wound to any cycle. The machine is deterministic once its input and keys are
// known, so a past moment is the nearest snapshot before it, plus a replay.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "emulator/animation.hpp"
#include "emulator/debug/line_tracker.hpp"
#include "emulator/debug/live_keys.hpp"
#include "emulator/debug/place.hpp"
#include "emulator/debug/profile.hpp"
#include "emulator/devices.hpp"

namespace iskra {

/// A change that the user made, just before the instruction at `cycle`.
struct Edit {
    std::uint64_t cycle = 0;
    Place place{};
    Byte changed_bits = 0;
};

/// Memory is bounded: when the snapshots reach `max_count`, every other one goes.
struct SnapshotPolicy {
    std::uint64_t interval = 1 << 15;  // In cycles, at first.
    std::size_t max_count = 4096;      // Of about 3 KB each.
};

class Timeline {
public:
    /// `map` must outlive the timeline.
    Timeline(const Image& image, const CodeMap& map, RunSettings settings,
             SnapshotPolicy policy = {});
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Back to reset, with nothing recorded and only the input that the settings had.
    void restart(std::optional<std::uint32_t> seed = std::nullopt);

    /// Runs one instruction: a replay before `last_cycle()`, and recorded from there on. False if
    /// none ran, because the program has stopped, has faulted or lacks input.
    bool step();

    /// Goes to `cycle`, or to `last_cycle()` if that is earlier.
    void seek(std::uint64_t cycle);

    /// Replaces the machine by one with the same cycle count, and forgets what came after.
    void edit(const Machine& edited);

    void forget_future();

    void add_input(Byte value);
    void forget_unread_input();
    [[nodiscard]] LiveKeys& keys() { return keys_; }
    [[nodiscard]] const LiveKeys& keys() const { return keys_; }

    [[nodiscard]] const Machine& machine() const { return now_.machine; }
    [[nodiscard]] std::uint64_t cycle() const { return now_.machine.cycles; }
    [[nodiscard]] std::uint64_t last_cycle() const { return last_cycle_; }

    /// Never `InputExhausted`, since more input may come: see `lacks_input`.
    [[nodiscard]] Status status() const;
    [[nodiscard]] bool lacks_input() const;

    /// Whether the user has changed anything, at this cycle or before.
    [[nodiscard]] bool is_edited() const;

    [[nodiscard]] const DeviceState& devices() const { return devices_.state(); }
    [[nodiscard]] std::string_view output() const { return devices_.output(); }
    [[nodiscard]] std::span<const std::size_t> input_marks() const {
        return devices_.input_marks();
    }
    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    [[nodiscard]] std::optional<int> entered_level() const { return now_.lines.entered_level(); }
    [[nodiscard]] const AddressCycles& cycles_by_address() const { return now_.cycles; }
    [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }
    [[nodiscard]] const Animation& animation() const { return animation_; }

private:
    struct Moment {
        Machine machine;
        LineTracker lines;
        AddressCycles cycles{};
        Status status = Status::Running;  // Of the instruction that led here.
    };

    struct Snapshot {
        Moment moment;
        DeviceState devices;
        bool is_edit = false;  // Replay does not lead here, so it is loaded on the way, and kept.

        [[nodiscard]] std::uint64_t cycle() const { return moment.machine.cycles; }
    };

    struct RecordedPorts;

    void load(std::size_t snapshot);
    void aim_at(std::size_t snapshot);
    void reach_snapshot();
    void thin_snapshots();

    const CodeMap* map_;
    Moment start_;
    Moment now_;
    RunSettings settings_;
    std::size_t given_input_;  // How much of the input came with the settings; the rest was typed.
    Devices devices_;
    LiveKeys keys_;
    Animation animation_;
    std::vector<Edit> edits_;
    std::optional<std::uint64_t>
        first_edit_;  // Its cycle. It may be of a flag, which has no place.

    std::uint64_t last_cycle_ = 0;
    Status fault_ = Status::Running;  // What the instruction at `last_cycle_` ran into.

    SnapshotPolicy policy_;
    std::uint64_t interval_ = 0;
    std::deque<Snapshot> snapshots_;  // By cycle; the first is at 0.
    std::size_t next_snapshot_ = 0;   // The first that lies ahead; it may be yet to be taken.
    std::uint64_t next_snapshot_cycle_ = 0;
};

}  // namespace iskra
