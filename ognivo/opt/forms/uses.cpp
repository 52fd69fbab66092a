#include "ognivo/opt/forms/uses.hpp"

#include <algorithm>

namespace ognivo::opt {
namespace {

// A comparison with something fixed, or with another family, can usually be made in any form.
bool tests_plain(const LoopView& view, const Condition& condition, const Family& family,
                 std::span<const Family> all) {
    const auto varies = [&](Value value) {
        return !view.is_invariant(value) &&
               std::ranges::none_of(all, [&](const Family& other) { return other.has(value); });
    };
    return (family.has(condition.a) && (condition.test == Test::Odd || varies(condition.b))) ||
           (family.has(condition.b) && varies(condition.a));
}

// To another variable of the loop.
int count_copies(const Function& fn, const Loop& loop, const Exit& exit, const Family& family) {
    int copies = 0;
    for (const Edge& edge : exit.successors()) {
        const std::vector<InstructionId>& parameters = fn.blocks[edge.target].parameters;
        for (std::size_t i = 0; i < parameters.size() && loop.contains(edge.target); ++i) {
            if (family.has(edge.arguments[i]) && !family.has(result_of(parameters[i]))) ++copies;
        }
    }
    return copies;
}

}  // namespace

// Neighbouring items of one list count as one form.
bool Uses::are_all_in(const Form& form) const {
    const auto is_in_form = [&](const Use& use) {
        Form used = use.computed.form;
        if (!used.is_costly() && used.offset.kind == Value::Kind::Address) {
            used.offset.number = form.offset.number;
        }
        return used == form;
    };
    return plain == 0 && std::ranges::all_of(formed, is_in_form);
}

Uses uses_of(const Function& fn, const Loop& loop, const LoopView& view, const Family& family,
             std::span<const Family> all, bool sees_costly) {
    fn.meter.spend(fn.instructions.size(), family.members.size());
    const auto is_member = [&](Value value) { return family.has(value); };
    const std::vector<int> use_counts = sees_costly ? count_uses(fn) : std::vector<int>{};
    Uses uses;
    for (const BlockId block : loop.blocks) {
        const Exit& exit = fn.blocks[block].exit;
        for (const InstructionId id : fn.blocks[block].body) {
            const bool is_part_of_test = sees_costly && use_counts[id] == 1 &&
                                         (fn[id].op == Op::Add || fn[id].op == Op::Sub) &&
                                         exit.condition.a == result_of(id);
            if (is_marker(fn[id].op) || is_member(result_of(id)) || is_part_of_test) continue;
            const std::optional<FormInUse> computed = form_computed_by(fn, view, family, id);
            if (!computed || (computed->form.is_costly() && !sees_costly)) {
                if (std::ranges::any_of(fn[id].operands, is_member)) ++uses.plain;
                continue;
            }
            // The sum inside a costly form is no use of its own.
            const Value inner = fn[id].operands[computed->form.side];
            std::erase_if(uses.formed,
                          [&](const Uses::Use& use) { return result_of(use.id) == inner; });
            uses.formed.push_back({id, *computed});
        }
        if (tests_plain(view, exit.condition, family, all)) ++uses.plain;
        uses.plain += count_copies(fn, loop, exit, family);
    }
    return uses;
}

}  // namespace ognivo::opt
