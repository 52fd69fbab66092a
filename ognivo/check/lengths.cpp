// Finds the length of each table, and how often each loop goes round.
//
// A length may come from a variable, as in `n = len(a)` and `[0] * n`, so long as that variable
// only ever gets one value. The search starts by hoping so of every variable and table, and goes
// over the program until no hope is dashed.

#include <algorithm>
#include <vector>

#include "common/memory_map.hpp"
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
using iskra::say;

constexpr int kMostRounds = 32;  // After these, only constants are trusted.

/// The values that something has been seen to have.
struct Seen {
    enum class Count : std::uint8_t { None, One, Many };

    Count count = Count::None;
    Integer value = 0;  // If there is one.

    bool operator==(const Seen&) const = default;
    [[nodiscard]] bool is_one() const { return count == Count::One; }
};

constexpr Seen kMany{Seen::Count::Many};

Seen just(Integer value) {
    return {Seen::Count::One, value};
}

template <typename Combine>
Seen combine(Seen a, Seen b, const Combine& result) {
    if (a == kMany || b == kMany) return kMany;
    return a.is_one() && b.is_one() ? result(a.value, b.value) : Seen{};
}

Seen times(Seen a, Seen b) {
    return combine(a, b, [](Integer x, Integer y) {
        return just(bounded(std::max<Integer>(x, 0) * std::max<Integer>(y, 0)));
    });
}

class LengthFinder {
public:
    explicit LengthFinder(const Checking& checking)
        : module_(checking.module), facts_(checking.facts), diagnostics_(checking.diagnostics) {}

    void find() {
        start(Seen{});
        for (int round = 1; go_over_program(); ++round) {
            if (round != kMostRounds) continue;
            trusts_tables_ = false;
            start(kMany);
        }
        for (std::size_t i = 0; i < tables_.size(); ++i) {
            Table& table = facts_.tables[i];
            if (tables_[i].is_one()) table.length = static_cast<int>(tables_[i].value);
            if (!table.is_in_memory()) table.length = static_cast<int>(table.parts.size());
        }
        for_each_compiled_statement(module_, facts_, [&](const Statement& statement, int function) {
            for_each_expression(
                statement, [&](const Expression& expression) { record(expression, function); });
        });
    }

private:
    void start(Seen hope) {
        variables_.clear();
        for (const Symbol& symbol : facts_.symbols)
            variables_.push_back(symbol.may_be_read_unassigned ? kMany : hope);
        tables_.clear();
        for (const Table& table : facts_.tables)
            tables_.push_back(table.has_screen ? just(iskra::kScreenSize) : Seen{});
    }

    // Whether anything has changed.
    bool go_over_program() {
        has_changed_ = false;
        for_each_compiled_statement(module_, facts_, [&](const Statement& statement, int) {
            for_each_expression(statement,
                                [&](const Expression& expression) { visit(expression); });
            for (const Expression& target : statement.targets) {
                if (statement.kind == Statement::Kind::Assign) assign(target, &*statement.value);
                if (statement.kind == Statement::Kind::Update ||
                    statement.kind == Statement::Kind::For)
                    assign(target, nullptr);
            }
        });
        return has_changed_;
    }

    void add(Seen& all, Seen one) {
        if (one == Seen{} || all == one || all == kMany) return;
        all = all == Seen{} ? one : kMany;
        has_changed_ = true;
    }

    // With no value, any.
    void assign(const Expression& target, const Expression* value) {
        if (target.kind == Kind::Name && facts_.symbol(target) != nullptr)
            add(variables_[facts_.symbol_index(target)], value != nullptr ? stored(*value) : kMany);
        if (target.kind != Kind::Tuple) return;
        const bool is_spread = value != nullptr && facts_.of(*value).is_spread;
        for (std::size_t i = 0; i < target.operands.size(); ++i)
            assign(target.operands[i], is_spread ? &value->operands[i] : nullptr);
    }

    void visit(const Expression& expression) {
        if (expression.kind == Kind::For) assign(expression.operands[1], nullptr);
        if (expression.kind == Kind::Named) assign(expression.operands[0], nullptr);
        if (is_site(expression, facts_))
            add(tables_[facts_.type(expression).table], count_of(expression));
        if (const int callee = callee_of(expression, facts_); callee != kNone) {
            for (const auto& [value, position] : arguments_of(expression, module_, facts_)) {
                if (position != kNone)
                    add(variables_[facts_.functions[callee].parameters[position]], stored(*value));
            }
        }
    }

    // Only bytes are followed, which mean the same in every mode.
    static Seen if_byte(Seen seen) {
        return !seen.is_one() || iskra::fits(seen.value, iskra::NumberType::Byte) ? seen : kMany;
    }

    [[nodiscard]] Seen stored(const Expression& value) const { return if_byte(number_in(value)); }

    // Whatever has one value also has no effects, so a length need not be worked out at run time.
    [[nodiscard]] Seen number_in(const Expression& value) const {
        if (const std::optional<Integer> constant = value_of(value, facts_)) return just(*constant);
        if (value.kind == Kind::Name && facts_.symbol(value) != nullptr)
            return variables_[facts_.symbol_index(value)];
        if (facts_.calls(value, Builtin::Len) && value.operands.size() == 1) {
            const Expression& table = value.operands[0];
            const Expression& name = table.kind == Kind::Item && constant_index(table, facts_) == 0
                                         ? table.operands[0]
                                         : table;
            return name.kind == Kind::Name ? count_of(table) : kMany;
        }
        if (value.kind != Kind::Binary) return kMany;
        Seen result = stored(value.operands[0]);
        for (std::size_t i = 0; i < value.operators.size(); ++i) {
            const Operator op = value.operators[i].op;
            result = combine(result, stored(value.operands[i + 1]), [&](Integer a, Integer b) {
                if (b == 0 && (op == Operator::Divide || op == Operator::Remainder)) return kMany;
                return if_byte(just(apply(op, {.unwrapped = a}, {.unwrapped = b}).unwrapped));
            });
        }
        return result;
    }

    [[nodiscard]] Seen count_of(const Expression& sequence) const {
        const std::vector<Expression>& operands = sequence.operands;
        if (const std::string* text = facts_.text(sequence))
            return facts_.type(sequence).has(trait::kNotAscii) ? kMany : just(std::ssize(*text));
        if (const Expression* display = display_in(sequence))
            return count_of_repeated(sequence, *display);
        if (has_clauses(sequence)) {
            Seen count = just(1);
            for (const Expression& clause : operands) {
                if (clause.kind == Kind::If) return kMany;
                if (clause.kind == Kind::For) count = times(count, count_of(clause.operands[0]));
            }
            return count;
        }
        if (const std::optional<Range> range = range_of(sequence, facts_)) return count_of(*range);
        const std::optional<Builtin> builtin =
            operands.empty() ? std::nullopt : facts_.builtin(sequence);
        if (builtin == Builtin::List || builtin == Builtin::Enumerate ||
            builtin == Builtin::Reversed)
            return count_of(operands[0]);
        if (builtin == Builtin::Zip) {
            Seen least = just(kHuge);
            for (const Expression& part : operands)
                least = combine(least, count_of(part),
                                [](Integer a, Integer b) { return just(std::min(a, b)); });
            return least;
        }

        const Symbol* name = sequence.kind == Kind::Name ? facts_.symbol(sequence) : nullptr;
        if (name != nullptr && name->length) return just(*name->length);
        const Table* table = facts_.table(sequence);
        if (table == nullptr) return facts_.type(sequence).is_unknown() ? Seen{} : kMany;
        if (!table->is_in_memory()) return just(std::ssize(table->parts));
        return trusts_tables_ ? tables_[facts_.type(sequence).table] : kMany;
    }

    // The numbers before a display are multiplied first, so two negative ones make a positive.
    [[nodiscard]] Seen count_of_repeated(const Expression& site, const Expression& display) const {
        if (&site == &display) return just(std::ssize(display.operands));
        Seen count = just(1);
        for (const Expression& factor : site.operands) {
            if (&factor < &display)
                count = combine(count, number_in(factor),
                                [](Integer a, Integer b) { return just(bounded(a * b)); });
            if (&factor >= &display)
                count = times(count, &factor == &display ? just(std::ssize(display.operands))
                                                         : number_in(factor));
        }
        return count;
    }

    [[nodiscard]] Seen count_of(const Range& range) const {
        const Seen start = range.start != nullptr ? number_in(*range.start) : just(0);
        const Seen stop = number_in(*range.stop);
        const Seen step = range.step != nullptr ? number_in(*range.step) : just(1);
        return combine(start, stop, [&](Integer first, Integer limit) {
            if (!step.is_one()) return step;
            return step.value == 0 ? kMany
                                   : just(bounded(Progression{first, limit, step.value}.count()));
        });
    }

    void record(const Expression& expression, int function) {
        const bool is_sequence =
            !facts_.type(expression).is_numeric() || facts_.builtin(expression) >= Builtin::Range;
        if (!is_sequence) return;
        const Seen count = count_of(expression);
        if (count.is_one()) facts_.of(expression).count = static_cast<int>(count.value);
        if (!is_site(expression, facts_) ||
            (count.is_one() && 1 <= count.value && count.value <= kLongestTable))
            return;
        if (count == Seen{} && !facts_.functions[function].is_reachable) {
            facts_.leaves_out_uncalled = true;
        } else {
            report(expression, count);
        }
    }

    void report(const Expression& site, Seen count) {
        const auto is_on_line = [&](const iskra::Diagnostic& earlier) {
            return earlier.severity == iskra::Severity::Error &&
                   earlier.span.line == site.span.line;
        };
        if (std::ranges::any_of(diagnostics_.all(), is_on_line) ||
            (count == Seen{} && diagnostics_.has_errors()))
            return;
        if (count.is_one()) {
            return diagnostics_.error(
                site.span, say("a list must have from 1 to 255 items"),
                say("it never grows, so make it at its full length: a = [0] * 10"));
        }
        const Expression& made = made_from(site);
        const bool filters =
            has_clauses(made) && std::ranges::count(made.operands, Kind::If, &Expression::kind) > 0;
        diagnostics_.error(
            site.span, say("the length of a list must be a constant"),
            filters
                ? say("an 'if' makes it vary: write a loop, or count with sum(1 for x in a if ...)")
                : say("room is set aside before the program runs, so write the most that "
                      "you need, a = [0] * 20, and use its first n items"));
    }

    const front::Module& module_;
    Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    std::vector<Seen> variables_;  // Their values, by symbol.
    std::vector<Seen> tables_;     // Their lengths.
    bool trusts_tables_ = true;
    bool has_changed_ = false;
};

}  // namespace

void find_lengths(const Checking& checking) {
    LengthFinder(checking).find();
}

}  // namespace ognivo::check
