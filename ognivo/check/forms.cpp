#include "ognivo/check/forms.hpp"

#include <algorithm>
#include <set>

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;
using Kind = Expression::Kind;

bool is_lone(const Statement& statement, Kind kind) {
    return statement.kind == Statement::Kind::Evaluate && statement.value->kind == kind;
}

bool names_builtin(const Expression& name, Builtin builtin, const Facts& facts) {
    const Symbol* symbol = facts.symbol(name);
    return name.kind == Kind::Name && symbol != nullptr && symbol->kind == Symbol::Kind::Builtin &&
           symbol->builtin == builtin;
}

// For `[int(x) for x in words]`, the `words`.
const Expression* words_converted_by(const Expression& expression, const Facts& facts) {
    if (facts.calls(expression, Builtin::Map) && expression.operands.size() == 2)
        return names_builtin(expression.operands[0], Builtin::Int, facts) ? &expression.operands[1]
                                                                          : nullptr;
    if (!has_clauses(expression) || expression.operands.size() != 2) return nullptr;
    const Expression& clause = expression.operands[0];
    const Expression& element = expression.operands[1];
    const bool converts =
        facts.calls(element, Builtin::Int) && element.operands.size() == 1 &&
        element.operands[0].kind == Kind::Name &&
        facts.symbol_index(element.operands[0]) == facts.symbol_index(clause.operands[1]);
    return converts ? clause.operands.data() : nullptr;
}

// Whether the loops of a comprehension do nothing but go round.
bool only_counts(const Expression& comprehension, const Facts& facts) {
    return std::all_of(comprehension.operands.begin(), comprehension.operands.end() - 1,
                       [&](const Expression& clause) {
                           return clause.kind == Kind::For && facts.of(clause.operands[0]).count &&
                                  facts.calls(clause.operands[0], Builtin::Range);
                       });
}

}  // namespace

std::vector<const Expression*> names_assigned_by(const Statement& statement) {
    std::vector<const Expression*> names;
    for_each_expression(statement, [&](const Expression& expression) {
        if (expression.kind == Kind::Named) names.push_back(expression.operands.data());
    });
    if (statement.kind != Statement::Kind::Assign && statement.kind != Statement::Kind::Update &&
        statement.kind != Statement::Kind::For) {
        return names;
    }
    for (const Expression& target : statement.targets) {
        for_each_place(target, [&](const Expression& place) {
            if (place.kind == Kind::Name) names.push_back(&place);
        });
    }
    return names;
}

const Expression* docstring_of(const Statement& def) {
    if (def.body.empty() || !is_lone(def.body[0], Kind::Text)) return nullptr;
    return &*def.body[0].value;
}

bool declares_assembly(const Statement& def) {
    return def.body.size() == (docstring_of(def) != nullptr ? 2U : 1U) &&
           is_lone(def.body.back(), Kind::Ellipsis);
}

bool is_display(const Expression& expression) {
    return expression.kind == Kind::List || expression.kind == Kind::Tuple;
}

bool has_clauses(const Expression& expression) {
    return expression.kind == Kind::Comprehension || expression.kind == Kind::Generator;
}

const Expression* display_in(const Expression& expression) {
    if (is_display(expression)) return &expression;
    const auto multiplies = [](const front::OperatorUse& use) {
        return use.op == front::Operator::Multiply;
    };
    if (expression.kind != Kind::Binary || !std::ranges::all_of(expression.operators, multiplies))
        return nullptr;
    const auto display = std::ranges::find_if(expression.operands, is_display);
    return display == expression.operands.end() ? nullptr : &*display;
}

bool matches_part_by_part(const Expression& target, const Expression& value) {
    return target.kind == Kind::Tuple && is_display(value) &&
           target.operands.size() == value.operands.size();
}

bool is_site(const Expression& expression, const Facts& facts) {
    const Table* table = facts.table(expression);
    return table != nullptr && table->is_in_memory() &&
           (display_in(expression) != nullptr || expression.kind == Kind::Comprehension ||
            facts.calls(expression, Builtin::List));
}

const Expression& made_from(const Expression& site) {
    return site.kind == Kind::Call ? site.operands[0] : site;
}

std::vector<const Expression*> items_of_site(const Expression& site) {
    const Expression& made = made_from(site);
    if (has_clauses(made)) return {&made.operands.back()};
    std::vector<const Expression*> items;
    if (site.kind == Kind::Call) return items;
    for (const Expression& item : display_in(site)->operands) items.push_back(&item);
    return items;
}

bool is_made_of_constants(const Expression& expression, const Facts& facts) {
    if (const std::optional<Constant>& constant = facts.constant(expression)) {
        // A result that wrapped is computed at run time, where the wrap can be noticed.
        return facts.of(expression).mode != Mode::Plain ||
               (constant->unwrapped <= 255 &&
                iskra::to_byte(constant->unwrapped) == constant->value);
    }
    if (facts.text(expression) != nullptr) return true;
    const bool has_items =
        display_in(expression) != nullptr ||
        (expression.kind == Kind::Comprehension && only_counts(expression, facts));
    if (!has_items) return false;

    const Table& table = *facts.table(expression);
    const std::vector<const Expression*> items = items_of_site(expression);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const bool wraps = facts.constant(*items[i]) && facts.of(*items[i]).mode != Mode::Plain &&
                           !iskra::fits(facts.constant(*items[i])->unwrapped,
                                        facts.types[table.type_at(i)].number_type());
        if (wraps || !is_made_of_constants(*items[i], facts)) return false;
    }
    return true;
}

std::size_t first_text_in(const Expression& chain, const Facts& facts) {
    const auto is_text = [&](const Expression& operand) {
        return facts.type(operand).has(trait::kTextual);
    };
    return std::ranges::find_if(chain.operands, is_text) - chain.operands.begin();
}

bool joins_texts(const Expression& expression, const Facts& facts) {
    return expression.kind == Kind::Binary && display_in(expression) == nullptr &&
           first_text_in(expression, facts) < expression.operands.size();
}

bool is_printed_by_branches(const Expression& expression, const Facts& facts) {
    const Type& type = facts.type(expression);
    return expression.kind == Kind::Conditional &&
           (!type.is_numeric() || (type.has(trait::kTruth) && type.has(trait::kNumber)));
}

const Expression& value_of_argument(const Expression& argument) {
    return argument.kind == Kind::Keyword ? argument.operands[0] : argument;
}

bool reduces_items(const Expression& call, const Facts& facts) {
    const std::optional<Builtin> builtin = facts.builtin(call);
    return builtin >= Builtin::Min && builtin <= Builtin::All && call.operands.size() == 1;
}

const Expression* input_split_by(const Expression& expression, const Facts& facts) {
    const bool is_copied =
        facts.calls(expression, Builtin::List) && expression.operands.size() == 1;
    const Expression* words =
        words_converted_by(is_copied ? expression.operands[0] : expression, facts);
    const bool is_input = words != nullptr && words->kind == Kind::Split &&
                          facts.calls(words->operands[0], Builtin::Input);
    return is_input ? words->operands.data() : nullptr;
}

std::optional<int> mask_for_remainder(front::Operator op, const Expression& divisor,
                                      const Facts& facts) {
    const std::optional<Constant>& constant = facts.constant(divisor);
    if (op != front::Operator::Remainder || !constant ||
        (constant->unwrapped != 0x100 && constant->unwrapped != 0x10000)) {
        return std::nullopt;
    }
    return static_cast<int>(constant->unwrapped) - 1;
}

std::optional<Integer> value_of(const Expression& expression, const Facts& facts) {
    const std::optional<Constant>& constant = facts.constant(expression);
    if (!constant) return std::nullopt;
    return facts.of(expression).mode == Mode::Plain ? constant->value : constant->unwrapped;
}

std::optional<Integer> constant_index(const Expression& item, const Facts& facts) {
    const std::optional<Constant>& constant = facts.constant(item.operands[1]);
    if (!constant || iskra::to_byte(constant->unwrapped) != constant->value) return std::nullopt;
    return constant->unwrapped;
}

std::optional<Range> range_of(const Expression& call, const Facts& facts) {
    const std::vector<Expression>& arguments = call.operands;
    if (!facts.calls(call, Builtin::Range) || arguments.empty() || arguments.size() > 3)
        return std::nullopt;
    if (arguments.size() == 1) return Range{.stop = arguments.data()};
    return Range{arguments.data(), &arguments[1], arguments.size() == 3 ? &arguments[2] : nullptr};
}

Integer Progression::count() const {
    return std::max<Integer>(0, -floor_divide(start - stop, step));
}

std::optional<Progression> constant_range(const Expression& call, const Facts& facts) {
    const std::optional<Range> range = range_of(call, facts);
    const auto is_constant = [&](const Expression& argument) {
        return facts.constant(argument).has_value();
    };
    if (!range || !std::ranges::all_of(call.operands, is_constant)) return std::nullopt;
    const auto value = [&](const Expression* argument, Integer otherwise) {
        return argument != nullptr ? facts.constant(*argument)->unwrapped : otherwise;
    };
    if (value(range->step, 1) == 0) return std::nullopt;
    return Progression{value(range->start, 0), value(range->stop, 0), value(range->step, 1)};
}

std::vector<Argument> arguments_of(const Expression& call, const front::Module& module,
                                   const Facts& facts) {
    const int callee = facts.symbol(call)->function;
    const std::vector<int>& parameters = facts.functions[callee].parameters;
    const int count = static_cast<int>(parameters.size());
    const auto position_of = [&](const std::string& name) {
        const auto found = facts.scopes[callee].find(name);
        const bool is_parameter =
            found != facts.scopes[callee].end() && facts.symbols[found->second].is_parameter;
        return is_parameter ? found->second - parameters.front() : kNone;
    };

    std::vector<Argument> arguments;
    std::set<int> given;
    for (const Expression& argument : call.operands) {
        const int next = static_cast<int>(arguments.size());
        arguments.push_back(argument.kind == Kind::Keyword
                                ? Argument{argument.operands.data(), position_of(argument.text)}
                                : Argument{&argument, next < count ? next : kNone});
        given.insert(arguments.back().position);
    }
    const std::vector<Expression>& declared =
        module.body[facts.functions[callee].statement].targets;
    for (int position = std::max(0, count - kMostDefaults); position < count; ++position) {
        if (!given.contains(position) && !declared[position].operands.empty())
            arguments.push_back({declared[position].operands.data(), position});
    }
    return arguments;
}

}  // namespace ognivo::check
