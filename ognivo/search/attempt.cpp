#include "ognivo/search/attempt.hpp"

#include <utility>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/regalloc/stages.hpp"

namespace ognivo::search {
namespace {

using opt::count_of;

// Prices under which the whole program's bytes cost `weight` times as much as its cycles.
lir::Prices prices_for(const opt::Module& module, double weight) {
    constexpr double kBytesAnInstruction = 1.5;
    const std::vector<double> calls = opt::call_frequencies(module);
    double cycles = 1;
    double bytes = 1;
    for (const opt::FunctionId id : module.callees_first) {
        const opt::Function& fn = module.functions[id];
        const std::vector<double> frequencies = opt::block_frequencies(fn, opt::Flow(fn));
        for (opt::BlockId block{0}; block < count_of(fn.blocks); ++block) {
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
    for (opt::Function& fn : source->shown.functions) fn.meter = {};
    for (opt::Function& fn : source->module.functions) fn.meter = {};
    for (lir::Function& fn : code.program.functions) fn.meter = {};
}

std::shared_ptr<Transformed> transform(const Prepared& prepared, opt::Choices choices,
                                       bool merges_lines, const opt::PassObserver& observer) {
    const opt::Module& start = prepared.module;
    start.functions[opt::kMain].meter.spend(
        start.functions.size() + start.objects.size() + start.origins.size(), opt::kStepsToKeep);
    auto made =
        std::make_shared<Transformed>(Transformed{std::move(choices), merges_lines, prepared.log});
    made->module = made->shown =
        opt::transform(start, made->choices, merges_lines, made->log, observer);
    for (const opt::FunctionId id : made->module.callees_first) {
        regalloc::prepare_edges(made->module.functions[id]);
    }
    if (observer) observer("prepare_edges", made->module);
    return made;
}

Attempt generate_code(std::shared_ptr<Transformed> source, double weight_of_size,
                      regalloc::Effort effort, bool tracks_variables) {
    const opt::Module& module = source->module;
    const lir::Prices prices = prices_for(module, weight_of_size);
    regalloc::Allocated allocated =
        regalloc::allocate_registers(module, {prices, effort, tracks_variables});
    lir::Sharing sharing = effort.is_forgetful ? lir::Sharing::First : lir::Sharing::AcrossLines;
    if (!source->merges_lines) sharing = lir::Sharing::WithinLines;
    // Even for size the allocator is better off minding cycles a little. The later passes are not.
    const lir::Prices last_prices{source->merges_lines ? prices.cycle * weight_of_size / kBytesAlone
                                                       : prices.cycle};
    lir::Finished code = lir::finish(
        std::move(allocated.program), module, sharing, last_prices,
        tracks_variables ? std::optional(globals_at_start(module)) : std::nullopt, source->log);
    return {std::move(source), weight_of_size, effort, std::move(allocated.reports),
            std::move(code)};
}

}  // namespace ognivo::search
