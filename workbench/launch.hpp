// What the command line tells the workbench.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/isa.hpp"
#include "ognivo/options.hpp"

namespace iskra::workbench {

struct Launch {
    std::vector<std::string>
        paths{};  // One image, or sources. With none, the examples are offered.
    ognivo::Options options{};
    std::vector<Byte> input{};            // When it runs out, the window asks for more.
    std::vector<Byte> keys{};             // KEYS during each frame in turn.
    std::optional<std::uint32_t> seed{};  // Without one, every run draws its own.
};

}  // namespace iskra::workbench
