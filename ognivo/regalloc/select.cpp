// Instruction selection. It leaves the choice among an operation's recipes to the allocator, and
// only settles where each branch gets its flags: from the last operation if they answer it, and
// otherwise from a test of its own. Moves, loads and stores leave the flags alone, so the allocator
// may put those anywhere.
#include <algorithm>
#include <cassert>
#include <utility>

#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/regalloc/recipes.hpp"
#include "ognivo/regalloc/stages.hpp"

namespace ognivo::regalloc {
namespace {

using opt::Exit;

void merge_returns(opt::Function& fn) {
    const auto returns = [](const opt::Block& block) {
        return block.exit.kind == Exit::Kind::Return;
    };
    if (std::ranges::count_if(fn.blocks, returns) < 2) return;

    const auto last = opt::next_id<BlockId>(fn.blocks);
    fn.blocks.emplace_back();
    Exit merged{.kind = Exit::Kind::Return, .origin = fn.origin};
    if (fn.returns_value) merged.result = add_parameter(fn, last);
    for (opt::Block& block : fn.blocks) {
        if (!returns(block)) continue;

        block.exit.kind = Exit::Kind::Jump;
        block.exit.edges[0] = {last};
        if (fn.returns_value) {
            block.exit.edges[0].arguments = {std::exchange(block.exit.result, {})};
        }
    }
    fn.blocks[last].exit = merged;
    order_blocks(fn);
}

class Selector {
public:
    Selector(const opt::Module& module, FunctionId id)
        : fn_(module.functions[id]),
          procedure_{.id = id, .source = fn_, .flow = opt::Flow(fn_)},
          ranges_(fn_, procedure_.flow),
          vars_(fn_.instructions.size()),
          flags_at_end_(fn_.blocks.size()) {}

    Procedure run(double calls) && {
        const std::vector<double> frequencies = block_frequencies(fn_, procedure_.flow);
        procedure_.blocks.resize(fn_.blocks.size());
        for (block_ = opt::kEntry; block_ < count_of(fn_.blocks); ++block_) {
            const opt::Block& source = fn_.blocks[block_];
            const std::span<const opt::Arrival> arrivals = procedure_.flow.arrivals(block_);
            flags_ = arrivals.size() == 1 ? flags_at_end_[arrivals[0].from] : Flags{};
            block().frequency = calls * frequencies[block_];
            for (const auto id : source.parameters) {
                block().parameters.push_back(var(opt::result_of(id)));
            }
            for (const auto id : source.body) add_step(id);
            add_exit(source.exit);
            flags_at_end_[block_] = flags_;
        }
        return std::move(procedure_);
    }

private:
    // The step that set the flags last.
    struct Flags {
        BlockId block = kNone;
        std::size_t step = 0;
        Value result{};
    };

    Block& block() { return procedure_.blocks[block_]; }

    Var var(Value value) {
        if (!value.is_result()) return procedure_.add(value);
        if (vars_[value.id] == kNothing) vars_[value.id] = procedure_.add(value);
        return vars_[value.id];
    }

    void add_operation(const std::vector<Draft>& drafts, Value result, OriginId origin) {
        assert(!drafts.empty());
        Step step{.origin = origin, .result = var(result)};
        for (const Draft& d : drafts) {
            step.recipes.push_back({d.kind, d.op, var(d.a), var(d.b), d.times, d.address});
        }
        if (iskra::sets_flags(drafts[0].op)) flags_ = {block_, block().steps.size(), result};
        block().steps.push_back(std::move(step));
    }

    void add_step(opt::InstructionId id) {
        const opt::Instruction& instruction = fn_[id];
        const opt::Op op = instruction.op;
        if (is_marker(op)) {
            block().steps.push_back({.kind = Step::Kind::Marker,
                                     .origin = instruction.origin,
                                     .assignment = &instruction});
        } else if (op == opt::Op::Call) {
            Step step{Step::Kind::Call, instruction.origin, var(opt::result_of(id))};
            step.callee = instruction.callee();
            std::ranges::transform(instruction.operands, step.arguments.begin(),
                                   [&](Value argument) { return var(argument); });
            block().steps.push_back(std::move(step));
            flags_ = {};
        } else {
            const bool has_result = op != opt::Op::Store && op != opt::Op::Out;
            add_operation(drafts_for(instruction), has_result ? opt::result_of(id) : Value{},
                          instruction.origin);
        }
    }

    void add_exit(const Exit& exit) {
        if (exit.kind == Exit::Kind::Jump) {
            for (const Value value : exit.edges[0].arguments) {
                block().arguments.push_back(var(value));
            }
        } else if (exit.kind == Exit::Kind::Return && fn_.returns_value) {
            add_operation({{.kind = Recipe::Kind::Reads, .a = exit.result, .times = 0}}, {},
                          exit.origin);
            procedure_.returned = var(exit.result);
        } else if (exit.kind == Exit::Kind::Branch && !use_flags(exit.condition)) {
            std::vector<Draft> tests = drafts_for(exit.condition);
            std::erase_if(tests, [&](const Draft& test) { return !ask(test, {}, exit.condition); });
            add_operation(tests, {}, exit.origin);
            use_flags(exit.condition);
        }
    }

    [[nodiscard]] std::optional<Answer> ask(const Draft& draft, Value result,
                                            const opt::Condition& condition) const {
        return answer(draft, result, ranges_.at(block_, sole_input(draft)), condition);
    }

    // If some recipes of the step that set the flags answer the condition, keeps only those.
    bool use_flags(const opt::Condition& condition) {
        if (flags_.block == kNone) return false;
        std::vector<Recipe>& recipes = procedure_.blocks[flags_.block].steps[flags_.step].recipes;
        std::vector<Recipe> answering;
        for (const Recipe& r : recipes) {
            const Draft draft{r.kind, r.op, procedure_.values[r.a], procedure_.values[r.b],
                              r.times};
            if (std::optional<Answer> found = ask(draft, flags_.result, condition)) {
                found->block = block_;
                answering.emplace_back(r).answers.push_back(*found);
            }
        }
        if (answering.empty()) return false;
        recipes = std::move(answering);
        return true;
    }

    const opt::Function& fn_;
    Procedure procedure_;
    opt::Ranges ranges_;
    std::vector<Var> vars_;  // By SSA value.
    std::vector<Flags> flags_at_end_;
    BlockId block_{0};
    Flags flags_;
};

}  // namespace

void prepare_edges(opt::Function& fn) {
    for (BlockId block{0}; block < count_of(fn.blocks); ++block) fn.blocks[block].shown_as = block;
    merge_returns(fn);
    const opt::Flow flow = add_preheaders(fn);
    for (BlockId block{0}, count{count_of(fn.blocks)}; block < count; ++block) {
        for (int side = 0; side < 2 && fn.blocks[block].exit.kind == Exit::Kind::Branch; ++side) {
            const opt::Edge& edge = fn.blocks[block].exit.edges[side];
            if (flow.arrivals(edge.target).size() > 1 || !edge.arguments.empty()) {
                split_edge(fn, block, side);
            }
        }
    }
    order_blocks(fn);
}

Procedure select(const opt::Module& module, FunctionId id, double calls) {
    return Selector(module, id).run(calls);
}

}  // namespace ognivo::regalloc
