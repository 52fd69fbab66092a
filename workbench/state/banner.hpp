// What the user should know about how the program is being run, and the one thing to do about it.
#pragma once

#include <optional>

#include "workbench/state/state.hpp"

namespace iskra::workbench {

struct Banner {
    struct Offer {
        Message label{};
        Command command{};
    };

    Message text{};  // Empty if there is nothing to say.
    std::optional<Offer> offer{};
};

[[nodiscard]] Banner banner_of(const State& state);

}  // namespace iskra::workbench
