// Works out the declarations that hints tell the user to write.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ognivo/check/passes.hpp"

namespace ognivo::check {

/// A *place* is the type of a number that can be declared: a variable, a result, or a column of a
/// table that one of those holds.
class Declarations {
public:
    Declarations(const Checking& checking, const TypeGraph& graph);

    [[nodiscard]] bool is_place(TypeId type) const { return owners_.contains(type); }

    /// The first place that the value goes to, if it is stored as it is.
    [[nodiscard]] std::optional<TypeId> destination_of(const front::Expression& value) const;
    /// The place of the first variable, item or result that the expression reads.
    [[nodiscard]] std::optional<TypeId> source_in(const front::Expression& expression) const;

    /// One line for each owner: `x: i8`, `steps: list[i8]`, `def f(n: i8)`.
    [[nodiscard]] std::string write(const std::vector<TypeId>& places,
                                    iskra::NumberType type) const;

private:
    struct Owner {
        int symbol = kNone;
        int function = kNone;  // Whose result it is, if there is no symbol.

        auto operator<=>(const Owner&) const = default;
    };

    void add(TypeId type, Owner owner);
    [[nodiscard]] std::string annotation(TypeId type, const std::vector<TypeId>& places,
                                         iskra::NumberType declared) const;
    [[nodiscard]] std::string header(int function, const std::vector<TypeId>& places,
                                     iskra::NumberType declared) const;

    const front::Module& module_;
    const Facts& facts_;
    const TypeGraph& graph_;
    std::map<TypeId, Owner> owners_;
};

}  // namespace ognivo::check
