// A run that can be wound to any cycle. A program is deterministic once its input and keys are
// known, so a past moment is the nearest snapshot before it, plus a replay.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "emulator/animation.hpp"
#include "emulator/debug/live_keys.hpp"
#include "emulator/debug/moment.hpp"
#include "emulator/devices.hpp"

namespace iskra {

/// Memory is bounded: when the snapshots pass `max_bytes`, every other one goes.
struct SnapshotPolicy {
    std::uint64_t interval = 1 << 15;  // In cycles, at first.
    std::size_t max_bytes = 16 << 20;
};

/// It is the ports of its moments: the standard devices, with the keyboard added to KEYS.
class Timeline final : public AnyPorts {
public:
    /// Call `restart` before anything else.
    explicit Timeline(RunSettings settings, SnapshotPolicy policy = {});
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// With nothing recorded, and only the input that the settings had.
    void restart(std::unique_ptr<Moment> first, std::optional<std::uint32_t> seed = std::nullopt);

    /// Runs one instruction: a replay before `last_cycle()`, and recorded from there on. False if
    /// none ran, because the program has stopped, has faulted or lacks input.
    bool step();

    /// Goes to `cycle`, or to `last_cycle()` if that is earlier.
    void seek(std::uint64_t cycle);

    /// Replaces the present by a moment of the same cycle, and forgets what came after.
    void edit(std::unique_ptr<Moment> edited);

    void forget_future();

    void add_input(Byte value);
    void forget_unread_input();
    [[nodiscard]] LiveKeys& keys() { return keys_; }
    [[nodiscard]] const LiveKeys& keys() const { return keys_; }

    /// It lasts until the timeline next changes.
    [[nodiscard]] const Moment& now() const { return *now_; }
    [[nodiscard]] std::uint64_t cycle() const { return now_->cycle; }
    [[nodiscard]] std::uint64_t last_cycle() const { return last_cycle_; }

    /// Never `InputExhausted`, since more input may come: see `lacks_input`.
    [[nodiscard]] Status status() const;
    [[nodiscard]] bool lacks_input() const;

    /// For each number that has been read, how long the output was then.
    [[nodiscard]] std::span<const std::size_t> input_marks() const {
        return std::span(input_marks_).first(devices_.state().input_read);
    }

    [[nodiscard]] const Devices& devices() const { return devices_; }
    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    [[nodiscard]] const Animation& animation() const { return animation_; }

private:
    struct Snapshot {
        std::unique_ptr<const Moment> moment;
        DeviceState devices;
        bool is_edit = false;  // Replay does not lead here, so it is loaded on the way, and kept.
    };

    [[nodiscard]] std::optional<Byte> read(Byte address) override;
    Status write(Byte address, Byte value, const Screen& screen) override;

    [[nodiscard]] bool is_live() const { return cycle() == last_cycle_; }
    void take_snapshot(bool is_edit);
    void drop_last_snapshot();
    void load(std::size_t snapshot);
    void aim_at(std::size_t snapshot);
    void reach_snapshot();
    void thin_snapshots();

    std::unique_ptr<Moment> now_;
    RunSettings settings_;
    std::size_t given_input_;  // How much of the input came with the settings; the rest was typed.
    Devices devices_;
    std::vector<std::size_t> input_marks_;  // Kept when going back, as the output is.
    LiveKeys keys_;
    Animation animation_;

    std::uint64_t last_cycle_ = 0;
    Status fault_ = Status::Running;  // What the instruction at `last_cycle_` ran into.

    SnapshotPolicy policy_;
    std::uint64_t interval_ = 0;
    std::vector<Snapshot> snapshots_;  // By cycle; the first is at 0.
    std::size_t snapshot_bytes_ = 0;
    std::size_t next_snapshot_ = 0;  // The first that lies ahead; it may be yet to be taken.
    std::uint64_t next_snapshot_cycle_ = 0;
};

}  // namespace iskra
