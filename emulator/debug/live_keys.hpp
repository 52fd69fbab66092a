// The keyboard behind KEYS, with a record of what the program saw so that it can be replayed.
#pragma once

#include <cstdint>
#include <vector>

#include "common/isa.hpp"

namespace iskra {

class LiveKeys {
public:
    void set_held(Byte held);
    [[nodiscard]] Byte held() const { return held_; }

    /// What a read at `cycle`, later than all that are recorded, gives. A game reads the keys in an
    /// instant and then waits, so a tap lasts to the end of the frame; with no frames, for a read.
    [[nodiscard]] Byte read(std::uint64_t cycle, bool has_frames);

    void end_frame() { tapped_ = 0; }

    /// What the read at `cycle` gave.
    [[nodiscard]] Byte replay(std::uint64_t cycle) const;

    void forget_from(std::uint64_t cycle);

private:
    /// Only changes are kept, so polling costs no memory.
    struct Change {
        std::uint64_t cycle;
        Byte keys;
    };

    std::vector<Change> changes_;
    Byte held_ = 0;
    Byte tapped_ = 0;
    int reads_since_tap_ = 0;
};

}  // namespace iskra
