// Where a loop computes something costly of one of its variables, such as a pixel's mask or
// `i * k`, that form (forms/form.hpp) becomes a variable of its own, with a cheap step. The plain
// value goes if the loop's tests can do without it too.
#include "ognivo/opt/forms/move_tests.hpp"
#include "ognivo/opt/forms/uses.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

bool is_form_wanted(const Function& fn, Context& context, const Loop& loop, const Family& family,
                    const Uses& uses, const Uses::Use& use) {
    const Form& form = use.computed.form;
    const bool replaces_plain = form.is_numeric() && uses.are_all_in(form);
    const bool is_cheap_anyway = form.outer == Op::Shl && form.side == 0;
    if (is_cheap_anyway && !replaces_plain && form.other == number(1)) return false;

    const bool is_counter = family.members.size() == 2;
    const bool saves_cycles = replaces_plain || (is_counter && !is_cheap_anyway);
    const Value start =
        value_along(fn, loop.entries.front().edge(fn), result_of(family.members.front().id));
    const bool starts_free = start.is_number() && form.offset.is_number();
    return context.choices.agree(context.about(Topic::CostlyForm, fn[use.id].origin), saves_cycles,
                                 saves_cycles && starts_free && form.outer != Op::Mod);
}

// `needless` gets the instructions that the new variables replace.
void add_forms_to(Function& fn, Context& context, const Flow& flow, const Ranges& ranges,
                  const Loop& loop, Replacements& needless) {
    const LoopView view(fn, flow, loop);
    const std::vector<Family> families = families_of(fn, flow, loop);
    std::vector<Formed> numeric;
    for (const Family& family : families) {
        const Uses uses = uses_of(fn, loop, view, family, families, true);
        for (const Uses::Use& use : uses.formed) {
            const Form& form = use.computed.form;
            if (!form.is_costly() || needless.has(use.id) ||
                !can_step(fn, flow, view, ranges, family, form) ||
                !is_form_wanted(fn, context, loop, family, uses, use)) {
                continue;
            }
            Replacements formed;
            add_family(fn, flow, view, ranges, family, form, formed);
            for (const auto& [id, computed] : uses.formed) {
                if (computed.form == form) needless.add(id, formed(computed.member));
            }
            if (form.is_numeric())
                numeric.push_back({&family, form, formed, uses.are_all_in(form)});
        }
    }
    if (!numeric.empty()) move_tests(fn, flow, ranges, loop, numeric);
}

}  // namespace

bool add_costly_forms(Function& fn, Context& context) {
    if (Flow(fn).loops().empty()) return false;
    const Flow flow = give_edges_blocks(fn);
    const Ranges ranges(fn, flow);
    Replacements needless;
    for (const Loop& loop : flow.loops()) add_forms_to(fn, context, flow, ranges, loop, needless);
    return needless.apply(fn);
}

}  // namespace ognivo::opt
