// The question "who wrote this?", about a register, a byte, a pixel or a variable.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/debug_info.hpp"
#include "common/message.hpp"
#include "emulator/debug/machine_moment.hpp"

namespace iskra {

enum class Writer : std::uint8_t { NextInstruction, User, Nobody };

[[nodiscard]] Message name_writer(Writer writer, const std::string& name);
[[nodiscard]] Message name_pixel_writer(Writer writer);

struct WriteQuery {
    std::string subject{};  // For messages: "R1", "a[2]". A pixel needs none.
    Place place{};
    std::optional<Byte> pixel{};  // Its bit. Drawing rewrites a whole row, so only a change counts.
    const Locations* homes = nullptr;  // Of the variable's byte in `place`, if that can move.
    bool is_saved_copy = false;        // `place` is where that byte was pushed.
    /// Of the call whose local it is. Deeper calls only borrow its byte of memory.
    std::optional<int> depth{};

    /// Whether the instruction at PC is such a write.
    [[nodiscard]] bool is_written_next(const Moment& now) const;

    /// The cycle of the latest edit that is such a write.
    [[nodiscard]] std::optional<std::uint64_t> latest_edit(const std::vector<Edit>& edits) const;

    /// If the write at PC only moves the variable from one home to another, the question to ask
    /// about the old home: the user wants the assignment.
    [[nodiscard]] std::optional<WriteQuery> before_move(const Moment& now) const;

    [[nodiscard]] Message answer(Writer writer) const {
        return pixel ? name_pixel_writer(writer) : name_writer(writer, subject);
    }
};

}  // namespace iskra
