// Which expressions may stand where.
#pragma once

#include <string_view>

#include "common/diagnostic.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// Each function reports what is wrong with an expression in one kind of place.
class ExpressionRules {
public:
    ExpressionRules(const Facts& facts, iskra::Diagnostics& diagnostics)
        : facts_(facts), diagnostics_(diagnostics) {}

    /// Where a byte is needed.
    void check_value(const front::Expression& value);
    /// Whether or not it gives a value.
    void check_call(const front::Expression& call);
    /// After `for x in`.
    void check_sequence(const front::Expression& sequence);
    void check_right_operand(front::Operator op, const front::Expression& operand);

private:
    void check_name(const front::Expression& name);
    void check_text_as_value(const front::Expression& text);
    void check_result(const front::Expression& call);
    void check_item(const front::Expression& item);
    void check_arguments(const front::Expression& call);
    bool check_count(const front::Expression& call, int wanted, std::string_view example);
    void check_builtin_call(const front::Expression& call, Builtin builtin);
    void check_print(const front::Expression& call);
    void check_printed(const front::Expression& printed);
    void check_ord(const front::Expression& argument);
    void check_range(const front::Expression& call);
    bool check_step(const front::Expression& call);
    void check_range_argument(const front::Expression& argument, const iskra::Phrase& hint);
    [[nodiscard]] bool names_list(const front::Expression& expression) const;
    [[nodiscard]] bool is_already_reported(const front::Expression& expression) const;

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
};

}  // namespace ognivo::check
