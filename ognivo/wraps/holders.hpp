// The places that hold a number and that the source could declare: a variable, a column of a table,
// a part of a tuple, a function's result.
#pragma once

#include <string>
#include <vector>

#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::wraps {

using Holder = int;  // From 0 up to `Holders::count()`.
inline constexpr Holder kNoHolder = -1;

class Holders {
public:
    /// `program` must outlive this.
    explicit Holders(const ir::Program& program);

    [[nodiscard]] int count() const { return static_cast<int>(holders_.size()); }

    /// These give kNoHolder for what the compiler made, and for what is not a number.
    [[nodiscard]] Holder of_variable(int variable) const { return of_place_[variable]; }
    [[nodiscard]] Holder of_list(int list) const { return of_place_[first_list_ + list]; }
    [[nodiscard]] Holder of_result(int function) const {
        return of_place_[first_result_ + function];
    }

    /// Where a Store, a StoreItem or a Return in `function` puts its value. Otherwise kNoHolder.
    [[nodiscard]] Holder filled_by(const ir::Instruction& instruction, int function) const;

    [[nodiscard]] ir::NumberType type(Holder holder) const { return holders_[holder].type; }

    /// "side: u16", "rows: list[list[i8]]", "def area(...) -> u16".
    [[nodiscard]] std::string declaration(Holder holder, ir::NumberType type) const;

private:
    struct Entry {
        ir::NumberType type = ir::NumberType::Byte;
        int place = 0;
        const ir::Name* name = nullptr;
        bool is_result = false;
    };

    void add(const ir::Name& name, bool is_result);
    [[nodiscard]] std::vector<int> places_of(const ir::Name& name, bool is_result) const;

    // Variables, lists and what functions leave on the stack are numbered together, as *places*.
    const ir::Program& program_;
    int first_list_;
    int first_result_;
    std::vector<Entry> holders_;
    std::vector<Holder> of_place_;
};

}  // namespace ognivo::wraps
