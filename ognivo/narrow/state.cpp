#include "ognivo/narrow/state.hpp"

namespace ognivo::narrow {

using ir::Opcode;
using ir::Relation;

std::optional<Term> moved(std::optional<Term> term, Integer by) {
    if (term) term->offset += by;
    return term;
}

Slot result_of(Opcode operation, const Slot& a, const Slot& b) {
    Slot result{results_of(operation, a.range, b.range)};
    if (operation == Opcode::Mul && are_equal(a, b))
        result.range = results_of(operation, magnitudes(a.range), magnitudes(a.range));
    if (operation != Opcode::Add && operation != Opcode::Sub) return result;

    if (b.range.is_constant()) {
        const Integer change = operation == Opcode::Add ? b.range.low : -b.range.low;
        result.equal = moved(a.equal, change);
        result.ceiling = moved(a.ceiling, change);
    }
    if (operation == Opcode::Sub && a.equal && b.ceiling &&
        a.equal->variable == b.ceiling->variable)
        result.range = result.range & Range{a.equal->offset - b.ceiling->offset, kFar};
    return result;
}

std::optional<Term> State::ceiling_of(int variable) const {
    const auto found = ceilings.find(variable);
    return found != ceilings.end() ? std::optional(found->second) : std::nullopt;
}

void State::set_ceiling(int variable, Term ceiling) {
    constexpr std::size_t kMostCeilings = 32;  // Every store looks through them.
    if (ceilings.size() < kMostCeilings) ceilings[variable] = ceiling;
}

void State::store(int variable, const Slot& value) {
    const auto is_outdated = [&](const std::optional<Term>& term) {
        return term && term->variable == variable;
    };
    for (Slot& slot : stack) {
        if (is_outdated(slot.equal)) slot.equal.reset();
        if (is_outdated(slot.ceiling)) slot.ceiling.reset();
    }
    std::erase_if(ceilings, [&](const auto& known) {
        return known.first == variable || is_outdated(known.second);
    });
    variables[variable] = value.range;
    const std::optional<Term> ceiling =
        value.equal && !is_outdated(value.equal) ? value.equal : value.ceiling;
    if (ceiling && !is_outdated(ceiling)) set_ceiling(variable, *ceiling);
}

Slot State::learn(Slot value, Range range) {
    value.range = range;
    if (range.is_empty()) is_reached = false;
    if (!value.equal) return value;
    const int variable = value.equal->variable;
    const Range held = results_of(Opcode::Sub, range, only(value.equal->offset));
    variables[variable] = variables[variable] & held;
    for (Slot& other : stack) {
        if (other.equal && other.equal->variable == variable)
            other.range =
                held_to(other.range, results_of(Opcode::Add, held, only(other.equal->offset)));
    }
    return value;
}

void State::assume(const Slot& a, Relation relation, const Slot& b) {
    if (relation == Relation::Greater || relation == Relation::GreaterEqual)
        return assume(b, mirrored(relation), a);
    learn(a, satisfying(a.range, relation, b.range));
    learn(b, satisfying(b.range, mirrored(relation), a.range));
    if (relation == Relation::NotEqual || !a.equal || !b.equal ||
        a.equal->variable == b.equal->variable)
        return;
    const Integer gap = relation == Relation::Less ? 1 : 0;
    set_ceiling(a.equal->variable, *moved(b.equal, -a.equal->offset - gap));
}

State merged(State a, const State& b) {
    if (!a.is_reached || !b.is_reached) return a.is_reached ? a : b;
    for (std::size_t i = 0; i < a.variables.size(); ++i)
        a.variables[i] = a.variables[i] | b.variables[i];
    std::erase_if(a.ceilings,
                  [&](const auto& known) { return b.ceiling_of(known.first) != known.second; });
    for (std::size_t i = 0; i < a.stack.size(); ++i) {
        Slot& slot = a.stack[i];
        slot.range = slot.range | b.stack[i].range;
        if (slot.equal != b.stack[i].equal) slot.equal.reset();
        if (slot.ceiling != b.stack[i].ceiling) slot.ceiling.reset();
    }
    return a;
}

}  // namespace ognivo::narrow
