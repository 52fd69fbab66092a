#include "ognivo/check/check.hpp"

#include "ognivo/check/passes.hpp"

namespace ognivo::check {

std::optional<Facts> check(const front::Module& module, const Options& options,
                           iskra::Diagnostics& diagnostics) {
    if (diagnostics.is_full()) return std::nullopt;

    Facts facts = resolve_names(module, diagnostics);
    const Checking checking{module, facts, diagnostics, options.core_only};
    find_constants(module, facts);
    if (options.core_only) check_core(checking);

    TypeGraph graph(facts);
    find_types(checking, graph);
    if (!check_types(checking, graph)) return std::nullopt;
    check_flow(checking);
    check_usage(checking);
    check_order(checking);

    find_modes(checking, graph);
    find_lengths(checking);
    check_constants(checking, graph);
    check_signs(checking, graph);
    warn_of_surprises(checking);

    if (!diagnostics.has_errors()) plan_storage(checking, graph);
    if (diagnostics.has_errors()) return std::nullopt;
    return facts;
}

}  // namespace ognivo::check
