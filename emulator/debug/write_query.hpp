// The question "who wrote this?", about a register, a byte, a pixel or a variable.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/debug_info.hpp"
#include "common/message.hpp"
#include "emulator/debug/timeline.hpp"

namespace iskra {

struct WriteQuery {
    enum class Writer : std::uint8_t { NextInstruction, User, Nobody };

    std::string subject{};  // For messages: "R1", "a[2]". A pixel needs none.
    Place place{};
    std::optional<Byte> pixel{};  // Its bit. Drawing rewrites a whole row, so only a change counts.
    const Locations* homes = nullptr;  // Of the variable's byte in `place`, if that can move.
    bool is_saved_copy = false;        // `place` is where that byte was pushed.

    /// Whether the instruction at PC is such a write.
    [[nodiscard]] bool is_written_next(const Machine& machine) const;

    /// The cycle of the latest edit, up to `cycle`, that is such a write.
    [[nodiscard]] std::optional<std::uint64_t> latest_edit(const std::vector<Edit>& edits,
                                                           std::uint64_t cycle) const;

    /// If the write at PC only moves the variable from one home to another, the question to ask
    /// about the old home: the user wants the assignment.
    [[nodiscard]] std::optional<WriteQuery> before_move(const Machine& machine) const;

    [[nodiscard]] Message answer(Writer writer) const;
};

}  // namespace iskra
