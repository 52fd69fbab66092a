// Whatever answers at the ports, for a runner that does not know it at compile time.
#pragma once

#include <optional>

#include "common/memory_map.hpp"
#include "emulator/status.hpp"

namespace iskra {

class AnyPorts {
public:
    /// Nothing for IN when no input is left.
    [[nodiscard]] virtual std::optional<Byte> read(Byte address) = 0;

    /// `Running`, `FrameLimit` or `OutputLimit`. Only FRAME looks at `screen`.
    virtual Status write(Byte address, Byte value, const Screen& screen) = 0;

protected:
    ~AnyPorts() = default;
};

}  // namespace iskra
