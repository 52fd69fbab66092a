#include "ognivo/search/optimiser.hpp"

#include <cassert>
#include <optional>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/lir/emit.hpp"
#include "ognivo/opt/ssa/build.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/print.hpp"
#include "ognivo/regalloc/explain.hpp"
#include "ognivo/search/search.hpp"

namespace ognivo::search {
namespace {

Aim aim_of(const Request& request, const ir::Program& program) {
    Aim aim{request.goal, request.size_to_beat};
    if (!request.measure_linked) return aim;
    aim.room_for = [&](const Attempt& attempt) {
        const int linked =
            request.measure_linked(lir::emit(attempt.code, attempt.module(), program));
        return iskra::kRamSize - (linked - attempt.code.ram());
    };
    return aim;
}

// If that takes too many steps, the code stays as it is and its variables are "optimised out".
void try_to_track_variables(Attempt& attempt) try {
    Attempt tracked = generate_code(attempt.source, attempt.weight_of_size, attempt.effort, true);
    assert(tracked.code.bytes == attempt.code.bytes && tracked.code.stack == attempt.code.stack);
    attempt = std::move(tracked);
} catch (const opt::OutOfSteps&) {
}

}  // namespace

std::variant<Optimised, Refusal> optimise(const ir::Program& program, const Request& request) try {
    opt::Budget budget{kMostSteps};
    opt::Module built = opt::build_module(program, opt::Meter(budget));
    built.screen_starts_blank = !request.measure_linked;
    built.stores_halves = request.stores_halves;
    Prepared prepared{.log = {request.pass_turned_off}};
    prepared.module = opt::prepare(std::move(built), prepared.log, {});
    if (code_size(prepared.module) > kMostInstructions) return Refusal::TooLong;

    std::optional<Attempt> best = find_best(prepared, aim_of(request, program), budget);
    if (!best) return Refusal::TooComplex;
    budget = {kMostSteps};
    if (!is_hopeless(*best)) try_to_track_variables(*best);
    assert(best->code.keeps_promises);

    budget = {kMostSteps};
    target::Assembly assembly = lir::emit(best->code, best->module(), program);
    best->leave_budget();
    return Optimised(std::make_shared<Attempt>(std::move(*best)), std::move(assembly));
} catch (const opt::OutOfSteps&) {
    return Refusal::TooComplex;
}

Graph Optimised::graph(const ir::Program& source) const {
    return opt::to_graph(attempt_->source->shown, source);
}

StageText Optimised::ssa(const ir::Program& source) const {
    return opt::print(attempt_->source->shown, source);
}

StageText Optimised::registers(const ir::Program& source, iskra::Language language) const {
    return regalloc::explain(attempt_->reports, attempt_->module(), source, language);
}

const std::vector<std::string_view>& Optimised::passes_fired() const {
    return attempt_->code.log.fired;
}

}  // namespace ognivo::search
