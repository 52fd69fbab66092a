// The keyboard behind KEYS, with a record of what the program saw so that it can be replayed.
#pragma once

#include <cstdint>
#include <vector>

#include "emulator/devices.hpp"

namespace iskra {

/// A read of KEYS that saw other keys than the one before. Polling thus costs no memory.
struct KeyChange {
    std::uint64_t cycle = 0;
    std::uint64_t transfers = 0;  // Those of `DeviceState`, before the read.
    Byte keys = 0;

    bool operator==(const KeyChange&) const = default;
};

class LiveKeys {
public:
    void set_held(Byte held);
    [[nodiscard]] Byte held() const { return held_; }

    /// What a read at `cycle`, later than all that are recorded, gives. A game reads the keys in an
    /// instant and then waits, so a tap lasts to the end of the frame; with no frames, for a read.
    [[nodiscard]] Byte read(std::uint64_t cycle, const DeviceState& before);

    void end_frame() { tapped_ = 0; }

    /// What the read at `cycle` gave.
    [[nodiscard]] Byte replay(std::uint64_t cycle) const;

    void forget_from(std::uint64_t cycle);

    [[nodiscard]] const std::vector<KeyChange>& changes() const { return changes_; }

private:
    std::vector<KeyChange> changes_;
    Byte held_ = 0;
    Byte tapped_ = 0;
    int reads_since_tap_ = 0;
};

}  // namespace iskra
