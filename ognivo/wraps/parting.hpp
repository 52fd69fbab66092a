// What a replay finds: a value that is not Python's, and the place where that matters.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "ognivo/wraps/holders.hpp"
#include "ognivo/wraps/number.hpp"

namespace ognivo::wraps {

/// Where a value first came apart from Python's.
struct Origin {
    /// Arithmetic on `a` and `b`; a LowByte of `a`; or a Push of `a`, which is negative.
    ir::Opcode opcode = ir::Opcode::Push;
    iskra::Byte result = 0;
    int a = 0;
    int b = 0;
    int line = 0;
    Holder operand = kNoHolder;  // One that takes part in its expression.
    std::uint32_t step = 0;      // Of the replay.
};

/// The first few holders that a value has been in, in order.
struct Trail {
    std::array<Holder, 4> holders{kNoHolder, kNoHolder, kNoHolder, kNoHolder};

    void add(Holder holder) {
        const auto place = std::ranges::find_if(
            holders, [&](Holder known) { return known == holder || known == kNoHolder; });
        if (place != holders.end()) *place = holder;
    }
};

/// Goes with a value that is not Python's.
struct Drift {
    Number python;
    Origin origin{};
    Trail trail{};
};

struct Parting {
    enum class Kind : std::uint8_t {
        Wrap,
        IndexFromEnd,  // A wrap, where Python has a negative index.
        Unassigned,
    };

    Kind kind = Kind::Wrap;
    iskra::Span span{};
    bool is_certain = true;  // Otherwise Python's value is too large for us to tell.
    Origin origin{};
    Trail trail{};
    const ir::Name* unassigned = nullptr;
};

}  // namespace ognivo::wraps
