// Where the numbers of variables are read from, as one call in progress sees them.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "common/variable_info.hpp"
#include "emulator/debug/place.hpp"

namespace iskra {

using AddressSet = std::bitset<kMemorySize>;

/// The numbers of a run that has no machine.
class Cells {
public:
    /// A local is that of the call at `depth`. Nothing if that call has not assigned it.
    [[nodiscard]] virtual std::optional<int> read(Cell cell, int place, int depth) const = 0;

protected:
    ~Cells() = default;
};

/// What it is made from must outlive it, and must not change meanwhile.
class Storage {
public:
    /// What is known of a call on the machine, beyond the machine itself.
    struct Call {
        /// If it waits for another, the machine as it left it. No callee can change its locals.
        const Machine* left = nullptr;
        AddressSet stored{};      // By its own instructions.
        AddressSet taken_over{};  // By those of the calls that it waits for.
    };

    /// Knows nothing of the calls, so a location that needs a store never applies.
    Storage(const Machine& machine) : machine_(&machine) {}
    Storage(const Machine& machine, const Call& call) : machine_(&machine), call_(call) {}
    Storage(const Cells& cells, int depth) : cells_(&cells), depth_(depth) {}

    /// Null without one.
    [[nodiscard]] const Machine* machine() const { return machine_; }

    /// For globals and the items of tables, which are the same for every call.
    [[nodiscard]] Storage shared() const;

    [[nodiscard]] std::optional<int> read(const Slot& slot, int place) const;
    [[nodiscard]] bool is_constant(const Slot& slot) const;
    [[nodiscard]] bool is_half_assigned(const Variable& variable) const;

    /// Adds numbers that are equal at two moments only if the slot's are.
    void add_fingerprint(const Slot& slot, std::vector<int>& print) const;

    /// The one that applies, or null.
    [[nodiscard]] const Location* location_of(const Locations& locations) const;

    /// Where a byte is now, or the one `offset` after it in a column. Nothing if it is optimised
    /// out or a constant, or if a callee has put it away.
    [[nodiscard]] std::optional<Place> place_of(const Locations& locations, int offset) const;

private:
    [[nodiscard]] const Machine& source() const {
        return call_.left != nullptr ? *call_.left : *machine_;
    }

    const Machine* machine_ = nullptr;
    Call call_;
    const Cells* cells_ = nullptr;
    int depth_ = 0;
};

/// Calls `visit` on the locations of the low byte, and then on those of any high one.
template <typename Visit>
void for_each_byte(const Slot& slot, const Visit& visit) {
    visit(slot.low);
    if (slot.high) visit(*slot.high);
}

/// The screen as a column.
[[nodiscard]] const Slot& screen_rows();

/// The type whose range the slot's bytes have.
[[nodiscard]] NumberType type_of(const Slot& slot);

}  // namespace iskra
