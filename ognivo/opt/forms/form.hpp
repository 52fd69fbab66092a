// A form in which a family (family.hpp) can be kept in place of its plain value, or beside it.
//
//     v + &list    a pointer           steps as v does
//     n - v        a count to go       steps the other way
//     v * 4        a row's start       steps by 4
//     v % 3        a place in a row    steps by 1, and wraps
//     0x80 >> v    a pixel's mask      steps by a shift, or by `Op::Slide` for `v += dx`
#pragma once

#include <optional>

#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/forms/family.hpp"

namespace ognivo::opt {

/// `offset + v` or `offset - v`, and then perhaps one more operation.
struct Form {
    Value offset = number(0);
    bool is_reversed = false;
    Op outer = Op::Phi;  // That stands for none.
    int side = 0;        // The operand of `outer` that the first part is.
    Value other{};       // Its other operand.

    [[nodiscard]] bool is_costly() const { return outer != Op::Phi; }

    [[nodiscard]] Value write(Writer& writer, Value plain) const;
    /// For a form that is not costly: the plain value.
    [[nodiscard]] Value write_inverse(Writer& writer, Value formed) const;

    /// Whether `of` is exact: the form has no constant that only a run would tell.
    [[nodiscard]] bool is_numeric() const {
        return offset.is_number() && (!other.exists() || other.is_number());
    }
    [[nodiscard]] Byte of(Byte plain) const;

    bool operator==(const Form&) const = default;
};

/// The form that an instruction of the loop computes of a member.
struct FormInUse {
    Form form;
    Value member;
};
[[nodiscard]] std::optional<FormInUse> form_computed_by(const Function& fn, const LoopView& view,
                                                        const Family& family, InstructionId id);

/// Whether one cheap operation does each of the family's steps in this form.
[[nodiscard]] bool can_step(const Function& fn, const Flow& flow, const LoopView& view,
                            const Ranges& ranges, const Family& family, const Form& form);

/// Adds a second family, in that form, and notes each member's counterpart in `formed`. Each edge
/// that has arguments must be a jump.
void add_family(Function& fn, const Flow& flow, const LoopView& view, const Ranges& ranges,
                const Family& family, const Form& form, Replacements& formed);

}  // namespace ognivo::opt
