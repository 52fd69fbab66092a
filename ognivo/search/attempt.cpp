#include "ognivo/search/attempt.hpp"

#include <array>
#include <utility>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/regalloc/stages.hpp"

namespace ognivo::search {
namespace {

using opt::count_of;

// What 1% more bytes costs, in percent of the cycles. The last makes cycles a mere tie-break.
constexpr std::array kWeightsOfSize{1.0 / kBytesForCycles, 2.0, 60.0};

// Prices under which the whole program's bytes cost `weight` times as much as its cycles.
lir::Prices prices_for(const opt::Module& module, double weight) {
    constexpr double kBytesAnInstruction = 1.5;
    const std::vector<double> calls = opt::call_frequencies(module);
    double cycles = 1;
    double bytes = 1;
    for (const opt::FunctionId id : module.callees_first) {
        const opt::Function& fn = module.functions[id];
        const std::vector<double> frequencies = opt::block_frequencies(fn, opt::Flow(fn));
        for (opt::BlockId block = 0; block < count_of(fn.blocks); ++block) {
            const int size = opt::code_size(fn, fn.blocks[block]) +
                             (fn.blocks[block].exit.kind == opt::Exit::Kind::Branch ? 1 : 0);
            cycles += calls[id] * frequencies[block] * size;
            bytes += kBytesAnInstruction * size;
        }
    }
    return {.cycle = bytes / cycles / weight, .byte = 1};
}

// Every global starts as 0, even if the image already holds what it will be assigned.
lir::Claims globals_at_start(const opt::Module& module) {
    using lir::Claim;
    lir::Claims claims;
    for (opt::ObjectId id = 0; id < count_of(module.objects); ++id) {
        const opt::Object& object = module.objects[id];
        if (object.kind != opt::Object::Kind::Global) continue;
        const bool is_in_memory = !object.initial.empty() && !object.awaits_settling;
        claims.push_back({object.source,
                          is_in_memory ? Claim::Place::Object : Claim::Place::Constant,
                          is_in_memory ? id : 0});
    }
    return claims;
}

}  // namespace

void Attempt::leave_budget() {
    for (opt::Function& fn : transformed.functions) fn.meter = {};
    for (opt::Function& fn : module.functions) fn.meter = {};
    for (lir::Function& fn : code.program.functions) fn.meter = {};
}

Attempt begin_attempt(const opt::Module& prepared, opt::Choices choices,
                      const opt::PassObserver& observer) {
    const opt::Function& main = prepared.functions[opt::kMain];
    main.meter.spend(prepared.functions.size() + prepared.objects.size() + prepared.origins.size(),
                     opt::kStepsToKeep);
    Attempt attempt{std::move(choices)};
    attempt.module = attempt.transformed = opt::transform(
        prepared, attempt.choices, [&](std::string_view pass, const opt::Module& module) {
            for (const opt::FunctionId id : module.callees_first) {
                module.functions[id].meter.spend(1);
                attempt.work += count_of(module.functions[id].blocks);
            }
            if (observer) observer(pass, module);
        });
    const int last = count_of(kWeightsOfSize) - 1;
    const int weight = attempt.choices.pick({opt::Topic::Prices, 0}, last + 1, 0, last);

    attempt.settings.prices = prices_for(attempt.module, kWeightsOfSize[weight]);
    for (const opt::FunctionId id : attempt.module.callees_first) {
        regalloc::prepare_edges(attempt.module.functions[id]);
    }
    if (observer) observer("prepare_edges", attempt.module);
    return attempt;
}

void generate_code(Attempt& attempt, regalloc::Effort effort, bool tracks_variables) {
    attempt.settings.effort = effort;
    attempt.settings.marks_variables = tracks_variables;
    regalloc::Allocated allocated = regalloc::allocate_registers(attempt.module, attempt.settings);
    attempt.work += allocated.work;
    attempt.code = lir::finish(
        std::move(allocated.program), attempt.module, attempt.merges_lines, attempt.settings.prices,
        tracks_variables ? std::optional(globals_at_start(attempt.module)) : std::nullopt);
    attempt.reports = std::move(allocated.reports);
}

}  // namespace ognivo::search
