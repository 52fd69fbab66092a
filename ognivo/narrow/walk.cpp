#include "ognivo/narrow/walk.hpp"

#include <array>
#include <unordered_map>
#include <utility>

#include "common/trap_cause.hpp"
#include "ognivo/ir/arithmetic.hpp"
#include "ognivo/narrow/state.hpp"

namespace ognivo::narrow {
namespace {

using ir::Arithmetic;
using ir::Opcode;
using ir::Relation;

constexpr Integer kMostCountedRounds = 256;
constexpr int kStepsForInstruction = 8;  // Copying one range takes a step.
constexpr int kTighteningRounds = 2;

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
            budget_ -= state.weight();
            state = merged(std::move(state), taken_[jump]);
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
            State grown = merged(at_top, next);
            if (grown == at_top) break;
            if (round == rounds) {
                taken_[top + 1] = std::move(grown);  // The test now ends the loop.
                return end;
            }
            at_top = rounds || !at_top.is_reached ? std::move(grown) : widen(at_top, grown);
            next = go_round(at_top);
        }
        for (int round = 0; round < kTighteningRounds && next != at_top; ++round) {
            at_top = std::move(next);
            next = go_round(at_top);
        }
        return end;
    }

    [[nodiscard]] State widen(const State& old, State grown) const {
        for (std::size_t i = 0; i < old.variables.size(); ++i) {
            grown.variables[i] = widened(old.variables[i], grown.variables[i]) &
                                 range_of(program_.variables[i].type);
        }
        for (std::size_t i = 0; i < old.stack.size(); ++i)
            grown.stack[i].range = widened(old.stack[i].range, grown.stack[i].range);
        return grown;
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
            budget_ -= state_.weight();
            taken_[position].is_reached = false;
        }
        if (!state_.is_reached) return;
        budget_ -= kStepsForInstruction;

        const ir::StackEffect effect = ir::stack_effect(instruction, function_, program_);
        operands_.assign(state_.stack.end() - effect.pops, state_.stack.end());
        state_.stack.resize(state_.stack.size() - operands_.size());
        facts.operands.clear();
        for (const Slot& operand : operands_) facts.operands.push_back(operand.range);

        const Slot result = execute(position, facts);
        facts.result = result.range;
        state_.stack.insert(state_.stack.end(), effect.pushes, result);
        if (!ir::falls_through(instruction.opcode) ||
            (effect.pushes > 0 && result.range.is_empty()))
            state_.is_reached = false;
    }

    Slot execute(std::size_t position, Facts& facts) {
        const ir::Instruction& instruction = code_[position];
        const int operand = instruction.operand;
        switch (instruction.opcode) {
            case Opcode::Push: return {only(ir::reduce(operand, instruction.arithmetic))};
            case Opcode::Load: return load(operand);
            case Opcode::Store: store(operand, operands_[0]); return {};
            case Opcode::LoadItem: return {surroundings_.lists[operand]};
            case Opcode::Dup: return operands_[0];
            case Opcode::CheckIndex: return check({0, operand - 1}, facts);
            case Opcode::CheckBounds: return check(bounds_of(instruction), facts);
            case Opcode::CheckDivisor:
                facts.can_trap = facts.operands[0].contains(0);
                return state_.learn(operands_[0],
                                    satisfying(facts.operands[0], Relation::NotEqual, only(0)));
            case Opcode::Jump: taken_[position] = state_; return {};
            case Opcode::JumpUnless:
                taken_[position] = state_;
                taken_[position].assume(operands_[0], ir::opposite(instruction.relation),
                                        operands_[1]);
                state_.assume(operands_[0], instruction.relation, operands_[1]);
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
                return ir::is_arithmetic(instruction.opcode) ? calculate(position, facts) : Slot{};
        }
    }

    [[nodiscard]] Slot load(int variable) const {
        const auto found = counts_.find(variable);
        if (found == counts_.end()) {
            if (effort_ == Effort::TrustTypes) return {value_of({variable})};
            return {value_of({variable}), Term{variable}, state_.ceiling_of(variable)};
        }
        const ir::Count& count = *found->second;
        Slot counter{counter_of(count)};
        const Range step = value_of(count.step);
        if (step.high <= 0) counter.ceiling = state_.ceiling_of(variable);
        if (step.low >= 0 && count.stop.variable)
            counter.ceiling = moved(state_.ceiling_of(*count.stop.variable), -1);
        return counter;
    }

    void store(int variable, Slot value) {
        const Range type = range_of(program_.variables[variable].type);
        if (!type.contains(value.range)) value = {held_to(value.range, type)};
        if (effort_ != Effort::TrustTypes) {
            state_.store(variable, value);
        } else if (const auto bound = loop_bounds_.find(variable); bound != loop_bounds_.end()) {
            bound->second = bound->second | value.range;
        }
    }

    void call(std::size_t position) {
        budget_ -= state_.weight();
        walked_.at_calls[position] = state_.variables;
        for (int i = 0; i < std::ssize(state_.variables); ++i) {
            const Range stored = surroundings_.stored_by_calls[i];
            if (!stored.is_empty()) state_.store(i, {state_.variables[i] | stored});
        }
    }

    [[nodiscard]] Range bounds_of(const ir::Instruction& check) const {
        const ir::Bounds& bounds = program_.bounds[check.operand];
        return Range{bounds.low, bounds.high} & kEverything;
    }

    Slot check(Range allowed, Facts& facts) {
        facts.allowed = allowed;
        facts.can_trap = !allowed.contains(facts.operands[0]);
        return state_.learn(operands_[0], facts.operands[0] & allowed);
    }

    Slot calculate(std::size_t position, Facts& facts) {
        const ir::Instruction& operation = code_[position];
        Slot result = result_of(operation.opcode, operands_[0], operands_[1]);
        const auto changed_to = [&](Range range) {
            return range == result.range ? result : Slot{range};
        };
        switch (operation.arithmetic) {
            case Arithmetic::Byte: return changed_to(wrapped(result.range, 1));
            case Arithmetic::Masked: return changed_to(wrapped(result.range, 2));
            case Arithmetic::Unchecked: return changed_to(held_to(result.range, kExact));
            case Arithmetic::Index: return changed_to(held_to(result.range, surroundings_.places));
            case Arithmetic::Exact: break;
        }
        facts.allowed = kExact;
        if (position + 1 < code_.size() && traps_alike(operation, code_[position + 1]))
            facts.allowed = kExact & bounds_of(code_[position + 1]);
        facts.can_trap = !facts.allowed.contains(result.range);
        // A square that has not overflowed, as in `d * d <= n`, is that of a byte.
        if (operation.opcode == Opcode::Mul && are_equal(operands_[0], operands_[1]))
            state_.learn(operands_[0], operands_[0].range & (kByte | -kByte));
        return state_.learn(result, result.range & facts.allowed);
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
