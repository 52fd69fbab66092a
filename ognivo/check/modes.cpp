// Finds which expressions are exact.
//
// One expression *spans* its operators, the values of an if/else and the arguments of a few
// built-ins; any other operand *stands alone*. What stands alone is exact, with all that it spans,
// if a declared number takes part in it or receives it.

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "ognivo/check/builtins.hpp"
#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/constants.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Operator;
using front::Statement;
using Kind = Expression::Kind;

bool is_byte(const Constant& constant) {
    return iskra::fits(constant.unwrapped, iskra::NumberType::Byte);
}

bool is_mask(const std::optional<Constant>& constant) {
    return constant && iskra::fits(constant->unwrapped, iskra::NumberType::U16);
}

bool spans_arguments(Builtin builtin) {
    return builtin == Builtin::Int || (builtin >= Builtin::Abs && builtin <= Builtin::Sum);
}

class ModeFinder {
public:
    ModeFinder(const Checking& checking, TypeGraph& graph)
        : module_(checking.module),
          facts_(checking.facts),
          graph_(graph),
          is_core_(checking.is_core) {}

    void find() {
        for_each_compiled_statement(module_, facts_, [&](const Statement& statement, int function) {
            visit(statement, function);
        });
        // How a constant is kept depends on its uses, and later definitions are among those.
        for (auto last = definitions_.rbegin(); last != definitions_.rend(); ++last)
            define(last->first, *last->second);
        graph_.finish();
    }

private:
    // Statements

    void visit(const Statement& statement, int function) {
        const std::vector<Expression>& targets = statement.targets;
        switch (statement.kind) {
            case Statement::Kind::Evaluate: return stand_alone(*statement.value);
            case Statement::Kind::Assign:
                if (targets.size() == 1) return assign(targets[0], *statement.value);
                for (const Expression& target : targets) visit_target(target);
                return stand_alone(*statement.value,
                                   std::ranges::any_of(targets, [&](const Expression& target) {
                                       return is_declared(target);
                                   }));
            case Statement::Kind::Update:
                return update(targets[0], statement.op.op, *statement.value);
            case Statement::Kind::For:
                visit_target(targets[0]);
                return go_through(*statement.value);
            case Statement::Kind::Return:
                if (statement.value) send(*statement.value, facts_.functions[function].result);
                return;
            case Statement::Kind::Def:
                for (const Expression& parameter : targets) {
                    for (const Expression& value : parameter.operands)
                        send(value, facts_.of(parameter).type);
                }
                return;
            case Statement::Kind::If:
            case Statement::Kind::While:
            case Statement::Kind::Assert:
                return for_each_root(statement, [&](const Expression& root) { test(root); });
            default: return;
        }
    }

    void assign(const Expression& target, const Expression& value) {
        if (facts_.of(value).is_spread) {
            for (std::size_t i = 0; i < value.operands.size(); ++i)
                assign(target.operands[i], value.operands[i]);
        } else if (target.kind == Kind::Name && facts_.symbol(target)->constant) {
            definitions_.emplace_back(facts_.symbol_index(target), &value);
        } else if (const Expression* input = input_split_by(value, facts_)) {
            visit_target(target);
            stand_alone(*input);
        } else {
            visit_target(target);
            stand_alone(value, is_declared(target));
        }
    }

    void define(int index, const Expression& value) {
        Symbol& symbol = facts_.symbols[index];
        const Constant& constant = *symbol.constant;
        const bool is_only_exact = symbol.is_read && !used_as_bytes_.contains(index) &&
                                   !is_byte(constant) && !takes_part(value);
        symbol.is_whole = !is_core_ && (constant.is_exact || constant.is_large || is_only_exact);
        // Whether its value is too large is for each use to say, since a mask may follow there.
        if (symbol.is_whole && !constant.is_exact) return spread(value, Mode::Masked);
        stand_alone(value, symbol.is_whole);
    }

    void update(const Expression& target, Operator op, const Expression& value) {
        const Mode mode = is_declared(target) || takes_part(value) ? Mode::Exact : Mode::Plain;
        visit_target(target);
        facts_.of(target).mode = mode;
        facts_.of(target).steps = {mode};
        spread_right(op, value, mode);
    }

    void visit_target(const Expression& target) {
        for_each_place(target, [&](const Expression& place) {
            if (place.kind != Kind::Item) return;
            for (const Expression& operand : place.operands) stand_alone(operand);
        });
    }

    [[nodiscard]] bool is_declared(const Expression& target) const {
        if (target.kind != Kind::Tuple) return facts_.type(target).is_declared();
        return std::ranges::any_of(target.operands,
                                   [&](const Expression& part) { return is_declared(part); });
    }

    // What stands alone

    void stand_alone(const Expression& value, bool is_exact = false) {
        spread(value, is_exact || takes_part(value) ? Mode::Exact : Mode::Plain);
    }

    void send(const Expression& value, TypeId destination) {
        stand_alone(value, facts_.types[destination].is_declared());
    }

    void test(const Expression& condition) {
        if (condition.kind != Kind::Logical) return stand_alone(condition);
        for (const Expression& operand : condition.operands) test(operand);
    }

    void go_through(const Expression& sequence) {
        spread_items(sequence, items_take_part(sequence) ? Mode::Exact : Mode::Plain);
    }

    // A constant that is printed as it stands needs no declaration, whatever its size or sign.
    void print(const Expression& printed) {
        const std::optional<Constant>& constant = facts_.constant(printed);
        if (printed.kind == Kind::Starred) return go_through(printed.operands[0]);
        if (printed.kind == Kind::Keyword || printed.kind == Kind::Field)
            return print(printed.operands[0]);
        if (printed.kind != Kind::Conditional || takes_part(printed) ||
            (constant && constant->is_large)) {
            return stand_alone(printed, !is_core_ && constant &&
                                            (constant->is_large || (constant->is_negative &&
                                                                    printed.kind != Kind::Name)));
        }
        for (std::size_t i = 0; i < printed.operands.size(); ++i) {
            if (i % 2 == 1) {
                test(printed.operands[i]);
            } else {
                print(printed.operands[i]);
            }
        }
    }

    // Whether a declared number takes part

    [[nodiscard]] bool has_declared(TypeId type) const {
        return facts_.has_within(type,
                                 [&](TypeId part) { return facts_.types[part].is_declared(); });
    }

    // A table that is used on the spot belongs to the expression round it.
    [[nodiscard]] bool is_spanned(const Expression& table) const {
        return facts_.of(table).is_spread ||
               (facts_.table(table) != nullptr && !facts_.table(table)->is_stored);
    }

    [[nodiscard]] bool any_takes_part(const std::vector<Expression>& operands,
                                      std::size_t stride = 1) const {
        for (std::size_t i = 0; i < operands.size(); i += stride) {
            if (takes_part(operands[i])) return true;
        }
        return false;
    }

    [[nodiscard]] bool takes_part(const Expression& value) const {
        const std::vector<Expression>& operands = value.operands;
        if (const Expression* display = display_in(value))
            return is_spanned(value) ? any_takes_part(display->operands)
                                     : has_declared(facts_.of(value).type);
        switch (value.kind) {
            case Kind::Binary: return !joins_texts(value, facts_) && any_takes_part(operands);
            case Kind::Unary:
            case Kind::Logical:
            case Kind::Comparison: return any_takes_part(operands);
            case Kind::Conditional: return any_takes_part(operands, 2);
            case Kind::Item:
                return has_declared(facts_.of(value).type) ||
                       (is_spanned(operands[0]) && takes_part(operands[0]));
            case Kind::Comprehension:
                if (is_spanned(value)) return takes_part(operands.back());
                break;
            case Kind::Call:
                if (const std::optional<Builtin> builtin = facts_.builtin(value))
                    return takes_part_in_call(value, *builtin);
                break;
            default: break;
        }
        return has_declared(facts_.of(value).type);
    }

    [[nodiscard]] bool takes_part_in_call(const Expression& call, Builtin builtin) const {
        if (builtin == Builtin::Abs || needs_import(builtin)) return true;
        if (builtin == Builtin::Reversed || builtin == Builtin::Zip)
            return any_takes_part(call.operands);
        if (builtin == Builtin::Enumerate)
            return !call.operands.empty() && takes_part(call.operands[0]);
        const bool is_spanned_list = builtin == Builtin::List && is_spanned(call);
        if (is_spanned_list || (spans_arguments(builtin) && reduces_items(call, facts_)))
            return items_take_part(call.operands[0]);
        return (spans_arguments(builtin) && any_takes_part(call.operands)) ||
               has_declared(facts_.of(call).type);
    }

    [[nodiscard]] bool items_take_part(const Expression& sequence) const {
        if (has_clauses(sequence) && facts_.table(sequence) == nullptr)
            return takes_part(sequence.operands.back());
        if (facts_.calls(sequence, Builtin::Reversed) && !sequence.operands.empty())
            return items_take_part(sequence.operands[0]);
        return facts_.calls(sequence, Builtin::Range) || takes_part(sequence);
    }

    // Spreading a mode over what an expression spans

    void spread(const Expression& value, Mode mode) {
        const std::optional<Constant>& constant = facts_.constant(value);
        if (mode == Mode::Plain && !is_core_ && constant && constant->is_large &&
            is_byte(*constant))
            mode = Mode::Exact;
        facts_.of(value).mode = mode;
        if (mode == Mode::Plain && constant) {
            used_as_bytes_.insert(facts_.symbol_index(value));
            if (constant->is_negative) graph_.mark(facts_.of(value).type, trait::kNegative);
        }

        const Mode whole = unmasked(mode);
        const std::vector<Expression>& operands = value.operands;
        if (display_in(value) != nullptr || value.kind == Kind::Comprehension)
            return spread_table(value, whole);
        switch (value.kind) {
            case Kind::Unary: return spread(operands[0], mode);
            case Kind::Not: return test(operands[0]);
            case Kind::Binary:
                return joins_texts(value, facts_) ? spread_texts(value)
                                                  : spread_chain(value, operands.size(), mode);
            case Kind::Comparison:
            case Kind::Logical:
                for (const Expression& operand : operands) spread_items(operand, whole);
                return;
            case Kind::Conditional:
                for (std::size_t i = 0; i < operands.size(); i += 2) spread(operands[i], whole);
                for (std::size_t i = 1; i < operands.size(); i += 2) test(operands[i]);
                return;
            case Kind::Item:
                stand_alone(operands[1]);
                return is_spanned(operands[0]) ? spread(operands[0], whole)
                                               : stand_alone(operands[0]);
            case Kind::Named: return stand_alone(operands[1], is_declared(operands[0]));
            case Kind::Call: return spread_call(value, whole);
            case Kind::Format:
                for (const Expression& operand : operands) print(operand);
                return;
            default: return;
        }
    }

    // Of the first `count` operands. It goes from the right, as a mask acts on the steps before it.
    void spread_chain(const Expression& chain, std::size_t count, Mode mode) {
        const std::vector<Constant> constants = constant_steps(chain, facts_);
        std::vector<Mode>& steps = facts_.of(chain).steps;
        steps.assign(chain.operators.size(), mode);
        for (std::size_t i = count - 1; i > 0; --i) {
            const Operator op = chain.operators[i - 1].op;
            const Expression& right = chain.operands[i];
            if (mode == Mode::Masked && !keeps_low_bits(op)) mode = Mode::Exact;
            steps[i - 1] = mode;
            const bool is_and = op == Operator::BitAnd && mode != Mode::Plain;
            const bool follows_mask = is_and && i <= constants.size() && is_mask(constants[i - 1]);
            spread_right(op, right, follows_mask ? Mode::Masked : mode);
            const bool is_remainder = mode != Mode::Plain && mask_for_remainder(op, right, facts_);
            if (is_remainder || (is_and && is_mask(facts_.constant(right)))) mode = Mode::Masked;
        }
        spread(chain.operands[0], mode);
    }

    void spread_right(Operator op, const Expression& right, Mode mode) {
        const std::optional<int> mask = mask_for_remainder(op, right, facts_);
        if (mask && !is_core_ && (mask == 0xFF || mode != Mode::Plain))
            return spread(right, Mode::Masked);
        spread(right, mode == Mode::Masked && op == Operator::ShiftLeft ? Mode::Exact : mode);
    }

    void spread_texts(const Expression& chain) {
        const std::size_t first_text = first_text_in(chain, facts_);
        if (first_text > 0) spread_chain(chain, first_text, Mode::Exact);
        for (std::size_t i = first_text; i < chain.operands.size(); ++i) {
            if (facts_.type(chain.operands[i]).is_numeric()) {
                stand_alone(chain.operands[i], true);
            } else {
                print(chain.operands[i]);
            }
        }
    }

    // Lets item `index` of a table that is used on the spot hold whatever an exact expression
    // gives.
    void widen(const Expression& table, std::size_t index, Mode mode) {
        if (mode == Mode::Plain || !is_spanned(table) || facts_.of(table).is_spread) return;
        const TypeId item = facts_.table(table)->type_at(index);
        if (facts_.types[item].has(trait::kNumber)) graph_.mark(item, trait::kExact);
    }

    void spread_table(const Expression& site, Mode mode) {
        const Expression& made = made_from(site);
        if (has_clauses(made)) {
            visit_clauses(made);
        } else if (site.kind == Kind::Call) {
            widen(site, 0, mode);
            return is_spanned(site) ? spread_items(made, mode) : go_through(made);
        } else if (site.kind == Kind::Binary) {
            for (const Expression& factor : site.operands) {
                if (&factor != display_in(site)) stand_alone(factor, true);
            }
        }
        const std::vector<const Expression*> items = items_of_site(site);
        for (std::size_t i = 0; i < items.size(); ++i) {
            widen(site, i, mode);
            if (is_spanned(site) || facts_.table(site) == nullptr) {
                spread(*items[i], mode);
            } else {
                send(*items[i], facts_.table(site)->type_at(i));
            }
        }
    }

    void visit_clauses(const Expression& comprehension) {
        for (const Expression& clause : comprehension.operands) {
            if (clause.kind == Kind::For) go_through(clause.operands[0]);
            if (clause.kind == Kind::If) test(clause.operands[0]);
        }
    }

    // As `spread`, where something to go through may stand as well as a value.
    void spread_items(const Expression& sequence, Mode mode) {
        const std::optional<Builtin> builtin = facts_.builtin(sequence);
        if (has_clauses(sequence) && facts_.table(sequence) == nullptr) {
            visit_clauses(sequence);
            return spread(sequence.operands.back(), mode);
        }
        if (!builtin || !gives_sequence(*builtin)) return spread(sequence, mode);
        for (const Expression& argument : sequence.operands) {
            const Expression& value = value_of_argument(argument);
            if (builtin == Builtin::Range) {
                stand_alone(value, true);
            } else if (builtin == Builtin::Enumerate && &argument != sequence.operands.data()) {
                stand_alone(value, facts_.constant(value).has_value());
            } else {
                spread_items(value, mode);
            }
        }
    }

    void spread_call(const Expression& call, Mode mode) {
        const std::vector<Expression>& arguments = call.operands;
        if (const int callee = callee_of(call, facts_); callee != kNone) {
            const std::vector<Argument> given = arguments_of(call, module_, facts_);
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                if (given[i].position == kNone) continue;
                send(*given[i].value,
                     facts_.symbols[facts_.functions[callee].parameters[given[i].position]].type);
            }
            return;
        }
        const std::optional<Builtin> builtin = facts_.builtin(call);
        if (!builtin) return;
        if (builtin == Builtin::List && arguments.size() == 1) return spread_table(call, mode);
        if (builtin == Builtin::Divmod) {
            if (has_declared(facts_.of(call).type)) facts_.of(call).mode = mode = Mode::Exact;
            for (const std::size_t part : {0, 1}) widen(call, part, mode);
        }
        for (const Expression& argument : arguments) spread_argument(*builtin, argument, mode);
    }

    void spread_argument(Builtin builtin, const Expression& argument, Mode mode) {
        if (spans_arguments(builtin)) return spread_items(argument, mode);
        switch (builtin) {
            case Builtin::Print:
            case Builtin::Input:
            case Builtin::Str: return print(argument);
            case Builtin::Bool: return test(argument);
            case Builtin::Any:
            case Builtin::All:
                if (!has_clauses(argument)) return go_through(argument);
                visit_clauses(argument);
                return test(argument.operands.back());
            default: return stand_alone(argument, needs_import(builtin));
        }
    }

    const front::Module& module_;
    Facts& facts_;
    TypeGraph& graph_;
    bool is_core_;
    std::vector<std::pair<int, const Expression*>> definitions_;  // Of named constants.
    std::set<int> used_as_bytes_;                                 // Likewise.
};

}  // namespace

void find_modes(const Checking& checking, TypeGraph& graph) {
    ModeFinder(checking, graph).find();
}

}  // namespace ognivo::check
