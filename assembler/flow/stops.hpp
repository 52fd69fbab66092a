// Tells a program that ends in empty memory on purpose from one that stops there too soon.
#pragma once

#include <bitset>
#include <compare>
#include <cstdint>
#include <optional>

#include "assembler/flow/plan.hpp"
#include "common/image.hpp"

namespace iskra::assembler::flow {

/// A path's end in empty memory.
struct Stop {
    enum class Cause : std::uint8_t {
        RunsOn,
        BareLabel,  // A jump or call to a label with no bytes after it.
        Jump,       // To any other address.
    };

    Cause cause = Cause::RunsOn;
    int from = 0;  // As in `Mishap`.
    int to = 0;
    std::optional<int> return_address{};  // Of the call that is under way.

    auto operator<=>(const Stop&) const = default;
};

/// Where all the paths of a program have been.
struct Coverage {
    std::bitset<kMemorySize> reached;
    std::bitset<kMemorySize> called;
    bool is_complete = true;  // Whether no path has been given up.
};

/// Nothing if the stop leaves no work undone.
[[nodiscard]] std::optional<Mishap> judge(const Stop& stop, const Coverage& coverage,
                                          const Image& image, const Plan& plan);

}  // namespace iskra::assembler::flow
