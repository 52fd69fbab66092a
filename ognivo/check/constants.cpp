#include "ognivo/check/constants.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "common/text.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Operator;
using front::Statement;

Constant exactly(Integer value) {
    return {iskra::to_byte(value), value};
}

// By squaring, so that a huge exponent costs little.
Integer power(Integer base, Integer exponent) {
    Integer result = 1;
    for (; exponent > 0; exponent /= 2, base = bounded(base * base)) {
        if (exponent % 2 == 1) result = bounded(result * base);
    }
    return result;
}

Constant apply_prefix(Operator op, Constant a) {
    switch (op) {
        case Operator::Negate: return apply(Operator::Subtract, exactly(0), a);
        case Operator::Invert: return apply(Operator::Subtract, exactly(-1), a);
        case Operator::Not: return apply(Operator::Equal, exactly(0), a);
        default: return a;
    }
}

// Nothing if wrapping changes the answer, which then depends on where the test stands.
std::optional<bool> truth_of(const Constant& constant) {
    if ((constant.value != 0) != (constant.unwrapped != 0)) return std::nullopt;
    return constant.value != 0;
}

// `chosen`, as a value of an expression that has all of `values` in it.
Constant among(Constant chosen, const std::vector<Constant>& values, std::size_t stride = 1) {
    for (std::size_t i = 0; i < values.size(); i += stride) {
        chosen.is_exact |= values[i].is_exact;
        chosen.is_large |= values[i].is_large;
        chosen.is_lost |= values[i].is_lost;
    }
    chosen.is_large &= !chosen.is_exact;
    if (chosen.is_exact || chosen.is_large) chosen.value = iskra::to_byte(chosen.unwrapped);
    return chosen;
}

class ConstantFinder {
public:
    ConstantFinder(const front::Module& module, Facts& facts) : module_(module), facts_(facts) {}

    // The top level goes first, as a function may use a constant that is defined below it.
    void find() {
        for (const Statement& statement : module_.body) {
            if (statement.kind == Statement::Kind::Def) continue;
            evaluate_all_in(statement);
            if (statement.kind != Statement::Kind::Assign) continue;
            for (const Expression& target : statement.targets) define(target, *statement.value);
        }
        for (const Statement& statement : module_.body) {
            if (statement.kind == Statement::Kind::Def) evaluate_all_in(statement);
        }
    }

private:
    void evaluate_all_in(const Statement& outer) {
        for_each_statement(outer, [&](const Statement& statement) {
            for_each_expression(statement, [&](const Expression& expression) {
                facts_.of(expression).constant = evaluate(expression);
                facts_.of(expression).text = evaluate_text(expression);
            });
        });
    }

    void define(const Expression& target, const Expression& value) {
        if (matches_part_by_part(target, value)) {
            for (std::size_t i = 0; i < target.operands.size(); ++i)
                define(target.operands[i], value.operands[i]);
        }
        if (target.kind != Expression::Kind::Name) return;
        Symbol& symbol = facts_.symbols[facts_.symbol_index(target)];
        symbol.is_given_table |= display_in(value) != nullptr || has_clauses(value);
        if (symbol.bindings != 1 || module_.doubtful_names.contains(symbol.name)) return;
        symbol.constant = facts_.constant(value);
        symbol.text = facts_.of(value).text;
        symbol.length = length_of(value);
        if (!symbol.constant) return;
        Constant& constant = *symbol.constant;
        const bool is_declared = symbol.declared != iskra::NumberType::Byte;
        if (is_declared) constant = among(constant, {{.is_exact = true}});
        constant.is_negative &= !constant.is_exact;
        constant.is_exact = is_declared;
    }

    [[nodiscard]] std::optional<int> length_of(const Expression& value) const {
        if (value.kind == Expression::Kind::Name && facts_.symbol(value) != nullptr)
            return facts_.symbol(value)->length;
        const Expression* display = display_in(value);
        if (display == nullptr) return std::nullopt;
        if (std::ranges::count(display->operands, Expression::Kind::Invalid, &Expression::kind) > 0)
            return std::nullopt;
        Integer length = std::ssize(display->operands);
        for (const Expression& factor : value.operands) {
            if (&value == display || &factor == display) continue;
            const std::optional<Constant>& times = facts_.constant(factor);
            if (!times || times->unwrapped < 0) return std::nullopt;
            length = bounded(length * times->unwrapped);
        }
        return length <= kLongestTable ? std::optional(static_cast<int>(length)) : std::nullopt;
    }

    int index_of(const std::string& text) {
        const auto [entry, is_new] = indexes_.try_emplace(text, static_cast<int>(indexes_.size()));
        if (is_new) facts_.texts.push_back(text);
        return entry->second;
    }

    // Here and below, the operands have been evaluated.
    int evaluate_text(const Expression& expression) {
        using Kind = Expression::Kind;
        if (expression.kind == Kind::Text) return index_of(expression.text);
        if (expression.kind == Kind::Name && facts_.symbol(expression) != nullptr)
            return facts_.symbol(expression)->text;
        const std::optional<std::string> joined =
            expression.kind == Kind::Binary ? join_texts(expression) : std::nullopt;
        return joined ? index_of(*joined) : kNone;
    }

    // `"=" * 20 + "\n"`, if it is short enough to be a value.
    [[nodiscard]] std::optional<std::string> join_texts(const Expression& chain) const {
        const Operator op = chain.operators[0].op;
        if (op != Operator::Add && (op != Operator::Multiply || chain.operands.size() != 2))
            return std::nullopt;
        std::optional<std::string> joined;
        std::optional<Integer> times;
        for (std::size_t i = 0; i < chain.operands.size(); ++i) {
            const std::string* text = facts_.text(chain.operands[i]);
            const std::optional<Constant>& number = facts_.constant(chain.operands[i]);
            if (i > 0 && chain.operators[i - 1].op != op) return std::nullopt;
            if (text != nullptr && joined.value_or("").size() + text->size() <= kLongestTable) {
                joined = joined.value_or("") + *text;
            } else if (number && op == Operator::Multiply) {
                times = number->unwrapped;
            } else {
                return std::nullopt;
            }
        }
        if (op == Operator::Add || !joined) return joined;
        if (!times || std::abs(*times) > kLongestTable ||
            *times * std::ssize(*joined) > kLongestTable)
            return std::nullopt;
        std::string repeated;
        for (Integer i = 0; i < *times; ++i) repeated += *joined;
        return repeated;
    }

    [[nodiscard]] std::optional<Constant> evaluate(const Expression& expression) const {
        using Kind = Expression::Kind;
        if (expression.kind == Kind::Number)
            return among(exactly(expression.number), {{.is_large = expression.number > 255}});
        if (expression.kind == Kind::Name) {
            const Symbol* symbol = facts_.symbol(expression);
            return symbol != nullptr ? symbol->constant : std::nullopt;
        }
        if (expression.operands.size() == 1) {
            if (facts_.calls(expression, Builtin::Len))
                return evaluate_length(expression.operands[0]);
            if (facts_.calls(expression, Builtin::Ord))
                return evaluate_code(expression.operands[0]);
        }

        std::vector<Constant> values;
        for (const Expression& operand : expression.operands) {
            if (!facts_.constant(operand)) return std::nullopt;
            values.push_back(*facts_.constant(operand));
        }
        switch (expression.kind) {
            case Kind::Unary: return evaluate_prefixes(expression, values[0]);
            case Kind::Not:
                if (!truth_of(values[0])) return std::nullopt;
                return exactly(evaluate_prefixes(expression, values[0]).unwrapped);
            case Kind::Binary: return constant_steps(expression, facts_).back();
            case Kind::Comparison:
                if (expression.operators.back().op >= Operator::In) return std::nullopt;
                return evaluate_comparison(expression, values);
            case Kind::Logical: return evaluate_logical(expression, values);
            case Kind::Conditional: return evaluate_conditional(values);
            case Kind::Call: return evaluate_call(expression, values);
            default: return std::nullopt;
        }
    }

    static Constant evaluate_prefixes(const Expression& chain, Constant value) {
        for (auto use = chain.operators.rbegin(); use != chain.operators.rend(); ++use) {
            value = apply_prefix(use->op, value);
            if (use->op == Operator::Negate) value.is_negative = value.unwrapped < 0;
        }
        return value;
    }

    static Constant evaluate_comparison(const Expression& chain,
                                        const std::vector<Constant>& values) {
        Constant all = exactly(1);
        for (std::size_t i = 1; i < values.size(); ++i)
            all = apply(Operator::BitAnd, all,
                        apply(chain.operators[i - 1].op, values[i - 1], values[i]));
        return all;
    }

    static std::optional<Constant> evaluate_logical(const Expression& chain,
                                                    const std::vector<Constant>& values) {
        const bool settling = chain.operators[0].op == Operator::Or;
        for (const Constant& value : values) {
            if (!truth_of(value)) return std::nullopt;
            if (*truth_of(value) == settling) return among(value, values);
        }
        return among(values.back(), values);
    }

    static std::optional<Constant> evaluate_conditional(const std::vector<Constant>& values) {
        for (std::size_t test = 1; test < values.size(); test += 2) {
            if (!truth_of(values[test])) return std::nullopt;
            if (*truth_of(values[test])) return among(values[test - 1], values, 2);
        }
        return among(values.back(), values, 2);
    }

    [[nodiscard]] std::optional<Constant> evaluate_length(const Expression& argument) const {
        if (const std::string* text = facts_.text(argument)) {
            const auto starts_character = [](char c) { return (iskra::to_byte(c) & 0xC0) != 0x80; };
            if (text->size() > kLongestTable || !iskra::is_valid_utf8(*text)) return std::nullopt;
            return exactly(std::ranges::count_if(*text, starts_character));
        }
        if (argument.kind != Expression::Kind::Name || !length_of(argument)) return std::nullopt;
        return exactly(*length_of(argument));
    }

    [[nodiscard]] std::optional<Constant> evaluate_code(const Expression& argument) const {
        const std::string* text = facts_.text(argument);
        if (text == nullptr || text->size() > 2) return std::nullopt;
        const std::u32string characters = iskra::to_code_points(*text);
        if (characters.size() != 1 || characters[0] > 255) return std::nullopt;
        return exactly(characters[0]);
    }

    [[nodiscard]] std::optional<Constant> evaluate_call(const Expression& call,
                                                        const std::vector<Constant>& values) const {
        if (facts_.calls(call, Builtin::Int) && values.size() == 1) return values[0];
        if (facts_.calls(call, Builtin::Abs) && values.size() == 1)
            return among(exactly(std::abs(values[0].unwrapped)), {{.is_exact = true}});
        const bool is_min = facts_.calls(call, Builtin::Min);
        if ((!is_min && !facts_.calls(call, Builtin::Max)) || values.size() < 2)
            return std::nullopt;
        const auto best = [&](auto member) {
            return is_min ? std::ranges::min(values, {}, member)
                          : std::ranges::max(values, {}, member);
        };
        return among({best(&Constant::value).value, best(&Constant::unwrapped).unwrapped}, values);
    }

    const front::Module& module_;
    Facts& facts_;
    std::map<std::string, int> indexes_;  // Of the texts.
};

}  // namespace

Integer in_python(Operator op, Integer a, Integer b) {
    switch (op) {
        case Operator::Add: return a + b;
        case Operator::Subtract: return a - b;
        case Operator::Multiply: return a * b;
        case Operator::Divide: return floor_divide(a, b);
        case Operator::Remainder: return floor_remainder(a, b);
        case Operator::BitAnd: return a & b;
        case Operator::BitOr: return a | b;
        case Operator::BitXor: return a ^ b;
        case Operator::ShiftLeft: return shift_left(a, b);
        case Operator::ShiftRight: return shift_right(a, b);
        case Operator::Power: return power(a, b);
        case Operator::Less: return a < b ? 1 : 0;
        case Operator::LessEqual: return a <= b ? 1 : 0;
        case Operator::Greater: return a > b ? 1 : 0;
        case Operator::GreaterEqual: return a >= b ? 1 : 0;
        case Operator::Equal: return a == b ? 1 : 0;
        default: return a != b ? 1 : 0;
    }
}

bool keeps_low_bits(Operator op) {
    return op == Operator::Add || op == Operator::Subtract || op == Operator::Multiply ||
           op == Operator::ShiftLeft || op == Operator::BitAnd || op == Operator::BitOr ||
           op == Operator::BitXor;
}

std::vector<Constant> constant_steps(const Expression& chain, const Facts& facts) {
    std::vector<Constant> steps;
    for (const Expression& operand : chain.operands) {
        const std::optional<Constant>& constant = facts.constant(operand);
        if (!constant) break;
        steps.push_back(steps.empty()
                            ? *constant
                            : apply(chain.operators[steps.size() - 1].op, steps.back(), *constant));
    }
    return steps;
}

Constant apply(Operator op, Constant a, Constant b) {
    if (op == Operator::Remainder && (b.unwrapped == 0x100 || b.unwrapped == 0x10000)) {
        const Constant mask{.value = 0xFF,
                            .unwrapped = b.unwrapped - 1,
                            .is_exact = b.is_exact,
                            .is_large = b.is_large && b.unwrapped > 0x100};
        return apply(Operator::BitAnd, a, mask);
    }
    // Of a huge number only the low bits are kept, and most operators need more than those.
    const auto is_huge = [](const Constant& operand) { return operand.unwrapped >= kHuge; };
    const bool is_lost =
        keeps_low_bits(op) ? op == Operator::ShiftLeft && is_huge(b) : is_huge(a) || is_huge(b);
    return among({.value = iskra::to_byte(in_python(op, a.value, b.value)),
                  .unwrapped = bounded(in_python(op, a.unwrapped, b.unwrapped)),
                  .is_lost = is_lost},
                 {a, b});
}

void find_constants(const front::Module& module, Facts& facts) {
    ConstantFinder(module, facts).find();
}

}  // namespace ognivo::check
