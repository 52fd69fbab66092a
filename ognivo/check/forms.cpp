#include "ognivo/check/forms.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;

bool is_lone(const Statement& statement, Expression::Kind kind) {
    return statement.kind == Statement::Kind::Evaluate && statement.value->kind == kind;
}

}  // namespace

std::vector<const Expression*> names_assigned_by(const Statement& statement) {
    std::vector<const Expression*> names;
    if (statement.kind == Statement::Kind::Def || statement.kind == Statement::Kind::Global) {
        return names;
    }
    for (const Expression& target : statement.targets) {
        for (const Expression& part : parts_of(target)) {
            if (part.kind == Expression::Kind::Name) names.push_back(&part);
        }
    }
    return names;
}

const Expression* list_made_by(const Statement& statement) {
    if (statement.kind != Statement::Kind::Assign ||
        statement.targets[0].kind != Expression::Kind::Name) {
        return nullptr;
    }
    const Expression& value = *statement.value;
    if (value.kind == Expression::Kind::List) return &value;
    if (value.kind != Expression::Kind::Binary) return nullptr;
    for (const Expression& operand : value.operands) {
        if (operand.kind == Expression::Kind::List) return &operand;
    }
    return nullptr;
}

const Expression* docstring_of(const Statement& def) {
    if (def.body.empty() || !is_lone(def.body[0], Expression::Kind::Text)) return nullptr;
    return &*def.body[0].value;
}

bool declares_assembly(const Statement& def) {
    return def.body.size() == (docstring_of(def) != nullptr ? 2U : 1U) &&
           is_lone(def.body.back(), Expression::Kind::Ellipsis);
}

std::optional<Range> range_of(const Expression& call, const Facts& facts) {
    const std::vector<Expression>& arguments = call.operands;
    if (!facts.calls(call, Builtin::Range) || arguments.empty() || arguments.size() > 3) {
        return std::nullopt;
    }
    const auto value_of = [&](const Expression& argument) -> std::optional<int> {
        if (!facts.constant(argument)) return std::nullopt;
        return facts.constant(argument)->value;
    };

    Range range;
    if (arguments.size() == 3) {
        const std::optional<int> down = front::negated_literal(arguments[2]);
        range.step = down ? -*down : value_of(arguments[2]).value_or(0);
        if (range.step == 0 || range.step < -255) return std::nullopt;
    }
    if (arguments.size() > 1) range.start = arguments.data();
    range.stop = &arguments[arguments.size() > 1 ? 1 : 0];
    range.first = range.start != nullptr ? value_of(*range.start) : 0;
    range.limit = value_of(*range.stop);

    const Expression& stop = *range.stop;
    if (range.step < 0 && front::negated_literal(stop) == 1) range.limit = -1;
    if (range.step > 0 && stop.kind == Expression::Kind::Number && stop.number == 256) {
        range.limit = 256;
    }
    return range;
}

}  // namespace ognivo::check
