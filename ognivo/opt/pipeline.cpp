#include "ognivo/opt/pipeline.hpp"

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {
namespace {

class Runner {
public:
    Runner(Module& module, Choices& choices, const PassObserver& observer)
        : context_{module, choices}, observer_(observer) {}

    bool run(std::string_view name, ModulePass* pass) {
        pay_for_walk(context_.module);
        return observed(name, pass(context_));
    }

    bool run(std::string_view name, FunctionPass* pass, Function& fn) {
        pay_for_walk(fn);
        return observed(name, pass(fn, context_));
    }

    /// Runs the pass on each function, and cleans up those that it changes.
    void run_and_clean(std::string_view name, FunctionPass* pass) {
        for (const FunctionId id : context_.module.callees_first) {
            if (run(name, pass, function(id))) clean(function(id));
        }
    }

    void run_on_each(std::string_view name, FunctionPass* pass) {
        for (const FunctionId id : context_.module.callees_first) run(name, pass, function(id));
    }

    void allow_copying() { context_.may_copy_code = true; }

    void clean(Function& fn) {
        for (int round = 0; round < kMostRounds; ++round) {
            run("remove_dead_code", remove_dead_code, fn);
            bool changed = run("simplify", simplify, fn);
            changed |= run("number_values", number_values, fn);
            changed |= run("forward_memory", forward_memory, fn);

            changed |= run("tidy_blocks", tidy_blocks, fn);
            if (!changed && !run("fold_into_edges", fold_into_edges, fn) &&
                !run("thread_jumps", thread_jumps, fn)) {
                break;
            }
        }
    }

    void clean_module() {
        for (int round = 0; round < kMostRounds; ++round) {
            run("localise_globals", localise_globals);
            for (const FunctionId id : context_.module.callees_first) clean(function(id));
            bool changed = run("drop_unused_functions", drop_unused_functions);
            changed |= run("settle_initial_values", settle_initial_values);
            changed |= run("fit_signatures", fit_signatures);
            if (!changed) break;
        }
    }

private:
    static constexpr int kMostRounds = 24;

    Function& function(FunctionId id) { return context_.module.functions[id]; }

    bool observed(std::string_view name, bool changed) {
        if (observer_) observer_(name, context_.module);
        return changed;
    }

    Context context_;
    const PassObserver& observer_;
};

}  // namespace

Module prepare(Module module, const PassObserver& observer) {
    Choices smallest(Goal::Size);
    Runner(module, smallest, observer).clean_module();
    return module;
}

Module transform(Module module, Choices& choices, const PassObserver& observer) {
    Runner passes(module, choices, observer);
    if (passes.run("loop_tail_calls", loop_tail_calls)) passes.clean_module();
    if (passes.run("inline_calls", inline_calls)) passes.clean_module();

    passes.run_and_clean("rotate_loops", rotate_loops);
    passes.run_on_each("count_rounds", count_rounds);
    passes.run_and_clean("hoist_invariants", hoist_invariants);
    passes.run_and_clean("reduce_strength", reduce_strength);
    passes.run_and_clean("hoist_invariants", hoist_invariants);
    passes.run_and_clean("keep_cells", keep_cells);
    passes.run_and_clean("rebase_counters", rebase_counters);
    passes.run_and_clean("exit_on_shift", exit_on_shift);
    passes.run_and_clean("walk_counters", walk_counters);
    passes.run_and_clean("unroll_loops", unroll_loops);
    passes.allow_copying();
    passes.run_and_clean("thread_jumps", thread_jumps);

    passes.run("share_operations", share_operations);
    if (passes.run("expand_text", expand_text)) {
        passes.run_on_each("remove_dead_code", remove_dead_code);
    }
    passes.run_and_clean("expand_arithmetic", expand_arithmetic);
    passes.run_and_clean("hoist_invariants", hoist_invariants);
    passes.run("drop_unused_functions", drop_unused_functions);

    passes.run_on_each("tidy_blocks", tidy_blocks);
    passes.run_on_each("compute_early", compute_early);
    passes.run_on_each("remove_dead_code", remove_dead_code);
    passes.run_on_each("schedule_for_flags", schedule_for_flags);
    return module;
}

}  // namespace ognivo::opt
