// A whole number as a row of bytes, and the code that widens, compares, adds and subtracts it.
#pragma once

#include <string>

#include "ognivo/narrow/range.hpp"
#include "ognivo/narrow/writer.hpp"

namespace ognivo::narrow {

/// The low bytes of a value, lowest first: at least as many as the width of its range. The higher
/// ones follow from those and the range.
struct Number {
    Range range{};
    Cells bytes{};

    [[nodiscard]] int size() const { return static_cast<int>(bytes.size()); }

    bool operator==(const Number&) const = default;
};

/// What is asked of an operation. If its result can leave `allowed`, it checks that, and gives all
/// of the result. If not, it may give any number that has the same `size` low bytes.
struct Wanted {
    int size = 0;
    Range allowed = kEverything;
    Target overflow{};
};

inline constexpr Wanted kWhole{.size = 4};

/// What the variable or list is called that holds byte `i` of `size`: "total.high".
[[nodiscard]] std::string name_of_byte(const std::string& name, int i, int size);

[[nodiscard]] Number constant(Integer value);

/// Drops the bytes that `range` settles. If there are too few for it, the result is the
/// number that they spell without a sign.
[[nodiscard]] Number number_in(Range range, Cells bytes);

/// Exactly `size` low bytes.
[[nodiscard]] Cells bytes_of(Writer& out, const Number& a, int size);

/// New temporaries, enough for `range`, that start as the low bytes of `first`.
[[nodiscard]] Number new_variable(Writer& out, Range range, const Number& first);
void assign(Writer& out, const Cells& variables, const Number& value);

void jump_if(Writer& out, const Number& a, ir::Relation relation, const Number& b, Target target);

/// Goes to `outside` unless `a` lies in `allowed`. Returns what is then known of it.
Number confine(Writer& out, const Number& a, Range allowed, Target outside);

[[nodiscard]] Number add(Writer& out, const Number& a, const Number& b, const Wanted& wanted);
[[nodiscard]] Number subtract(Writer& out, const Number& a, const Number& b, const Wanted& wanted);
/// And, Or or Xor.
[[nodiscard]] Number combine_bits(Writer& out, ir::Opcode operation, const Number& a,
                                  const Number& b, const Wanted& wanted);
/// Min or Max.
[[nodiscard]] Number choose(Writer& out, ir::Opcode operation, const Number& a, const Number& b);
/// `a` if `sign` is not negative, or else `-a`. The result is known to lie in `range`.
[[nodiscard]] Number negate_by(Writer& out, const Number& sign, const Number& a, Range range);
[[nodiscard]] Number magnitude(Writer& out, const Number& a);

}  // namespace ognivo::narrow
