#include "ognivo/opt/forms/move_tests.hpp"

#include <algorithm>
#include <array>

#include "ognivo/opt/analysis/byte_test.hpp"
#include "ognivo/opt/analysis/early.hpp"

namespace ognivo::opt {
namespace {

// One of the values that a condition depends on.
struct Variable {
    Value plain;
    const Formed* formed = nullptr;  // Null for a step of 1 or -1.
    std::vector<Byte> values{};

    [[nodiscard]] Value counterpart() const { return formed ? formed->members(plain) : plain; }
    [[nodiscard]] Byte in_form(Byte value) const { return formed ? formed->form.of(value) : value; }
};

class TestMover {
public:
    TestMover(Function& fn, const Flow& flow, const Ranges& ranges, BlockId block,
              std::span<const Formed> all)
        : fn_(fn), flow_(flow), ranges_(ranges), block_(block), all_(all) {}

    void run() {
        constexpr int kDeepest = 2;
        constexpr std::size_t kMostCases = 256;
        const Condition condition = exit().condition;
        if (!add_variables(condition.a, kDeepest) || !add_variables(condition.b, kDeepest) ||
            variables_.empty() || variables_.size() > 2) {
            return;
        }
        if (variables_.front().formed == nullptr) std::ranges::reverse(variables_);
        const Variable& first = variables_.front();
        const Variable& second = variables_.back();
        if (first.formed == nullptr) return;
        if (variables_.size() == 1) return test_one(first);
        if (first.formed->replaces_plain &&
            first.values.size() * second.values.size() <= kMostCases) {
            test_two(first, second, second.formed != nullptr ? Op::And : Op::Slide);
        }
    }

private:
    using Sides = std::array<ByteSet, 2>;  // The bytes for which the condition holds, and fails.

    [[nodiscard]] Exit& exit() const { return fn_.blocks[block_].exit; }

    // After a step that wraps, as 0 - 1 does, the range of the result would be everything.
    [[nodiscard]] std::vector<Byte> values_of(const Family::Member& member) const {
        const bool has_stepped = member.step.is_number() && fn_[member.id].op == Op::Add;
        const Range range = ranges_.at(block_, result_of(member.id));
        const Range before = has_stepped ? ranges_.at(member.block, member.previous) : range;
        std::vector<Byte> values;
        fn_.meter.spend(256, kStepsToCopy);
        for (int n = before.low; n <= before.high; ++n) {
            const Byte value = to_byte(n + (has_stepped ? member.step.number : 0));
            if (before.contains(to_byte(n)) && range.contains(value)) values.push_back(value);
        }
        return values;
    }

    // False if the value depends on anything else.
    bool add_variables(Value value, int depth) {
        if (!value.is_result()) return value.kind != Value::Kind::Address;
        if (std::ranges::find(variables_, value, &Variable::plain) != variables_.end()) return true;
        for (const Formed& formed : all_) {
            if (const Family::Member* member = formed.family->find(value)) {
                variables_.push_back({value, &formed, values_of(*member)});
                return true;
            }
        }
        if (is_one_or_minus_one(fn_, flow_, value)) {
            variables_.push_back({value, nullptr, {1, 255}});
            return true;
        }
        return depth > 0 && may_run_early(fn_[value.id]) &&
               add_variables(fn_[value.id].a(), depth - 1) &&
               add_variables(fn_[value.id].b(), depth - 1);
    }

    [[nodiscard]] Byte value_given(Value value, Byte first, Byte second) const {
        if (value == variables_.front().plain) return first;
        if (value == variables_.back().plain) return second;
        if (!value.is_result()) return value.number;
        const Instruction& source = fn_[value.id];
        return evaluate(source.op, value_given(source.a(), first, second),
                        value_given(source.b(), first, second));
    }

    [[nodiscard]] int side_given(Byte first, Byte second) const {
        const auto [test, a, b] = exit().condition;
        return holds(test, value_given(a, first, second), value_given(b, first, second)) ? 0 : 1;
    }

    static std::optional<ByteTest> test_for(const Sides& sides) {
        if (sides[0].none() || sides[1].none() || (sides[0] & sides[1]).any()) return std::nullopt;
        return find_test(sides[0], sides[1]);
    }

    void test_one(const Variable& only) {
        Sides sides;
        std::array<int, 2> bits{};  // That are set in any of a side's bytes.
        for (const Byte value : only.values) {
            sides[side_given(value, value)].set(only.in_form(value));
            bits[side_given(value, value)] |= only.in_form(value);
        }
        const std::optional<ByteTest> test = test_for(sides);
        if (!test ||
            !(only.formed->replaces_plain || (test->test == Test::Equal && test->bound == 0))) {
            return;
        }
        Writer writer(fn_, block_, exit().origin);
        if (test->offset != 0 && (bits[0] & bits[1]) == 0 && !sides[1][0]) {
            const Value masked = writer.emit(Op::And, only.counterpart(), number(bits[1]));
            exit().condition = {Test::Equal, masked, number(0)};
        } else {
            test->put_into(exit(), writer, only.counterpart());
        }
    }

    void test_two(const Variable& first, const Variable& second, Op op) {
        Sides sides;
        for (const Byte a : first.values) {
            for (const Byte b : second.values) {
                sides[side_given(a, b)].set(evaluate(op, first.in_form(a), second.in_form(b)));
            }
        }
        if (const std::optional<ByteTest> test = test_for(sides)) {
            Writer writer(fn_, block_, exit().origin);
            const Value combined = writer.emit(op, first.counterpart(), second.counterpart());
            test->put_into(exit(), writer, combined);
        }
    }

    Function& fn_;
    const Flow& flow_;
    const Ranges& ranges_;
    BlockId block_;
    std::span<const Formed> all_;
    std::vector<Variable> variables_;
};

}  // namespace

void move_tests(Function& fn, const Flow& flow, const Ranges& ranges, const Loop& loop,
                std::span<const Formed> all) {
    // The tests are what bounds the plain values, which may yet be needed.
    for (const Formed& formed : all) {
        for (const Family::Member& member : formed.family->members) {
            narrow_bounds(fn[member.id], {}, ranges.at(member.block, result_of(member.id)));
        }
    }
    for (const BlockId block : loop.blocks) {
        if (fn.blocks[block].exit.kind == Exit::Kind::Branch) {
            TestMover(fn, flow, ranges, block, all).run();
        }
    }
}

}  // namespace ognivo::opt
