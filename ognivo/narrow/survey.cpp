// Walks every function again and again, until nothing new passes between them through arguments,
// results, globals and lists.

#include "ognivo/narrow/survey.hpp"

#include <limits>
#include <optional>
#include <utility>

#include "ognivo/narrow/walk.hpp"

namespace ognivo::narrow {
namespace {

using ir::Opcode;

constexpr std::int64_t kStepsForCountingRounds = 2'000'000;
constexpr std::int64_t kStepsForWidening = 6'000'000;

// A row of ranges that grow from one round of walks to the next.
class Growing {
public:
    explicit Growing(std::size_t size) : found_(size), growths_(size) {}

    void add(std::size_t i, Range range) { found_[i] = found_[i] | range; }

    /// Adds what has been found to `ranges`. False if that is nothing new.
    bool hand_over(std::vector<Range>& ranges) {
        constexpr int kGrowthsBeforeWidening = 4;
        ranges.resize(found_.size());
        bool has_grown = false;
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            if (ranges[i].contains(found_[i])) continue;
            const Range grown = ranges[i] | found_[i];
            ranges[i] = ++growths_[i] > kGrowthsBeforeWidening ? widened(ranges[i], grown) : grown;
            has_grown = true;
        }
        return has_grown;
    }

private:
    std::vector<Range> found_;
    std::vector<int> growths_;
};

bool is_global(const ir::Variable& variable) {
    return variable.function == ir::kMain && !variable.is_temporary;
}

Range initial_items(const ir::List& list) {
    if (list.is_screen) return kByte;
    Range items;
    for (const int item : list.initial)
        items = items | only(list.type == ir::NumberType::Byte ? iskra::to_byte(item) : item);
    return items.is_empty() ? only(0) : items;
}

class Surveyor {
public:
    Surveyor(const ir::Program& program, Effort effort, std::int64_t budget)
        : program_(program),
          effort_(effort),
          budget_(budget),
          lists_(program.lists.size()),
          results_(program.functions.size()),
          stored_by_calls_(program.variables.size()),
          entries_(program.functions.size()),
          facts_(program.functions.size()) {}

    /// Nothing if the budget runs out.
    std::optional<Survey> run() && {
        start();
        hand_over();
        do {
            for (int function = 0; function < std::ssize(entries_) && budget_ > 0; ++function) {
                if (!entries_[function]) continue;
                Walked walked = walk(program_, function, entries_[function]->variables,
                                     surroundings_, effort_, budget_);
                if (budget_ > 0) gather(function, walked);
                facts_[function] = std::move(walked.facts);
            }
            if (budget_ <= 0) return std::nullopt;
        } while (hand_over());
        return finish();
    }

private:
    // The variables as a function starts.
    struct Entry {
        Growing found;
        std::vector<Range> variables{};
        bool is_new = true;
    };

    [[nodiscard]] bool trusts_types() const { return effort_ == Effort::TrustTypes; }

    Growing& entry_of(int function) {
        const std::size_t size = trusts_types() ? 0 : program_.variables.size();
        if (!entries_[function]) entries_[function] = {Growing(size), std::vector<Range>(size)};
        return entries_[function]->found;
    }

    void start() {
        surroundings_.places = {-1, kByte.high - 1};
        for (std::size_t i = 0; i < program_.lists.size(); ++i) {
            const ir::List& list = program_.lists[i];
            surroundings_.places = surroundings_.places | only(std::ssize(list.initial));
            lists_.add(i, trusts_types() ? range_of(list.type) : initial_items(list));
        }
        for (int i = 0; i < std::ssize(program_.functions); ++i) {
            const ir::Function& function = program_.functions[i];
            if (trusts_types() || i == ir::kMain) entry_of(i);
            if (trusts_types() || function.is_assembly) results_.add(i, range_of(function.result));
        }
        for (std::size_t i = 0; !trusts_types() && i < program_.variables.size(); ++i) {
            if (is_global(program_.variables[i])) entry_of(ir::kMain).add(i, only(0));
        }
    }

    void gather(int function, const Walked& walked) {
        if (trusts_types()) return;
        const ir::Function& source = program_.functions[function];
        for (std::size_t i = 0; i < source.code.size(); ++i) {
            const std::vector<Range>& operands = walked.facts[i].operands;
            const int operand = source.code[i].operand;
            if (!walked.facts[i].is_reached) continue;
            const Opcode opcode = source.code[i].opcode;
            if (opcode == Opcode::Call) {
                enter(operand, operands, walked.at_calls[i]);
            } else if (opcode == Opcode::StoreItem) {
                lists_.add(operand, held_to(operands[0], range_of(program_.lists[operand].type)));
            } else if (opcode == Opcode::Return && source.returns_value) {
                results_.add(function, held_to(operands[0], range_of(source.result)));
            } else if (opcode == Opcode::Store && function != ir::kMain &&
                       is_global(program_.variables[operand])) {
                stored_by_calls_.add(operand, as_stored(operands[0], operand));
            }
        }
    }

    void enter(int callee, const std::vector<Range>& arguments, const std::vector<Range>& known) {
        Growing& entry = entry_of(callee);
        for (std::size_t i = 0; i < known.size(); ++i) {
            if (is_global(program_.variables[i])) entry.add(i, known[i]);
        }
        const std::vector<int>& parameters = program_.functions[callee].parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            entry.add(parameters[i], as_stored(arguments[i], parameters[i]));
    }

    [[nodiscard]] Range as_stored(Range range, int variable) const {
        return held_to(range, range_of(program_.variables[variable].type));
    }

    bool hand_over() {
        bool has_grown = lists_.hand_over(surroundings_.lists);
        has_grown |= results_.hand_over(surroundings_.results);
        has_grown |= stored_by_calls_.hand_over(surroundings_.stored_by_calls);
        for (std::optional<Entry>& entry : entries_) {
            if (!entry) continue;
            budget_ -= std::ssize(entry->variables);
            has_grown |= entry->found.hand_over(entry->variables);
            has_grown |= std::exchange(entry->is_new, false);
        }
        return has_grown;
    }

    Survey finish() {
        Survey survey{.facts = std::move(facts_), .lists = surroundings_.lists};
        for (const ir::Variable& variable : program_.variables)
            survey.variables.push_back(is_global(variable) ? only(0) : Range{});
        for (int function = 0; function < std::ssize(program_.functions); ++function) {
            const ir::Function& source = program_.functions[function];
            survey.facts[function].resize(source.code.size());
            for (std::size_t i = 0; i < source.code.size(); ++i)
                complete(source.code[i], function, survey.facts[function][i], survey.variables);
            const Range result = surroundings_.results[function];
            survey.results.push_back(result.is_empty() ? kByte
                                                       : held_to(result, range_of(source.result)));
        }
        for (Range& range : survey.variables) {
            if (range.is_empty()) range = kByte;
        }
        for (std::size_t i = 0; i < survey.lists.size(); ++i)
            survey.lists[i] = held_to(survey.lists[i], range_of(program_.lists[i].type));
        return survey;
    }

    // Notes what the instruction puts in variables, or makes up its facts if it is never reached.
    void complete(const ir::Instruction& instruction, int function, Facts& facts,
                  std::vector<Range>& variables) const {
        const auto put = [&](int variable, Range range) {
            variables[variable] = variables[variable] | as_stored(range, variable);
        };
        if (!facts.is_reached) {
            facts = {.result = kByte};
            facts.operands.assign(ir::stack_effect(instruction, function, program_).pops, kByte);
        } else if (instruction.opcode == Opcode::Store) {
            put(instruction.operand, facts.operands[0]);
        } else if (instruction.opcode == Opcode::Call) {
            const std::vector<int>& parameters = program_.functions[instruction.operand].parameters;
            for (std::size_t i = 0; i < parameters.size(); ++i)
                put(parameters[i], facts.operands[i]);
        }
    }

    const ir::Program& program_;
    const Effort effort_;
    std::int64_t budget_;
    Growing lists_;
    Growing results_;
    Growing stored_by_calls_;
    Surroundings surroundings_;
    std::vector<std::optional<Entry>> entries_;  // Nothing for a function that is not called.
    std::vector<std::vector<Facts>> facts_;
};

}  // namespace

Survey survey(const ir::Program& program) {
    // Only a declared number gains from the bounds of a sum.
    const bool declares = std::ranges::any_of(program.variables, [](const ir::Variable& variable) {
        return !variable.is_temporary && variable.type != ir::NumberType::Byte;
    });
    std::optional<Survey> found;
    if (declares) found = Surveyor(program, Effort::CountRounds, kStepsForCountingRounds).run();
    if (!found) found = Surveyor(program, Effort::Widen, kStepsForWidening).run();
    constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();
    if (!found) found = Surveyor(program, Effort::TrustTypes, kNoLimit).run();
    return std::move(*found);
}

}  // namespace ognivo::narrow
