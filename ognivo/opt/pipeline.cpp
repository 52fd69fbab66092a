#include "ognivo/opt/pipeline.hpp"

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {
namespace {

constexpr int kMostOffsets = 3;  // For one loop.

class Runner {
public:
    Runner(Module& module, Choices& choices, bool merges_lines, PassLog& log,
           const PassObserver& observer)
        : context_{module, choices, merges_lines}, log_(log), observer_(observer) {}

    bool run(std::string_view name, ModulePass* pass) {
        pay_for_walk(context_.module);
        return observed(name, log_.run(name, [&] { return pass(context_); }));
    }

    bool run(std::string_view name, FunctionPass* pass, Function& fn) {
        pay_for_walk(fn);
        return observed(name, log_.run(name, [&] { return pass(fn, context_); }));
    }

    /// Runs the pass on each function, and cleans up those that it changes.
    bool run_and_clean(std::string_view name, FunctionPass* pass) {
        bool changed = false;
        for (const FunctionId id : context_.module.callees_first) {
            if (!run(name, pass, function(id))) continue;
            clean(function(id));
            changed = true;
        }
        return changed;
    }

    /// Likewise, for a pass that is not worth its steps on a program which cannot fit.
    bool run_if_hopeful(std::string_view name, FunctionPass* pass) {
        return is_hopeful() && run_and_clean(name, pass);
    }

    void run_on_each(std::string_view name, FunctionPass* pass) {
        for (const FunctionId id : context_.module.callees_first) run(name, pass, function(id));
    }

    void allow_fitting_library() { context_.may_fit_library = true; }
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

    void find_bounds() {
        for (int round = 0; round < kMostRounds && is_hopeful(); ++round) {
            bool changed = run("bound_loads", bound_loads);
            for (const FunctionId id : context_.module.callees_first) {
                changed |= run("explore_states", explore_states, function(id));
            }
            if (!changed) break;
            clean_module();
        }
    }

private:
    static constexpr int kMostRounds = 24;

    [[nodiscard]] bool is_hopeful() const { return code_size(context_.module) <= kMostThatMayFit; }

    Function& function(FunctionId id) { return context_.module.functions[id]; }

    bool observed(std::string_view name, bool changed) {
        if (observer_) observer_(name, context_.module);
        return changed;
    }

    Context context_;
    PassLog& log_;
    const PassObserver& observer_;
};

}  // namespace

Module prepare(Module module, PassLog& log, const PassObserver& observer) {
    Choices smallest(Goal::Size);
    Runner passes(module, smallest, false, log, observer);
    passes.clean_module();
    passes.find_bounds();
    return module;
}

Module transform(Module module, Choices& choices, bool merges_lines, PassLog& log,
                 const PassObserver& observer) {
    Runner passes(module, choices, merges_lines, log, observer);
    if (passes.run("loop_tail_calls", loop_tail_calls)) passes.clean_module();
    passes.run_if_hopeful("join_pixels", join_pixels);
    passes.run_if_hopeful("use_blank_screen", use_blank_screen);
    passes.run_if_hopeful("merge_arms", merge_arms);
    passes.allow_fitting_library();
    if (passes.run("inline_calls", inline_calls) || module.callees_first.size() > 1) {
        passes.clean_module();
    }
    passes.run_and_clean("draw_rows_once", draw_rows_once);
    passes.run_if_hopeful("tabulate_chains", tabulate_chains);
    passes.run_if_hopeful("reuse_branches", reuse_branches);

    passes.run_if_hopeful("delay_tests", delay_tests);
    passes.run_and_clean("rotate_loops", rotate_loops);
    if (passes.run("test_before_calls", test_before_calls)) passes.clean_module();
    passes.run_on_each("count_rounds", count_rounds);
    passes.run_if_hopeful("expand_limits", expand_limits);
    passes.run_if_hopeful("merge_tests", merge_tests);
    if (passes.run("offset_tables", offset_tables)) passes.clean_module();
    passes.run_and_clean("hoist_invariants", hoist_invariants);
    passes.run_if_hopeful("add_costly_forms", add_costly_forms);
    passes.run_and_clean("hoist_invariants", hoist_invariants);
    passes.run_and_clean("keep_cells", keep_cells);
    // An inner loop's pointer starts from a sum, which the outer loop may then keep as its own.
    for (int round = 0; round < kMostOffsets; ++round) {
        if (!passes.run_if_hopeful("choose_offsets", choose_offsets)) break;
    }
    if (passes.run("prepare_arguments", prepare_arguments)) passes.clean_module();
    passes.run_and_clean("walk_counters", walk_counters);
    passes.run_and_clean("unroll_loops", unroll_loops);
    passes.allow_copying();
    passes.run_and_clean("thread_jumps", thread_jumps);

    if (passes.run("share_operations", share_operations)) passes.clean_module();
    if (passes.run("expand_text", expand_text)) {
        passes.run_on_each("remove_dead_code", remove_dead_code);
    }
    passes.run_and_clean("expand_arithmetic", expand_arithmetic);
    passes.run_on_each("tidy_blocks", tidy_blocks);
    passes.run_if_hopeful("merge_tests", merge_tests);
    passes.run_if_hopeful("subtract_first", subtract_first);
    passes.run_and_clean("hoist_invariants", hoist_invariants);
    passes.run("drop_unused_functions", drop_unused_functions);

    passes.run_on_each("tidy_blocks", tidy_blocks);
    passes.run_on_each("chain_bit_tests", chain_bit_tests);
    passes.run_on_each("compute_early", compute_early);
    passes.run_on_each("remove_dead_code", remove_dead_code);
    passes.run_on_each("schedule_for_flags", schedule_for_flags);
    return module;
}

}  // namespace ognivo::opt
