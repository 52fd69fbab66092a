// Shapes in the tree that mean something as a whole, for checking and lowering to agree on.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// The names that a statement assigns, in order. Those of its blocks and of its comprehensions'
/// loops are left out.
[[nodiscard]] std::vector<const front::Expression*> names_assigned_by(
    const front::Statement& statement);

/// The text that the body of a `def` starts with; or else null.
[[nodiscard]] const front::Expression* docstring_of(const front::Statement& def);

/// Whether the body of a `def` is `...`, with or without a docstring.
[[nodiscard]] bool declares_assembly(const front::Statement& def);

/// Whether it is a list or a tuple, written out.
[[nodiscard]] bool is_display(const front::Expression& expression);

/// Whether it is a comprehension or a generator.
[[nodiscard]] bool has_clauses(const front::Expression& expression);

/// For `[0, 1] * n` or `n * [0, 1]`, the `[0, 1]`; for a display, itself; or else null.
[[nodiscard]] const front::Expression* display_in(const front::Expression& expression);

/// Whether `value` is a display with one item for each part of the tuple `target`.
[[nodiscard]] bool matches_part_by_part(const front::Expression& target,
                                        const front::Expression& value);

/// Whether the expression makes a new table in memory. Needs the types.
[[nodiscard]] bool is_site(const front::Expression& expression, const Facts& facts);

/// The `a` of `list(a)`; any other site itself.
[[nodiscard]] const front::Expression& made_from(const front::Expression& site);

/// The expressions that give a site's items, as written; none for a copy such as `list(a)`.
[[nodiscard]] std::vector<const front::Expression*> items_of_site(const front::Expression& site);

/// Whether a site or a tuple has only constants in it, at any depth, and so could lie in the image.
[[nodiscard]] bool is_made_of_constants(const front::Expression& expression, const Facts& facts);

/// Of a Binary, the position of its first operand that is a text; or else how many there are.
[[nodiscard]] std::size_t first_text_in(const front::Expression& chain, const Facts& facts);

/// Whether it is a Binary with a text in it, such as `"*" * n`.
[[nodiscard]] bool joins_texts(const front::Expression& expression, const Facts& facts);

/// Whether it is an `a if c else b` that `print` takes apart, so that a and b may differ in kind.
[[nodiscard]] bool is_printed_by_branches(const front::Expression& expression, const Facts& facts);

/// The `e` of `name=e`; any other argument itself.
[[nodiscard]] const front::Expression& value_of_argument(const front::Expression& argument);

/// Whether it is `min`, `max`, `sum`, `any` or `all` of the items of one argument.
[[nodiscard]] bool reduces_items(const front::Expression& call, const Facts& facts);

/// For `map(int, input().split())` and its like, the call of `input`; or else null.
[[nodiscard]] const front::Expression* input_split_by(const front::Expression& expression,
                                                      const Facts& facts);

/// For `x % 256` and `x % 65536`, the mask that does the same.
[[nodiscard]] std::optional<int> mask_for_remainder(front::Operator op,
                                                    const front::Expression& divisor,
                                                    const Facts& facts);

/// The value of a constant where it stands. Needs the modes.
[[nodiscard]] std::optional<Integer> value_of(const front::Expression& expression,
                                              const Facts& facts);

/// The index, if it is a constant: negative if it counts from the end.
[[nodiscard]] std::optional<Integer> constant_index(const front::Expression& item,
                                                    const Facts& facts);

/// The arguments of a call of `range`. Null for those left out.
struct Range {
    const front::Expression* start = nullptr;
    const front::Expression* stop = nullptr;
    const front::Expression* step = nullptr;
};

/// Nothing if the expression is no such call, or has a wrong number of arguments.
[[nodiscard]] std::optional<Range> range_of(const front::Expression& call, const Facts& facts);

struct Progression {
    Integer start = 0;
    Integer stop = 0;
    Integer step = 1;  // Not 0.

    [[nodiscard]] Integer count() const;
    [[nodiscard]] Integer last() const { return start + (count() - 1) * step; }
};

/// Nothing unless the expression is a range whose arguments are constants.
[[nodiscard]] std::optional<Progression> constant_range(const front::Expression& call,
                                                        const Facts& facts);

/// One argument of a call of a function of the program.
struct Argument {
    const front::Expression* value = nullptr;
    int position = kNone;  // Of its parameter; kNone if there is no such parameter.
};

/// As they are written, and then the defaults of the parameters that those leave out.
[[nodiscard]] std::vector<Argument> arguments_of(const front::Expression& call,
                                                 const front::Module& module, const Facts& facts);

/// So many parameters of one function may have defaults.
inline constexpr int kMostDefaults = 16;

}  // namespace ognivo::check
