// A variable, or an item of one, as the machine holds it.
//
//     const Value m(*find_variable(debug, "m", ""), machine);
//     to_text(m);                    // "[[1, -5], [1000, 0]]"
//     m.item(1).item(0).number();    // 1000
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/variable_info.hpp"
#include "emulator/debug/place.hpp"

namespace iskra {

/// Where a byte is now, or the one `offset` after it in a column. Nothing if it is optimised out or
/// a constant.
[[nodiscard]] std::optional<Place> place_of(const Locations& locations, int offset,
                                            const Machine& machine);

/// Reads on demand, since tables that share their rows can stand for millions of items. The
/// variable and the machine must outlive it, and the machine must not change meanwhile.
///
/// Whatever depends on a byte that is optimised out, or on half of an assignment, is nothing.
class Value {
public:
    /// One of the bytes that it consists of.
    struct Holder {
        Place place{};
        const Locations* homes = nullptr;  // Where else that byte lives at other times.
    };

    struct Range {
        int low = 0;
        int high = 0;
    };

    Value(const Variable& variable, const Machine& machine);

    [[nodiscard]] const ValueShape& shape() const { return *shape_; }
    [[nodiscard]] ValueKind kind() const { return shape_->kind; }
    [[nodiscard]] bool is_half_assigned() const { return is_half_assigned_; }

    /// Of a scalar: itself, 1 or 0, or its code.
    [[nodiscard]] std::optional<int> number() const;

    /// Of a text or a character.
    [[nodiscard]] std::optional<std::string> characters() const;

    /// Of a text or a table.
    [[nodiscard]] std::optional<int> length() const;

    /// `index` must be below the length.
    [[nodiscard]] Value item(int index) const;

    /// The registers and addresses of its slots, low bytes first. A constant has none, and a table
    /// in memory has only those that refer to it.
    [[nodiscard]] std::vector<Holder> holders() const;

    /// What a scalar could be changed to: what both its type and its bytes have room for. Nothing
    /// if it is unknown or a constant.
    [[nodiscard]] std::optional<Range> settable_range() const;

    /// The machine with this scalar changed; nothing if its bytes cannot hold that number.
    [[nodiscard]] std::optional<Machine> changed_to(int number) const;

private:
    [[nodiscard]] std::optional<int> read(const Slot& slot) const;

    const Machine* machine_;
    const ValueShape* shape_;
    std::span<const Slot> slots_;  // The variable's, or the columns of the table that it is in.
    int place_ = 0;                // In those columns; negative if that is unknown.
    bool is_half_assigned_;
};

/// A scalar or a text inside a value, or a value that is one itself.
struct Part {
    std::string subscripts{};  // "[2][0]"; empty for the value itself.
    Value value;
};

/// In the order of printing, as far as the first thousand items and rows.
[[nodiscard]] std::vector<Part> parts_of(const Value& value);

/// Equal at two moments only if the variable is. Much quicker to take than its parts.
void take_fingerprint(const Variable& variable, const Machine& machine, std::vector<int>& print);

}  // namespace iskra
