#include "ognivo/check/constants.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Operator;
using front::Statement;
using Integer = std::int64_t;

constexpr Integer kHuge = front::kHugeNumber;
constexpr Integer kLongestShift = 30;

Constant exactly(Integer value) {
    return {iskra::to_byte(value), value};
}

Integer floor_divide(Integer a, Integer b) {
    if (b == 0) return 0;
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

// Python's result, as long as it is not huge. Neither operand may be beyond kHuge.
Integer in_python(Operator op, Integer a, Integer b) {
    switch (op) {
        case Operator::Add: return a + b;
        case Operator::Subtract: return a - b;
        case Operator::Multiply: return a * b;
        case Operator::Divide: return floor_divide(a, b);
        case Operator::Remainder: return a - floor_divide(a, b) * b;
        case Operator::BitAnd: return a & b;
        case Operator::BitOr: return a | b;
        case Operator::BitXor: return a ^ b;
        case Operator::ShiftLeft: return a << std::clamp<Integer>(b, 0, kLongestShift);
        case Operator::ShiftRight: return a >> std::clamp<Integer>(b, 0, kLongestShift);
        case Operator::Less: return a < b ? 1 : 0;
        case Operator::LessEqual: return a <= b ? 1 : 0;
        case Operator::Greater: return a > b ? 1 : 0;
        case Operator::GreaterEqual: return a >= b ? 1 : 0;
        case Operator::Equal: return a == b ? 1 : 0;
        default: return a != b ? 1 : 0;
    }
}

Constant apply_prefix(Operator op, Constant a) {
    switch (op) {
        case Operator::Negate: return apply(Operator::Subtract, exactly(0), a);
        case Operator::Invert: return apply(Operator::Subtract, exactly(-1), a);
        case Operator::Not: return exactly(a.value == 0 ? 1 : 0);
        default: return a;
    }
}

class ConstantFinder {
public:
    ConstantFinder(const front::Module& module, Facts& facts) : module_(module), facts_(facts) {}

    // The top level goes first, as a function may use a constant that is defined below it.
    void find() {
        for (const Statement& statement : module_.body) {
            if (statement.kind == Statement::Kind::Def) continue;
            evaluate_all_in(statement);
            if (statement.kind == Statement::Kind::Assign) define(statement);
        }
        for (const Statement& statement : module_.body) {
            if (statement.kind == Statement::Kind::Def) evaluate_all_in(statement);
        }
    }

private:
    void evaluate_all_in(const Statement& outer) {
        for_each_statement(outer, [&](const Statement& statement) {
            for_each_expression(statement, [&](const Expression& expression) {
                facts_.expressions[expression.id].constant = evaluate(expression);
            });
        });
    }

    void define(const Statement& assignment) {
        if (const Expression* items = list_made_by(assignment)) {
            Symbol& list = facts_.symbols[facts_.symbol_index(assignment.targets[0])];
            list.length = length_of(*assignment.value, *items);
            return;
        }
        const std::span<const Expression> values = parts_of(*assignment.value);
        for (const Expression& target : assignment.targets) {
            const std::span<const Expression> names = parts_of(target);
            for (std::size_t i = 0; i < names.size() && names.size() == values.size(); ++i) {
                if (names[i].kind != Expression::Kind::Name) continue;
                Symbol& symbol = facts_.symbols[facts_.symbol_index(names[i])];
                if (symbol.bindings == 1 && !module_.doubtful_names.contains(symbol.name)) {
                    symbol.constant = facts_.constant(values[i]);
                }
            }
        }
    }

    // 0 unless it is a constant from 1 to 255.
    [[nodiscard]] int length_of(const Expression& value, const Expression& items) const {
        auto length = static_cast<Integer>(items.operands.size());
        for (const Expression& factor : value.operands) {
            if (&value == &items || &factor == &items) continue;
            const std::optional<Constant>& times = facts_.constant(factor);
            if (!times || times->unwrapped < 0 || times->unwrapped > 255) return 0;
            length = std::min(length * times->value, kHuge);
        }
        return length <= 255 ? static_cast<int>(length) : 0;
    }

    // Its operands have been evaluated.
    [[nodiscard]] std::optional<Constant> evaluate(const Expression& expression) const {
        using Kind = Expression::Kind;
        if (expression.kind == Kind::Number) return exactly(expression.number);
        if (expression.kind == Kind::Name) {
            const Symbol* symbol = facts_.symbol(expression);
            return symbol != nullptr ? symbol->constant : std::nullopt;
        }
        if (expression.kind == Kind::Call) return evaluate_call(expression);

        std::vector<Constant> values;
        for (const Expression& operand : expression.operands) {
            if (!facts_.constant(operand)) return std::nullopt;
            values.push_back(*facts_.constant(operand));
        }
        switch (expression.kind) {
            case Kind::Unary:
            case Kind::Not: return evaluate_prefixes(expression, values[0]);
            case Kind::Binary: return evaluate_arithmetic(expression, values);
            case Kind::Comparison: return evaluate_comparison(expression, values);
            case Kind::Logical: return evaluate_logical(expression, values);
            case Kind::Conditional: return evaluate_conditional(values);
            default: return std::nullopt;
        }
    }

    static Constant evaluate_prefixes(const Expression& chain, Constant value) {
        for (auto use = chain.operators.rbegin(); use != chain.operators.rend(); ++use) {
            value = apply_prefix(use->op, value);
        }
        return value;
    }

    static Constant evaluate_arithmetic(const Expression& chain,
                                        const std::vector<Constant>& values) {
        Constant result = values[0];
        for (std::size_t i = 1; i < values.size(); ++i) {
            result = apply(chain.operators[i - 1].op, result, values[i]);
        }
        return result;
    }

    static Constant evaluate_comparison(const Expression& chain,
                                        const std::vector<Constant>& values) {
        for (std::size_t i = 1; i < values.size(); ++i) {
            if (apply(chain.operators[i - 1].op, values[i - 1], values[i]).value == 0)
                return exactly(0);
        }
        return exactly(1);
    }

    static Constant evaluate_logical(const Expression& chain, const std::vector<Constant>& values) {
        const bool stops_at_zero = chain.operators[0].op == Operator::And;
        for (const Constant value : values) {
            if ((value.value == 0) == stops_at_zero) return value;
        }
        return values.back();
    }

    static Constant evaluate_conditional(const std::vector<Constant>& values) {
        for (std::size_t test = 1; test < values.size(); test += 2) {
            if (values[test].value != 0) return values[test - 1];
        }
        return values.back();
    }

    [[nodiscard]] std::optional<Constant> evaluate_call(const Expression& call) const {
        const std::vector<Expression>& arguments = call.operands;
        if (facts_.calls(call, Builtin::Len) && arguments.size() == 1) {
            const Symbol* list = facts_.symbol(arguments[0]);
            if (arguments[0].kind == Expression::Kind::Name && list != nullptr &&
                list->length > 0) {
                return exactly(list->length);
            }
        }
        if (facts_.calls(call, Builtin::Ord) && arguments.size() == 1 &&
            arguments[0].kind == Expression::Kind::Text) {
            const std::u32string characters = iskra::to_code_points(arguments[0].text);
            if (characters.size() == 1 && characters[0] <= 255) return exactly(characters[0]);
        }
        const bool is_min = facts_.calls(call, Builtin::Min);
        if ((is_min || facts_.calls(call, Builtin::Max)) && arguments.size() == 2) {
            const std::optional<Constant>& a = facts_.constant(arguments[0]);
            const std::optional<Constant>& b = facts_.constant(arguments[1]);
            if (a && b) return (a->value < b->value) == is_min ? a : b;
        }
        return std::nullopt;
    }

    const front::Module& module_;
    Facts& facts_;
};

}  // namespace

Constant apply(Operator op, Constant a, Constant b) {
    return {iskra::to_byte(in_python(op, a.value, b.value)),
            std::clamp(in_python(op, a.unwrapped, b.unwrapped), -kHuge, kHuge)};
}

void find_constants(const front::Module& module, Facts& facts) {
    ConstantFinder(module, facts).find();
}

}  // namespace ognivo::check
