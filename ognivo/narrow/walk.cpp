#include "ognivo/narrow/walk.hpp"

#include <array>
#include <functional>
#include <unordered_map>
#include <utility>

#include "common/trap_cause.hpp"
#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::narrow {
namespace {

using ir::Arithmetic;
using ir::Opcode;
using ir::Relation;

constexpr Integer kMostCountedRounds = 256;
constexpr int kTighteningRounds = 2;

struct Slot {
    Range range{};
    std::optional<int> variable{};  // One that holds the same value, and learns what tests show.

    bool operator==(const Slot&) const = default;
};

struct State {
    bool is_reached = false;
    std::vector<Range> variables{};
    std::vector<Slot> stack{};

    bool operator==(const State&) const = default;
};

template <typename Combine>
State combined(State a, const State& b, Combine combine) {
    if (!a.is_reached || !b.is_reached) return a.is_reached ? a : b;
    for (std::size_t i = 0; i < a.variables.size(); ++i)
        a.variables[i] = combine(a.variables[i], b.variables[i]);
    for (std::size_t i = 0; i < a.stack.size(); ++i) {
        a.stack[i].range = combine(a.stack[i].range, b.stack[i].range);
        if (a.stack[i].variable != b.stack[i].variable) a.stack[i].variable.reset();
    }
    return a;
}

class Walker {
public:
    Walker(const ir::Program& program, int function, const Surroundings& surroundings,
           Effort effort, std::int64_t& budget)
        : program_(program),
          function_(function),
          code_(program.functions[function].code),
          surroundings_(surroundings),
          effort_(effort),
          budget_(budget),
          walked_{std::vector<Facts>(code_.size()), std::vector<std::vector<Range>>(code_.size())} {
        find_loops();
    }

    Walked run(std::vector<Range> entry) && {
        state_ = {.is_reached = true, .variables = std::move(entry)};
        walk_through(0, code_.size());
        return std::move(walked_);
    }

private:
    // Each jump remembers the state in which it was last taken.
    struct Label {
        std::optional<std::size_t> position{};
        std::vector<std::size_t> forward_jumps{};
        std::vector<std::size_t> backward_jumps{};
    };

    void find_loops() {
        for (std::size_t i = 0; i < code_.size(); ++i) {
            const ir::Instruction& instruction = code_[i];
            if (instruction.opcode == Opcode::Label) labels_[instruction.operand].position = i;
            if (!ir::is_jump(instruction.opcode)) continue;
            Label& label = labels_[instruction.operand];
            (label.position ? label.backward_jumps : label.forward_jumps).push_back(i);
            if (instruction.opcode != Opcode::CountTest) continue;
            const ir::Count& count = program_.counts[instruction.count];
            counts_[count.counter] = &count;
            for (const auto& variable : {count.stop.variable, count.step.variable})
                if (variable) loop_bounds_[*variable] = {};
            loop_bounds_[count.counter] = {};
        }
    }

    // Just past the last jump back to this label, or to a label within its loop.
    [[nodiscard]] std::size_t end_of_loop(std::size_t top) const {
        std::size_t end = top + 1;
        for (std::size_t i = top; i < end; ++i) {
            if (code_[i].opcode != Opcode::Label) continue;
            const std::vector<std::size_t>& jumps = labels_.at(code_[i].operand).backward_jumps;
            if (!jumps.empty()) end = std::max(end, jumps.back() + 1);
        }
        return end;
    }

    State joined(State state, const std::vector<std::size_t>& jumps) {
        for (const std::size_t jump : jumps) {
            budget_ -= std::ssize(state.variables);
            state = combined(std::move(state), taken_[jump], std::bit_or{});
        }
        return state;
    }

    void walk_through(std::size_t position, std::size_t end) {
        while (position < end && --budget_ > 0) {
            if (code_[position].opcode != Opcode::Label) {
                visit(position++);
                continue;
            }
            const Label& label = labels_.at(code_[position].operand);
            state_ = joined(std::move(state_), label.forward_jumps);
            position = label.backward_jumps.empty() ? position + 1 : walk_loop(position, label);
        }
    }

    // The facts that stay are those of the last round, which starts from all that the top can see.
    std::size_t walk_loop(std::size_t top, const Label& label) {
        const std::size_t end = end_of_loop(top);
        if (effort_ == Effort::TrustTypes) {
            for (Slot& slot : state_.stack) slot = {kExact};
            walk_through(top + 1, end);
            return end;
        }
        const State entry = state_;
        const auto go_round = [&](const State& from) {
            state_ = from;
            walk_through(top + 1, end);
            return joined(entry, label.backward_jumps);
        };
        const std::optional<Integer> rounds = most_rounds(code_[top + 1]);
        State at_top = entry;
        State next = go_round(at_top);
        for (Integer round = 1; budget_ > 0; ++round) {
            State grown = combined(at_top, next, std::bit_or{});
            if (grown == at_top) break;
            if (round == rounds) {
                taken_[top + 1] = std::move(grown);  // The test now ends the loop.
                return end;
            }
            at_top = rounds ? std::move(grown) : widen(at_top, grown);
            next = go_round(at_top);
        }
        for (int round = 0; round < kTighteningRounds && next != at_top; ++round) {
            at_top = std::move(next);
            next = go_round(at_top);
        }
        return end;
    }

    [[nodiscard]] State widen(const State& old, const State& grown) const {
        State state = combined(old, grown, widened);
        for (std::size_t i = 0; i < state.variables.size(); ++i)
            state.variables[i] = state.variables[i] & range_of(program_.variables[i].type);
        return state;
    }

    [[nodiscard]] std::optional<Integer> most_rounds(const ir::Instruction& test) const {
        if (effort_ != Effort::CountRounds || test.opcode != Opcode::CountTest ||
            !state_.is_reached) {
            return std::nullopt;
        }
        const ir::Count& count = program_.counts[test.count];
        const Range counter = counter_of(count);
        const Integer stride = std::max<Integer>(magnitudes(value_of(count.step)).low, 1);
        const Integer rounds = (counter.high - counter.low) / stride + 1;
        return rounds <= kMostCountedRounds ? std::optional(rounds) : std::nullopt;
    }

    [[nodiscard]] Range value_of(const ir::Operand& operand) const {
        if (!operand.variable) return only(operand.number);
        const int variable = *operand.variable;
        Range range = range_of(program_.variables[variable].type);
        if (effort_ != Effort::TrustTypes) {
            range = state_.variables[variable];
        } else if (const auto bound = loop_bounds_.find(variable); bound != loop_bounds_.end()) {
            range = bound->second;
        }
        return range.is_empty() ? only(0) : range;
    }

    // A counter's variable keeps the range of its start, from which this follows.
    [[nodiscard]] Range counter_of(const ir::Count& count) const {
        return counted(value_of({count.counter}), value_of(count.stop), value_of(count.step));
    }

    void visit(std::size_t position) {
        const ir::Instruction& instruction = code_[position];
        Facts& facts = walked_.facts[position];
        facts.is_reached = state_.is_reached;
        if (ir::is_jump(instruction.opcode)) {
            budget_ -= std::ssize(state_.variables);
            taken_[position].is_reached = false;
        }
        if (!state_.is_reached) return;

        const ir::StackEffect effect = ir::stack_effect(instruction, function_, program_);
        operands_.assign(state_.stack.end() - effect.pops, state_.stack.end());
        state_.stack.resize(state_.stack.size() - operands_.size());
        facts.operands.clear();
        for (const Slot& operand : operands_) facts.operands.push_back(operand.range);

        const Slot result = execute(position, facts);
        facts.result = result.range;
        state_.stack.insert(state_.stack.end(), effect.pushes, result);
        if (!ir::falls_through(instruction.opcode) || (effect.pushes > 0 && result.range.is_empty()))
            state_.is_reached = false;
    }

    Slot execute(std::size_t position, Facts& facts) {
        const ir::Instruction& instruction = code_[position];
        const int operand = instruction.operand;
        switch (instruction.opcode) {
            case Opcode::Push: return {only(ir::reduce(operand, instruction.arithmetic))};
            case Opcode::Load:
                if (const auto count = counts_.find(operand); count != counts_.end())
                    return {counter_of(*count->second)};
                return {value_of({operand}), operand};
            case Opcode::Store: store(operand, facts.operands[0]); return {};
            case Opcode::LoadItem: return {surroundings_.lists[operand]};
            case Opcode::Dup: return operands_[0];
            case Opcode::CheckIndex: return check({0, operand - 1}, facts);
            case Opcode::CheckBounds: return check(bounds_of(instruction), facts);
            case Opcode::CheckDivisor:
                facts.can_trap = facts.operands[0].contains(0);
                return learn(state_, operands_[0],
                             satisfying(facts.operands[0], Relation::NotEqual, only(0)));
            case Opcode::Jump: taken_[position] = state_; return {};
            case Opcode::JumpUnless:
                assume(taken_[position] = state_, ir::opposite(instruction.relation));
                assume(state_, instruction.relation);
                return {};
            case Opcode::CountTest: {
                const ir::Count& count = program_.counts[instruction.count];
                facts.operands = {value_of({count.counter}), value_of(count.stop),
                                  value_of(count.step)};
                taken_[position] = state_;
                state_.is_reached = !counter_of(count).is_empty();
                return {};
            }
            case Opcode::Call: call(position); return {surroundings_.results[operand]};
            case Opcode::Pixel: return {{0, 1}};
            case Opcode::ReadPort: return {kByte};
            case Opcode::Abs: return {magnitudes(facts.operands[0])};
            case Opcode::LowByte: return {wrapped(facts.operands[0], 1)};
            default:
                return ir::is_arithmetic(instruction.opcode) ? Slot{calculate(position, facts)}
                                                             : Slot{};
        }
    }

    void store(int variable, Range range) {
        for (Slot& slot : state_.stack) {
            if (slot.variable == variable) slot.variable.reset();
        }
        range = held_to(range, range_of(program_.variables[variable].type));
        if (effort_ != Effort::TrustTypes) {
            state_.variables[variable] = range;
        } else if (const auto bound = loop_bounds_.find(variable); bound != loop_bounds_.end()) {
            bound->second = bound->second | range;
        }
    }

    void call(std::size_t position) {
        budget_ -= std::ssize(state_.variables);
        walked_.at_calls[position] = state_.variables;
        for (std::size_t i = 0; i < state_.variables.size(); ++i)
            state_.variables[i] = state_.variables[i] | surroundings_.stored_by_calls[i];
        for (Slot& slot : state_.stack) slot.variable.reset();
    }

    // The value in `slot` has turned out to lie in `range`.
    Slot learn(State& state, Slot slot, Range range) const {
        slot.range = range;
        if (range.is_empty()) state.is_reached = false;
        if (!slot.variable || effort_ == Effort::TrustTypes) return slot;
        state.variables[*slot.variable] = state.variables[*slot.variable] & range;
        for (Slot& other : state.stack) {
            if (other.variable == slot.variable) other.range = held_to(other.range, range);
        }
        return slot;
    }

    void assume(State& state, Relation relation) const {
        const Slot& a = operands_[0];
        const Slot& b = operands_[1];
        learn(state, a, satisfying(a.range, relation, b.range));
        learn(state, b, satisfying(b.range, mirrored(relation), a.range));
    }

    [[nodiscard]] Range bounds_of(const ir::Instruction& check) const {
        const ir::Bounds& bounds = program_.bounds[check.operand];
        return Range{bounds.low, bounds.high} & kEverything;
    }

    Slot check(Range allowed, Facts& facts) {
        facts.allowed = allowed;
        facts.can_trap = !allowed.contains(facts.operands[0]);
        return learn(state_, operands_[0], facts.operands[0] & allowed);
    }

    Range calculate(std::size_t position, Facts& facts) const {
        const ir::Instruction& operation = code_[position];
        const Range results = results_of(operation.opcode, facts.operands[0], facts.operands[1]);
        switch (operation.arithmetic) {
            case Arithmetic::Byte: return wrapped(results, 1);
            case Arithmetic::Masked: return wrapped(results, 2);
            case Arithmetic::Unchecked: return held_to(results, kExact);
            case Arithmetic::Index: return held_to(results, surroundings_.places);
            case Arithmetic::Exact: break;
        }
        facts.allowed = kExact;
        if (position + 1 < code_.size() && traps_alike(operation, code_[position + 1]))
            facts.allowed = kExact & bounds_of(code_[position + 1]);
        facts.can_trap = !facts.allowed.contains(results);
        return results & facts.allowed;
    }

    [[nodiscard]] bool traps_alike(const ir::Instruction& operation,
                                   const ir::Instruction& check) const {
        return check.opcode == Opcode::CheckBounds && check.span.line == operation.span.line &&
               ir::trap_cause(check, program_) == iskra::kOverflow.english;
    }

    const ir::Program& program_;
    const int function_;
    const std::vector<ir::Instruction>& code_;
    const Surroundings& surroundings_;
    const Effort effort_;
    std::int64_t& budget_;
    std::unordered_map<int, Label> labels_;
    std::unordered_map<int, const ir::Count*> counts_;  // By their counters.
    std::unordered_map<int, Range> loop_bounds_;        // All that TrustTypes follows.

    State state_;
    std::vector<Slot> operands_;
    std::unordered_map<std::size_t, State> taken_;  // By the position of a jump.
    Walked walked_;
};

}  // namespace

Range widened(Range old, Range grown) {
    constexpr std::array<Integer, 5> kLows{0, -1, -128, kExact.low, -kFar};
    constexpr std::array<Integer, 6> kHighs{1, 127, 255, 32767, kExact.high, kFar};
    if (old.is_empty()) return grown;
    if (grown.low < old.low)
        grown.low = *std::ranges::find_if(kLows, [&](Integer low) { return low <= grown.low; });
    if (grown.high > old.high) grown.high = *std::ranges::lower_bound(kHighs, grown.high);
    return grown;
}

Walked walk(const ir::Program& program, int function, std::vector<Range> entry,
            const Surroundings& surroundings, Effort effort, std::int64_t& budget) {
    return Walker(program, function, surroundings, effort, budget).run(std::move(entry));
}

}  // namespace ognivo::narrow
