// Which expressions may stand where.
#pragma once

#include <cstddef>
#include <string_view>

#include "common/diagnostic.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {

/// Each function reports what is wrong with an expression in one kind of place.
class ExpressionRules {
public:
    explicit ExpressionRules(const Checking& checking)
        : module_(checking.module), facts_(checking.facts), diagnostics_(checking.diagnostics) {}

    /// The expressions that follow are in this function.
    void enter(int function) { function_ = function; }

    /// Where something that a variable can hold is needed. False if it has reported an error.
    bool check_value(const front::Expression& value);
    bool check_number(const front::Expression& value);
    void check_condition(const front::Expression& test);
    /// Whether or not it gives a value.
    bool check_call(const front::Expression& call);
    /// Of a `for` statement or clause.
    void check_loop(const front::Expression& target, const front::Expression& sequence);
    /// A name, an item or a tuple of those, which is given a value of the type.
    void check_target(const front::Expression& target, TypeId value);
    /// The call of `input` in `int(input())` and its like.
    bool check_input(const front::Expression& call);
    /// For `+` and its like on a text or a table.
    bool refuse_arithmetic(const front::Expression& operand, iskra::Span span);

private:
    bool refuse(iskra::Span span, iskra::Message message, iskra::Message hint);
    /// Whether nothing can be said about values of the type: an error has been reported, or they
    /// come from a parameter of a function that is never called.
    [[nodiscard]] bool is_excused(TypeId type);
    [[nodiscard]] bool is_excused(const front::Expression& value) {
        return is_excused(facts_.of(value).type);
    }

    bool check_name(const front::Expression& name);
    bool check_text(const front::Expression& text);
    bool check_arithmetic(const front::Expression& chain);
    bool check_choice(const front::Expression& choice);
    bool check_one_kind(const front::Expression& choice);
    bool check_comparison(const front::Expression& chain);
    bool check_membership(const front::Expression& item, const front::Expression& sequence,
                          iskra::Span span);
    bool check_comparable(TypeId left, TypeId right, iskra::Span span);
    bool check_named(const front::Expression& named);

    // table_rules.cpp
    bool check_display(const front::Expression& site, const front::Expression& display);
    bool check_item(const front::Expression& item);
    bool check_is_ascii(const front::Expression& text);
    bool check_sequence(const front::Expression& sequence);
    bool check_items(const front::Expression& argument);
    void check_clauses(const front::Expression& comprehension);
    bool check_stays_loose(TypeId tuple, const front::Expression& call);

    // call_rules.cpp
    bool check_result(const front::Expression& call);
    bool check_arguments(const front::Expression& call, const Symbol& callee);
    bool check_count(const front::Expression& call, int least, int most, std::string_view example);
    bool check_builtin_arguments(const front::Expression& call, Builtin builtin);
    bool check_builtin_call(const front::Expression& call, Builtin builtin);
    bool check_extreme(const front::Expression& call);
    bool check_int(const front::Expression& argument);
    bool check_ord(const front::Expression& argument);

    // print_rules.cpp
    bool check_print(const front::Expression& call);
    bool check_printed(const front::Expression& printed, bool is_made_text = false);
    bool check_printed_text(const front::Expression& text);
    bool check_joined(const front::Expression& chain);
    bool check_field(const front::Expression& field);
    bool check_printable(TypeId type, iskra::Span span, bool is_quoted);
    bool check_changes_nothing_shown(const front::Expression& value);

    const front::Module& module_;
    Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    int function_ = kTopLevel;
    /// In the `print` that is being checked, a list that Python has by now turned into text.
    const front::Expression* shown_list_ = nullptr;
};

}  // namespace ognivo::check
