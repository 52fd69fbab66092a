// A variable, or an item of one, as the machine or the interpreter holds it.
//
//     const Value m(*find_variable(debug, "m", ""), machine);
//     to_text(m);                    // "[[1, -5], [1000, 0]]"
//     m.item(1).item(0).number();    // 1000
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "emulator/debug/storage.hpp"

namespace iskra {

/// Reads on demand, since tables that share their rows can stand for millions of items. The
/// variable and what is stored must outlive it, and must not change meanwhile.
///
/// Whatever depends on a byte that is optimised out, or on half of an assignment, is nothing.
class Value {
public:
    /// One of the bytes that it consists of.
    struct Holder {
        Place place{};
        Byte bias = 0;                     // Added to what is there, modulo 256.
        const Locations* homes = nullptr;  // Where else that byte lives at other times.
    };

    struct Range {
        int low = 0;
        int high = 0;
    };

    /// A `Machine` will do as the storage.
    Value(const Variable& variable, const Storage& storage);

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

    /// Whether it lies in a table in memory, which belongs to no call.
    [[nodiscard]] bool is_in_table() const { return is_in_table_; }

    /// Of a scalar or a text: whether the compiler has worked it out, so that nothing holds it.
    [[nodiscard]] bool is_constant() const;

    /// The registers and addresses of its slots, low bytes first. A constant has none, and a table
    /// in memory has only those that refer to it.
    [[nodiscard]] std::vector<Holder> holders() const;

    /// In place of those on the interpreter: the first cell that holds a slot of it, and the place
    /// in that.
    [[nodiscard]] Cell cell() const;
    [[nodiscard]] int place() const { return place_; }

    /// What a scalar could be changed to: what both its type and its bytes have room for. Nothing
    /// if it is unknown, a constant or folded.
    [[nodiscard]] std::optional<Range> settable_range() const;

    /// The machine with this scalar changed; nothing if its bytes cannot hold that number.
    [[nodiscard]] std::optional<Machine> changed_to(int number) const;

private:
    [[nodiscard]] std::span<const Slot> own_slots() const {
        return slots_.first(shape_->slot_count());
    }

    Storage storage_;
    const ValueShape* shape_;
    std::span<const Slot> slots_;  // The variable's, or the columns of the table that it is in.
    int place_ = 0;                // In those columns; negative if that is unknown.
    bool is_in_table_ = false;
    bool is_half_assigned_;
    bool is_folded_;
};

/// A scalar or a text inside a value, or a value that is one itself.
struct Part {
    std::string subscripts{};  // "[2][0]"; empty for the value itself.
    Value value;
};

inline constexpr int kMostListedParts = 1000;

/// In the order of printing, as far as the first `most` items and rows.
[[nodiscard]] std::vector<Part> parts_of(const Value& value, int most = kMostListedParts);

/// Equal at two moments only if the variable is. Much quicker to take than its parts.
void take_fingerprint(const Variable& variable, const Storage& storage, std::vector<int>& print);

}  // namespace iskra
