// Finds the mistakes in a condition that do not depend on where the machine stops.
#include "driver/condition.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "common/columns.hpp"
#include "common/text.hpp"
#include "driver/condition_names.hpp"
#include "driver/condition_syntax.hpp"
#include "driver/condition_value.hpp"

namespace iskra::driver {
namespace {

using ognivo::front::Expression;

constexpr std::size_t kLongestCondition = 200;  // In characters. It is evaluated at every pass.

/// Each function gives the first mistake in its part of the tree, or an empty message.
class ConditionChecker {
public:
    explicit ConditionChecker(const DebugInfo& debug) : debug_(debug) {}

    [[nodiscard]] Message check(const Expression& node) const {
        using Kind = Expression::Kind;
        switch (node.kind) {
            case Kind::Number: return number(node);
            case Kind::Text: return {};
            case Kind::Name: return name(node.text);
            case Kind::Item: return item(node);
            case Kind::List: return address(node);
            case Kind::Comparison: return comparison(node);
            case Kind::Call: return call(node);
            case Kind::Unary:
            case Kind::Not:
            case Kind::Binary:
            case Kind::Logical:
            case Kind::Conditional: return all(node.operands);
            default:
                return say("a breakpoint's condition works only on numbers, characters and texts");
        }
    }

private:
    [[nodiscard]] Message all(std::span<const Expression> nodes) const {
        for (const Expression& node : nodes) {
            if (Message mistake = check(node); !mistake.empty()) return mistake;
        }
        return {};
    }

    static Message number(const Expression& node) {
        if (fits(node.number, NumberType::U16)) return {};
        return say("'{text}' is not a number from 0 to 65535", node.text);
    }

    [[nodiscard]] Message name(const std::string& word) const {
        const Machine any_machine;
        if (is_variable(word) || machine_number(word, debug_, &any_machine)) return {};
        return say("there is no variable, label or register '{name}'", to_printable(word));
    }

    [[nodiscard]] Message item(const Expression& node) const {
        const Expression& table = node.operands[0];
        if (table.kind != Expression::Kind::Name) return all(node.operands);
        if (is_variable(table.text) || memory_named(table.text)) return check(node.operands[1]);
        return say("there is no list '{name}'", to_printable(table.text));
    }

    // To Ognivo, `[0x80]` is a list of one item.
    [[nodiscard]] Message address(const Expression& node) const {
        if (node.operands.size() == 1) return check(node.operands[0]);
        return say("write one address in the brackets, as in [0x80]");
    }

    [[nodiscard]] Message comparison(const Expression& node) const {
        Message mistake = check(node.operands[0]);
        for (std::size_t i = 1; i < node.operands.size() && mistake.empty(); ++i) {
            const Expression& right = node.operands[i];
            const bool is_last = i + 1 == node.operands.size();
            mistake = is_last && lists_choices(node.operators[i - 1].op, right)
                          ? all(right.operands)
                          : check(right);
        }
        return mistake;
    }

    [[nodiscard]] Message call(const Expression& node) const {
        const bool is_known = node.text == "len" || node.text == "abs" || node.text == "ord";
        if (is_known && node.operands.size() == 1) return check(node.operands[0]);
        return say("a breakpoint's condition can call only len(x), abs(x) and ord(x)");
    }

    [[nodiscard]] bool is_variable(const std::string& word) const {
        return std::ranges::count(debug_.variables, word, &Variable::name) > 0;
    }

    const DebugInfo& debug_;
};

}  // namespace

Result<Condition> compile_condition(std::string_view text, const DebugInfo& debug) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return Condition();
    if (width_of(text) > kLongestCondition) {
        return Failure{say_plural("a condition may have up to {count} character",
                                  "a condition may have up to {count} characters",
                                  kLongestCondition)};
    }
    Result<Expression> tree = parse_condition(text, debug);
    if (!tree) return tree.failure();
    if (Message mistake = ConditionChecker(debug).check(*tree); !mistake.empty()) {
        return Failure{std::move(mistake)};
    }
    return Condition(
        [&debug, checked = std::make_shared<const Expression>(std::move(*tree))](
            const Scope& scope) { return evaluate_condition(*checked, debug, scope); });
}

}  // namespace iskra::driver
