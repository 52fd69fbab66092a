// Tells the type graph where values come from, and where they go.

#include <algorithm>
#include <memory>
#include <set>
#include <span>
#include <utility>

#include "common/text.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Annotation;
using front::Expression;
using front::Operator;
using front::Statement;
using Kind = Expression::Kind;
using namespace trait;

constexpr std::size_t kLongestLooseTuple = 8;    // A longer one is kept in memory.
constexpr std::size_t kLongestSpreadChoice = 4;  // After `in`; a longer one is searched by a loop.

Traits traits_of(iskra::NumberType type) {
    using enum iskra::NumberType;
    return type == I8 ? kI8 : type == I16 ? kI16 : type == U16 ? kU16 : 0;
}

// Python shows other characters as they are too, but these are the ones that we are sure of.
bool is_shown_as_it_is(char32_t c) {
    return (c >= ' ' && c <= '~' && c != '\'' && c != '\\') || (c >= U'À' && c <= U'ſ') ||
           (c >= U'Ѐ' && c <= U'џ');
}

Traits traits_of(const std::string& text) {
    const bool is_ascii =
        std::ranges::all_of(text, [](char c) { return iskra::to_byte(c) <= 127; });
    Traits traits = text.size() == 1 && is_ascii ? kCharacter : kText;
    if (!is_ascii) traits |= kNotAscii;
    if (!std::ranges::all_of(iskra::to_code_points(text), is_shown_as_it_is))
        traits |= kNeedsEscapes;
    return traits;
}

class TypeFinder {
public:
    TypeFinder(const Checking& checking, TypeGraph& graph)
        : module_(checking.module), facts_(checking.facts), graph_(graph) {}

    void find() {
        for (const std::string& text : facts_.texts)
            text_types_.push_back(graph_.add(traits_of(text)));
        for (Symbol& symbol : facts_.symbols) {
            symbol.type =
                symbol.is_screen() ? add_screen() : graph_.add(traits_of(symbol.declared));
        }
        const CallGraph calls = call_graph_of(module_, facts_);
        for (int index = 0; index < std::ssize(facts_.functions); ++index) {
            Function& function = facts_.functions[index];
            function.result = graph_.add(function.is_assembly ? kNumber : 0);
            function.is_reachable = calls.is_reachable(index);
            if (index != kTopLevel) visit_header(module_.body[function.statement], function);
        }
        for (function_ = 0; function_ < std::ssize(facts_.functions); ++function_) {
            for_each_statement_of(function_, module_, facts_, [&](const Statement& statement) {
                visit(statement);
                graph_.solve();  // So that a clash is blamed on the later statement.
            });
        }
        graph_.finish();
        facts_.makes_text_of_character = makes_text_of_character();
    }

private:
    TypeId add_screen() {
        const TypeId screen = graph_.add_table({.has_screen = true});
        graph_.mark(graph_.any_item(screen, {}), kNumber);
        return screen;
    }

    void copy(TypeId from, TypeId to, iskra::Span stored = {}) {
        graph_.connect(from, {to, kCopied, stored});
    }

    void when_all(const std::vector<TypeId>& types, Traits any_of, TypeId result, Traits marked) {
        const auto missing = std::make_shared<std::size_t>(types.size());
        for (const TypeId type : types) {
            graph_.when(type, any_of, [this, missing, result, marked] {
                if (--*missing == 0) graph_.mark(result, marked);
            });
        }
    }

    void when_any(const std::vector<TypeId>& types, Traits any_of, TypeId result, Traits marked) {
        for (const TypeId type : types)
            graph_.when(type, any_of, [this, result, marked] { graph_.mark(result, marked); });
    }

    [[nodiscard]] bool makes_text_of_character() const {
        for (TypeId type = 0; type < std::ssize(facts_.types); ++type) {
            const bool is_constant = std::ranges::binary_search(text_types_, type);
            if (is_constant || facts_.types[type].kind() != ValueKind::Character) continue;
            for (const TypeGraph::Edge& edge : graph_.edges_from(type)) {
                if ((edge.carried & kCharacter) != 0 && facts_.types[edge.to].has(kText))
                    return true;
            }
        }
        return false;
    }

    // Statements

    void visit_header(const Statement& def, const Function& function) {
        for (const Expression& parameter : def.targets) {
            const TypeId type = facts_.of(parameter).type = facts_.symbol(parameter)->type;
            for (const Expression& value : parameter.operands) copy(visit(value), type, value.span);
        }
        for (const Annotation& annotation : def.annotations) {
            declare(annotation.target == Annotation::kResult
                        ? function.result
                        : facts_.symbol(def.targets[annotation.target])->type,
                    annotation);
        }
    }

    void declare(TypeId type, const Annotation& annotation) {
        if (annotation.kind == Annotation::Kind::Single)
            return graph_.connect(graph_.add(traits_of(annotation.type)),
                                  {type, kDeclared, annotation.span});
        graph_.when(type, kTable, [this, type, &annotation] {
            const std::size_t count = annotation.kind == Annotation::Kind::Tuple
                                          ? annotation.items.size()
                                          : graph_.table_of(type).item_types().size();
            for (std::size_t i = 0; i < count; ++i) {
                const TypeId item = graph_.item_at(type, static_cast<Integer>(i));
                if (item != kBrokenType)
                    declare(item, annotation.items[i % annotation.items.size()]);
            }
        });
    }

    void visit(const Statement& statement) {
        for (const Annotation& annotation : statement.annotations) {
            const Symbol* variable = facts_.symbol(statement.targets[0]);
            declare(variable->type, annotation);
            if (annotation.kind != Annotation::Kind::Single) declared_tables_.insert(variable);
        }
        switch (statement.kind) {
            case Statement::Kind::Assign: return visit_assignment(statement);
            case Statement::Kind::Update: {
                const Expression& target = statement.targets[0];
                const std::vector operands{visit(target), visit(*statement.value)};
                // A table or a text here is an error of its own.
                const TypeId result = graph_.add();
                graph_.connect(arithmetic(statement.op.op, operands), {result, kNumeric});
                return store(target, result, statement.span);
            }
            case Statement::Kind::For: return visit_loop(statement.targets[0], *statement.value);
            case Statement::Kind::Return:
                if (!statement.value) return;
                return copy(visit(*statement.value), facts_.functions[function_].result,
                            statement.value->span);
            case Statement::Kind::Declare:
            case Statement::Kind::Global:
            case Statement::Kind::Import: return;
            default: return for_each_root(statement, [&](const Expression& root) { visit(root); });
        }
    }

    void visit_assignment(const Statement& assignment) {
        const Expression& value = *assignment.value;
        if (assignment.targets.size() == 1) return assign(assignment.targets[0], value);
        const TypeId type = visit(value);
        for (const Expression& target : assignment.targets) {
            // Each target gets its value from the stack, where a constant is one no longer.
            const TypeId copied = graph_.add();
            copy(type, copied);
            bind(target, copied, value.span, kCopied);
        }
    }

    void assign(const Expression& target, const Expression& value) {
        if (matches_part_by_part(target, value)) {
            facts_.of(value).is_spread = true;
            for (std::size_t i = 0; i < target.operands.size(); ++i)
                assign(target.operands[i], value.operands[i]);
        } else if (const Expression* input = input_split_by(value, facts_)) {
            visit(*input);
            const TypeId number = target.kind == Kind::Tuple ? kNumberType : kBrokenType;
            for (const Expression& part : parts_of(target)) bind(part, number, value.span, kCopied);
        } else {
            bind(target, visit(value), value.span, kCopied);
        }
    }

    void visit_loop(const Expression& target, const Expression& sequence) {
        bind(target, items_of(sequence), sequence.span, kCopied | kDeclared);
        visit_walked(target, sequence);
    }

    // Finds the tables whose items `target` takes, through `reversed`, `enumerate` and `zip`.
    void visit_walked(const Expression& target, const Expression& sequence) {
        const std::vector<Expression>& arguments = sequence.operands;
        const std::span<const Expression> parts = parts_of(target);
        if (facts_.calls(sequence, Builtin::Reversed) && !arguments.empty())
            return visit_walked(target, arguments[0]);
        if (facts_.calls(sequence, Builtin::Enumerate) && !arguments.empty() && parts.size() == 2)
            return visit_walked(parts[1], arguments[0]);
        if (facts_.calls(sequence, Builtin::Zip) && parts.size() == arguments.size()) {
            for (std::size_t i = 0; i < parts.size(); ++i) visit_walked(parts[i], arguments[i]);
            return;
        }
        const TypeId table = facts_.of(sequence).type;
        graph_.when(table, kTable, [this, table] { graph_.table_of(table).is_stored = true; });
        if (!is_display(sequence)) return;
        for (const Expression& written : arguments)
            lend_declaration(target, written, graph_.any_item(table, sequence.span));
    }

    // A table that is written in a loop's header takes the type of a declared loop variable.
    void lend_declaration(const Expression& target, const Expression& written, TypeId column) {
        if (matches_part_by_part(target, written)) {
            for (std::size_t i = 0; i < target.operands.size(); ++i) {
                lend_declaration(target.operands[i], written.operands[i],
                                 graph_.item_at(facts_.of(written).type, static_cast<Integer>(i)));
            }
        } else if (const Symbol* variable = facts_.symbol(target)) {
            graph_.mark(column, traits_of(variable->declared));
        }
    }

    // `carried` has the declared types if an undeclared variable takes them over.
    void bind(const Expression& target, TypeId value, iskra::Span span, Traits carried) {
        if (target.kind == Kind::Tuple) {
            for (std::size_t i = 0; i < target.operands.size(); ++i)
                bind(target.operands[i], read_item(value, static_cast<Integer>(i), span), span,
                     carried);
            return;
        }
        visit(target);
        const Symbol* variable = facts_.symbol(target);
        if (variable != nullptr && variable->is_ignored()) {
            // It keeps nothing, but its declaration still says what a table's items are.
            if (!declared_tables_.contains(variable)) return;
            return graph_.when(value, kTable,
                               [this, &target, value, span] { store(target, value, span); });
        }
        const bool is_declared =
            variable != nullptr && variable->declared != iskra::NumberType::Byte;
        store(target, value, span, is_declared ? kCopied : carried);
    }

    void store(const Expression& target, TypeId value, iskra::Span span, Traits carried = kCopied) {
        if (target.kind == Kind::Name && facts_.symbol(target) != nullptr)
            graph_.connect(value, {facts_.symbol(target)->type, carried, span});
        if (target.kind != Kind::Item) return;
        const TypeId table = facts_.of(target.operands[0]).type;
        graph_.when(table, kTable, [this, table, value, span] {
            graph_.table_of(table).is_changed = true;
            copy(value, graph_.any_item(table, span), span);
        });
    }

    // Expressions

    TypeId visit(const Expression& expression) {
        TypeId type = type_of(expression);
        if (facts_.constant(expression)) {
            // Its value says whether it is negative, whatever it was made from.
            const TypeId made_from = std::exchange(type, graph_.add());
            graph_.connect(made_from, {type, kAll & ~kNegative});
        }
        return facts_.of(expression).type = type;
    }

    std::vector<TypeId> visit_operands(const Expression& expression) {
        std::vector<TypeId> types;
        types.reserve(expression.operands.size());
        for (const Expression& operand : expression.operands) types.push_back(visit(operand));
        return types;
    }

    TypeId type_of(const Expression& expression) {
        if (const int text = facts_.of(expression).text; text != kNone) {
            visit_operands(expression);
            return text_types_[text];
        }
        if (const Expression* display = display_in(expression))
            return make_table(expression, *display);
        switch (expression.kind) {
            case Kind::Number:
                return expression.text == "True" || expression.text == "False" ? kTruthType
                                                                               : kNumberType;
            case Kind::Name: {
                const Symbol* symbol = facts_.symbol(expression);
                const bool is_sound = symbol != nullptr && symbol->kind == Symbol::Kind::Variable &&
                                      !module_.doubtful_names.contains(symbol->name);
                return is_sound ? symbol->type : kBrokenType;
            }
            case Kind::Unary: {
                const TypeId result = graph_.add(kNumber);
                graph_.connect(visit(expression.operands[0]), {result, kNegative});
                return result;
            }
            case Kind::Not: visit_operands(expression); return kTruthType;
            case Kind::Binary:
                return arithmetic(expression.operators[0].op, visit_operands(expression));
            case Kind::Comparison: return visit_comparison(expression);
            case Kind::Logical: return any_of(visit_operands(expression));
            case Kind::Conditional: return any_of(visit_operands(expression), 2);
            case Kind::Call: return visit_call(expression);
            case Kind::Item:
                return read_item(visit_operands(expression)[0], constant_index(expression, facts_),
                                 expression.span);
            case Kind::Named:
                bind(expression.operands[0], visit(expression.operands[1]), expression.span,
                     kCopied);
                return facts_.symbol(expression.operands[0])->is_ignored()
                           ? facts_.of(expression.operands[1]).type
                           : facts_.of(expression.operands[0]).type;
            case Kind::Comprehension:
                return make_list(items_of_clauses(expression), expression.span);
            case Kind::Generator: items_of_clauses(expression); return kBrokenType;
            case Kind::Keyword: return visit(expression.operands[0]);
            case Kind::Starred: items_of(expression.operands[0]); return kBrokenType;
            case Kind::Format: visit_operands(expression); return graph_.add(kText);
            default: visit_operands(expression); return kBrokenType;
        }
    }

    TypeId any_of(const std::vector<TypeId>& values, std::size_t stride = 1) {
        const TypeId result = graph_.add();
        for (std::size_t i = 0; i < values.size(); i += stride) copy(values[i], result);
        return result;
    }

    TypeId arithmetic(Operator op, const std::vector<TypeId>& operands) {
        const TypeId result = graph_.add();
        if (op == Operator::BitAnd || op == Operator::BitOr || op == Operator::BitXor) {
            when_all(operands, kTruth, result, kTruth);
            when_any(operands, kNumber, result, kNumber);
        } else {
            when_all(operands, kNumeric, result, kNumber);
        }
        when_any(operands, kTextual, result, kText);
        when_any(operands, kTable | kBroken, result, kBroken);
        return result;
    }

    TypeId visit_comparison(const Expression& chain) {
        const Operator last = chain.operators.back().op;
        const Expression& right = chain.operands.back();
        for (const Expression& operand : chain.operands) {
            if (&operand != &right || (last != Operator::In && last != Operator::NotIn)) {
                visit(operand);
            } else if (is_display(right) && right.operands.size() <= kLongestSpreadChoice) {
                facts_.of(right).is_spread = true;
                visit_operands(right);
            } else {
                items_of(right);
            }
        }
        return kTruthType;
    }

    // With no index, any item.
    TypeId read_item(TypeId sequence, std::optional<Integer> index, iskra::Span span) {
        const TypeId item = graph_.add();
        graph_.when(sequence, kTable, [this, sequence, index, span, item] {
            graph_.connect(
                index ? graph_.item_at(sequence, *index) : graph_.any_item(sequence, span),
                {item, kAll});
        });
        when_any({sequence}, kTextual, item, kCharacter);
        when_any({sequence}, kNumeric | kBroken, item, kBroken);
        graph_.connect(sequence, {item, kNeedsEscapes});
        return item;
    }

    TypeId make_table(const Expression& site, const Expression& display) {
        const bool is_tuple = display.kind == Kind::Tuple;
        Table table{.has_list = !is_tuple, .has_tuple = is_tuple, .span = site.span};
        if (is_tuple && &site == &display && display.operands.size() <= kLongestLooseTuple) {
            for (std::size_t i = 0; i < display.operands.size(); ++i)
                table.parts.push_back(graph_.add());
        }
        const TypeId type = graph_.add_table(table);
        for (const Expression& factor : site.operands) {
            if (&site != &display && &factor != &display) visit(factor);
        }
        for (std::size_t i = 0; i < display.operands.size(); ++i) {
            const Expression& item = display.operands[i];
            const TypeId value = visit(item);
            copy(value, graph_.item_at(type, static_cast<Integer>(i)), item.span);
        }
        if (display.operands.empty()) graph_.mark(graph_.any_item(type, site.span), kBroken);
        return type;
    }

    TypeId make_list(TypeId item, iskra::Span span, Traits carried = kCopied) {
        const TypeId list = graph_.add_table({.has_list = true, .span = span});
        graph_.connect(item, {graph_.any_item(list, span), carried, span});
        return list;
    }

    // A tuple that a built-in function gives.
    TypeId make_tuple(const std::vector<TypeId>& items, iskra::Span span) {
        Table table{.has_tuple = true, .span = span};
        for (const TypeId item : items) {
            table.parts.push_back(graph_.add());
            graph_.connect(item, {table.parts.back(), kAll, span});
        }
        return graph_.add_table(std::move(table));
    }

    TypeId items_of_clauses(const Expression& comprehension) {
        for (const Expression& clause : comprehension.operands) {
            if (clause.kind == Kind::For) visit_loop(clause.operands[1], clause.operands[0]);
            if (clause.kind == Kind::If) visit(clause.operands[0]);
        }
        return facts_.of(comprehension).item = visit(comprehension.operands.back());
    }

    // Visits something that is gone through.
    TypeId items_of(const Expression& sequence) {
        const std::vector<Expression>& arguments = sequence.operands;
        TypeId item = kBrokenType;
        if (sequence.kind == Kind::Generator) {
            item = items_of_clauses(sequence);
        } else if (facts_.calls(sequence, Builtin::Range)) {
            visit_operands(sequence);
            item = kExactType;
        } else if (facts_.calls(sequence, Builtin::Reversed) && !arguments.empty()) {
            item = items_of(arguments[0]);
        } else if (facts_.calls(sequence, Builtin::Enumerate) && !arguments.empty()) {
            item = make_tuple({kExactType, items_of(arguments[0])}, sequence.span);
            if (arguments.size() > 1) visit(arguments[1]);
        } else if (facts_.calls(sequence, Builtin::Zip) && !arguments.empty()) {
            std::vector<TypeId> items;
            items.reserve(arguments.size());
            for (const Expression& argument : arguments) items.push_back(items_of(argument));
            item = make_tuple(items, sequence.span);
        } else {
            item = read_item(visit(sequence), std::nullopt, sequence.span);
        }
        return facts_.of(sequence).item = item;
    }

    // Visits the one argument of `sum` and its like, for which a comprehension needs no list.
    TypeId items_of_argument(const Expression& call) {
        const Expression& argument = call.operands[0];
        return has_clauses(argument) ? items_of_clauses(argument) : items_of(argument);
    }

    TypeId visit_call(const Expression& call) {
        if (const int callee = callee_of(call, facts_); callee != kNone) {
            visit_operands(call);
            const Function& function = facts_.functions[callee];
            for (const auto& [value, position] : arguments_of(call, module_, facts_)) {
                if (position == kNone) continue;
                copy(facts_.of(*value).type, facts_.symbols[function.parameters[position]].type,
                     value->span);
            }
            return function.result;
        }
        const std::optional<Builtin> builtin = facts_.builtin(call);
        if (builtin && call.operands.size() == 1) {
            switch (*builtin) {
                case Builtin::Min:
                case Builtin::Max: return any_of({items_of_argument(call)});
                case Builtin::Sum: items_of_argument(call); return kNumberType;
                case Builtin::Any:
                case Builtin::All: items_of_argument(call); return kTruthType;
                case Builtin::List:
                    return make_list(items_of_argument(call), call.span,
                                     has_clauses(call.operands[0]) ? kCopied : kCopied | kDeclared);
                default: break;
            }
        }
        const std::vector<TypeId> arguments = visit_operands(call);
        if (!builtin || !gives_value(*builtin) || gives_sequence(*builtin)) return kBrokenType;
        switch (*builtin) {
            case Builtin::Min:
            case Builtin::Max: return any_of(arguments);
            case Builtin::Bool: return kTruthType;
            case Builtin::Str: return graph_.add(kText);
            case Builtin::Chr: return graph_.add(kCharacter | kNeedsEscapes);
            case Builtin::Divmod: return make_tuple({kNumberType, kNumberType}, call.span);
            case Builtin::Int: {
                const TypeId result = graph_.add(kNumber);
                for (const TypeId argument : arguments)
                    graph_.connect(argument, {result, kNegative});
                return result;
            }
            case Builtin::Input:
            case Builtin::List:
            case Builtin::Map: return kBrokenType;
            default: return kNumberType;
        }
    }

    const front::Module& module_;
    Facts& facts_;
    TypeGraph& graph_;
    std::vector<TypeId> text_types_;  // By index into `Facts::texts`, and so in ascending order.
    int function_ = kTopLevel;
    std::set<const Symbol*> declared_tables_;
};

}  // namespace

void find_types(const Checking& checking, TypeGraph& graph) {
    TypeFinder(checking, graph).find();
}

}  // namespace ognivo::check
