#include "ognivo/lower/print.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "ognivo/check/forms.hpp"
#include "ognivo/lower/arithmetic.hpp"
#include "ognivo/lower/conditions.hpp"
#include "ognivo/lower/effects.hpp"
#include "ognivo/lower/expressions.hpp"
#include "ognivo/lower/output.hpp"
#include "ognivo/lower/walks.hpp"

namespace ognivo::lower {
namespace {

// A longer separator is kept once, and not copied into the text around it.
constexpr std::size_t kLongestCopiedSeparator = 8;

class PrintLowering {
public:
    PrintLowering(Lowering& to, const Expression& call)
        : to_(to), facts_(to.facts), code_(to.code), call_(call), output_(to, call.span) {}

    void lower(const std::string& default_end) {
        const Expression* end = nullptr;
        for (const Expression& argument : call_.operands) {
            if (argument.kind == Kind::Keyword)
                (argument.text == "sep" ? separator_ : end) = argument.operands.data();
        }
        evaluate_early();
        for (const Expression& argument : call_.operands) {
            if (argument.kind == Kind::Starred) write_items(argument);
            if (argument.kind == Kind::Starred || argument.kind == Kind::Keyword) continue;
            write_separator();
            has_written_ = Slot::constant(1);
            write(argument);
        }
        if (end != nullptr) {
            write(*end);
        } else {
            output_.write(default_end);
        }
        output_.flush();
    }

private:
    using Kind = Expression::Kind;

    /// What is evaluated as a whole: a value, a count, a choice between texts, or a `*sequence`.
    using Leaf = const Expression*;

    [[nodiscard]] bool is_taken_apart(const Expression& printed) const {
        return printed.kind == Kind::Format || printed.kind == Kind::Keyword ||
               facts_.calls(printed, check::Builtin::Str) ||
               (printed.kind == Kind::Field && printed.text.empty() && printed.number == 0);
    }

    // In the order in which Python evaluates them. A Binary stands for the count before its text.
    void find_leaves(const Expression& printed, std::vector<Leaf>& leaves) const {
        if (facts_.text(printed) != nullptr) return;
        if (is_taken_apart(printed)) {
            for (const Expression& part : printed.operands) find_leaves(part, leaves);
        } else if (check::joins_texts(printed, facts_)) {
            const std::size_t first_text = check::first_text_in(printed, facts_);
            if (first_text > 1) leaves.push_back(&printed);
            for (std::size_t i = first_text > 1 ? first_text : 0; i < printed.operands.size(); ++i)
                find_leaves(printed.operands[i], leaves);
        } else if (printed.kind != Kind::Field || facts_.text(printed.operands[0]) == nullptr) {
            leaves.push_back(&printed);
        }
    }

    [[nodiscard]] bool is_steady(const Expression& leaf) const {
        const bool is_local =
            leaf.kind == Kind::Name && facts_.symbol(leaf)->owner != check::kTopLevel;
        return facts_.constant(leaf) || (is_local && !has_named_);
    }

    void evaluate_early() {
        std::vector<Leaf> leaves;
        for (const Expression& argument : call_.operands) find_leaves(argument, leaves);
        for_each_expression(
            call_, [&](const Expression& part) { has_named_ |= part.kind == Kind::Named; });

        std::vector<Leaf> early;  // The last comes first.
        bool assignment_follows = false;
        for (auto leaf = leaves.rbegin(); leaf != leaves.rend(); ++leaf) {
            if ((**leaf).kind == Kind::Starred || (assignment_follows && !is_steady(**leaf)) ||
                has_effects(**leaf, to_))
                early.push_back(*leaf);
            assignment_follows = assignment_follows || can_assign(**leaf, facts_);
        }
        // What is printed first is evaluated before anything is printed, in any case.
        if (early.size() == 1 && early[0] == call_.operands.data() &&
            !has_effects_in_branches(*early[0]))
            return;
        std::for_each(early.rbegin(), early.rend(), [&](Leaf leaf) {
            hold(*leaf, leaf == early.back() && is_written_once(leaf));
        });
    }

    [[nodiscard]] bool has_effects_in_branches(const Expression& leaf) const {
        if (!check::is_printed_by_branches(leaf, facts_)) return leaf.kind == Kind::Starred;
        for (std::size_t i = 0; i < leaf.operands.size(); i += 2) {
            if (has_effects(leaf.operands[i], to_)) return true;
        }
        return false;
    }

    // And outside any loop or branch.
    [[nodiscard]] bool is_written_once(Leaf leaf) const {
        return std::ranges::any_of(call_.operands, [&](const Expression& argument) {
            const bool is_field =
                argument.kind == Kind::Format &&
                std::ranges::any_of(argument.operands,
                                    [&](const Expression& part) { return leaf == &part; });
            return leaf == &argument || is_field;
        });
    }

    [[nodiscard]] Value evaluate_leaf(const Expression& leaf) {
        if (check::joins_texts(leaf, facts_))
            return {check::kNumberType,
                    {push_chain(to_, leaf, check::first_text_in(leaf, facts_))}};
        return evaluate(to_, leaf.kind == Kind::Field ? leaf.operands[0] : leaf);
    }

    void hold(const Expression& leaf, bool can_wait_on_stack) {
        if (leaf.kind == Kind::Starred) {
            walks_[&leaf] = walk_of(to_, leaf.operands[0]);
        } else if (check::is_printed_by_branches(leaf, facts_)) {
            hold_choice(leaf);
        } else if (const Value value = evaluate_leaf(leaf); can_wait_on_stack &&
                                                            facts_.types[value.type].is_numeric() &&
                                                            !value.slots[0].is_constant()) {
            code_.push(value.slots[0]);
            held_[&leaf] = {value.type, {Slot::on_stack(value.slots[0].type)}};
        } else {
            held_[&leaf] = code_.keep(value);
        }
    }

    // Holds which value is chosen, and the leaves of that one.
    void hold_choice(const Expression& choice) {
        const Slot chosen =
            code_.at(choice.span)
                .add_temporary(choice.operands.size() > 255 ? NumberType::Exact : NumberType::Byte);
        held_[&choice] = {check::kNumberType, {chosen}};
        for_each_branch(to_, choice, [&](const Expression& value) {
            std::vector<Leaf> leaves;
            find_leaves(value, leaves);
            for (const Leaf leaf : leaves) hold(*leaf, false);
            code_.assign(chosen,
                         Slot::constant(static_cast<int>(&value - choice.operands.data()) / 2));
        });
    }

    [[nodiscard]] Value value_of(const Expression& leaf) {
        const bool becomes_text = facts_.constant(leaf) &&
                                  facts_.of(leaf).mode != check::Mode::Plain &&
                                  facts_.type(leaf).has(check::trait::kNumber);
        if (!becomes_text) output_.flush();
        return held_.contains(&leaf) ? held_[&leaf] : evaluate_leaf(leaf);
    }

    void write(const Expression& printed) {
        code_.spend(1);  // A separator is written many times.
        if (const std::string* text = facts_.text(printed)) return output_.write(*text);
        if (is_taken_apart(printed)) {
            for (const Expression& part : printed.operands) write(part);
        } else if (check::joins_texts(printed, facts_)) {
            write_joined(printed);
        } else if (check::is_printed_by_branches(printed, facts_)) {
            write_choice(printed);
        } else if (printed.kind == Kind::Field) {
            write_field(printed);
        } else if (facts_.type(printed).kind() == check::ValueKind::Truth &&
                   !held_.contains(&printed)) {
            output_.choose([&](int label) { jump_if(to_, printed, false, label); },
                           [&] { output_.write("True"); }, [&] { output_.write("False"); });
        } else {
            output_.write(value_of(printed));
        }
    }

    void write_field(const Expression& field) {
        const std::string* text = facts_.text(field.operands[0]);
        if (field.text.empty())
            return text != nullptr ? output_.write("'" + *text + "'")
                                   : output_.write(value_of(field), true);
        const check::FormatSpec spec =
            check::parse_format_spec(field.text).value_or(check::FormatSpec{});
        if (text != nullptr) return output_.write(*text, spec);
        output_.write(value_of(field), spec);
    }

    void write_joined(const Expression& chain) {
        if (chain.operators[0].op == front::Operator::Add) {
            for (const Expression& part : chain.operands) write(part);
            return;
        }
        const std::size_t first_text = check::first_text_in(chain, facts_);
        std::vector<Leaf> counts;
        if (first_text > 0) counts.push_back(first_text > 1 ? &chain : chain.operands.data());
        for (std::size_t i = first_text + 1; i < chain.operands.size(); ++i)
            counts.push_back(&chain.operands[i]);

        std::vector<CountingLoop> loops;
        for (const Leaf count : counts) {
            output_.flush();
            const Slot times = code_.copy(value_of(*count).slots[0]);
            loops.push_back(
                code_.at(chain.span).open_loop(Slot::constant(0), times, Slot::constant(1)));
        }
        write(chain.operands[first_text]);
        output_.flush();
        std::for_each(loops.rbegin(), loops.rend(),
                      [&](const CountingLoop& loop) { code_.close_loop(loop); });
    }

    void write_choice(const Expression& choice) {
        const auto write_value = [&](const Expression& value) {
            write(value);
            output_.flush();
        };
        output_.flush();
        if (!held_.contains(&choice)) return for_each_branch(to_, choice, write_value);
        const int end = code_.new_label();
        for (int i = 0; i < std::ssize(choice.operands); i += 2) {
            const int otherwise = code_.new_label();
            const bool is_last = i + 1 == std::ssize(choice.operands);
            if (!is_last)
                code_.at(choice.span)
                    .jump_unless(held_[&choice].slots[0], Relation::Equal, Slot::constant(i / 2),
                                 otherwise);
            write_value(choice.operands[i]);
            if (!is_last) code_.at(choice.span).jump(end);
            code_.place(otherwise);
        }
        code_.place(end);
    }

    void write_separator() {
        const auto write_it = [&] {
            if (separator_ == nullptr) return output_.write(" ");
            const bool is_long = facts_.text(*separator_) != nullptr &&
                                 facts_.text(*separator_)->size() > kLongestCopiedSeparator;
            if (!is_long) return write(*separator_);
            if (!kept_separator_) kept_separator_ = code_.index_of_text(*facts_.text(*separator_));
            output_.flush();
            code_.at(call_.span).emit(Opcode::PrintText, *kept_separator_);
        };
        if (has_written_.is(1)) write_it();
        if (has_written_.is_constant()) return;
        output_.choose(
            [&](int label) {
                code_.jump_unless(has_written_, Relation::NotEqual, Slot::constant(0), label);
            },
            write_it, {});
    }

    void write_items(const Expression& starred) {
        output_.flush();
        code_.at(starred.span);
        if (has_written_.is(0))
            code_.assign(has_written_ = code_.add_temporary(NumberType::Byte), Slot::constant(0));
        const Walk& walk = walks_[&starred];
        const CountingLoop loop = code_.open_loop(walk.first, walk.stop, walk.step);
        write_separator();
        output_.flush();
        code_.assign(has_written_, Slot::constant(1));
        output_.write(walk.item(loop.counter));
        output_.flush();
        code_.close_loop(loop);
        if (facts_.of(starred.operands[0]).count > 0) has_written_ = Slot::constant(1);
    }

    Lowering& to_;
    const check::Facts& facts_;
    Builder& code_;
    const Expression& call_;
    Output output_;
    std::map<Leaf, Value> held_;
    std::map<Leaf, Walk> walks_;
    const Expression* separator_ = nullptr;
    std::optional<int> kept_separator_;  // As an index into the texts.
    Slot has_written_;                   // Whether the next argument needs a separator before it.
    bool has_named_ = false;
};

}  // namespace

void print(Lowering& to, const Expression& call) {
    PrintLowering(to, call).lower("\n");
}

void print_prompt(Lowering& to, const Expression& input) {
    PrintLowering(to, input).lower("");
}

}  // namespace ognivo::lower
