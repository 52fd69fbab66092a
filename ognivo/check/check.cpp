#include "ognivo/check/check.hpp"

#include "ognivo/check/passes.hpp"

namespace ognivo::check {

std::optional<Facts> check(const front::Module& module, const Options& options,
                           iskra::Diagnostics& diagnostics) {
    if (diagnostics.is_full()) return std::nullopt;

    Facts facts = resolve_names(module, diagnostics);
    find_constants(module, facts);
    if (options.core_only) check_core(module, facts, diagnostics);
    check_flow(module, facts, diagnostics);
    check_usage(module, facts, diagnostics);
    check_order(module, facts, diagnostics);
    warn_of_surprises(module, facts, diagnostics);

    if (diagnostics.has_errors()) return std::nullopt;
    return facts;
}

}  // namespace ognivo::check
