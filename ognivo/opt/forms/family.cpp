#include "ognivo/opt/forms/family.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace ognivo::opt {
namespace {

// A parameter or a step of the loop, and the values that it may be a later version of.
struct Link {
    InstructionId id;
    BlockId block;
    std::vector<Value> sources{};
};

std::vector<Link> links_in(const Function& fn, const Flow& flow, const Loop& loop) {
    std::vector<Link> links;
    for (const BlockId block : loop.blocks) {
        const std::vector<InstructionId>& parameters = fn.blocks[block].parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            links.push_back({parameters[i], block});
            for (const Arrival& arrival : flow.arrivals(block)) {
                links.back().sources.push_back(arrival.edge(fn).arguments[i]);
            }
        }
        for (const InstructionId id : fn.blocks[block].body) {
            if (fn[id].op == Op::Add) links.push_back({id, block, {fn[id].a(), fn[id].b()}});
            if (fn[id].op == Op::Sub) links.push_back({id, block, {fn[id].a()}});
        }
    }
    return links;
}

// The values that come from `seed` and go back into it.
std::vector<bool> cycle_through(const Function& fn, const std::vector<Link>& links,
                                InstructionId seed) {
    std::vector<bool> comes_from(fn.instructions.size());
    std::vector<bool> is_in_cycle(fn.instructions.size());
    comes_from[seed] = is_in_cycle[seed] = true;
    for (bool changed = true; std::exchange(changed, false);) {
        fn.meter.spend(links.size(), 2);
        for (const Link& link : links) {
            for (const Value source : link.sources) {
                if (!source.is_result() || !comes_from[source.id]) continue;
                changed |=
                    !comes_from[link.id] || (is_in_cycle[link.id] && !is_in_cycle[source.id]);
                comes_from[link.id] = true;
                if (is_in_cycle[link.id]) is_in_cycle[source.id] = true;
            }
        }
    }
    return is_in_cycle;
}

// Nothing if its members mix, as in `a, b = b, a + b`.
std::optional<Family> family_of(const Function& fn, const Loop& loop,
                                const std::vector<Link>& links, InstructionId seed) {
    const std::vector<bool> is_in_cycle = cycle_through(fn, links, seed);
    const auto belongs = [&](Value value) { return value.is_result() && is_in_cycle[value.id]; };
    Family family;
    for (const auto& [id, block, sources] : links) {
        if (!is_in_cycle[id]) continue;
        if (fn[id].op == Op::Phi) {
            if (block == loop.header && id != seed) return std::nullopt;
            family.members.push_back({id, block});
        } else if (belongs(fn[id].a()) && belongs(fn[id].b())) {
            return std::nullopt;
        } else if (belongs(fn[id].a())) {
            family.members.push_back({id, block, fn[id].a(), fn[id].b()});
        } else {
            family.members.push_back({id, block, fn[id].b(), fn[id].a()});
        }
    }
    return family;
}

}  // namespace

const Family::Member* Family::find(Value value) const {
    if (!value.is_result()) return nullptr;
    const auto found = std::ranges::find(members, value.id, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

std::vector<Family> families_of(const Function& fn, const Flow& flow, const Loop& loop) {
    pay_for_walk(fn);
    const std::vector<Link> links = links_in(fn, flow, loop);
    std::vector<Family> families;
    for (const InstructionId seed : fn.blocks[loop.header].parameters) {
        if (std::optional<Family> family = family_of(fn, loop, links, seed)) {
            families.push_back(std::move(*family));
        }
    }
    return families;
}

bool is_one_or_minus_one(const Function& fn, const Flow& flow, Value value) {
    const std::vector<BlockId> homes = defining_blocks(fn);
    std::vector<Value> sources{value};
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const Value source = sources[i];
        const auto add = [&](Value earlier) {
            fn.meter.spend(sources.size());
            if (std::ranges::find(sources, earlier) == sources.end()) sources.push_back(earlier);
        };
        const Instruction* difference = fn.defined_by(source, Op::Sub);
        if (difference != nullptr && difference->a() == number(0)) {
            add(difference->b());
        } else if (fn.defined_by(source, Op::Phi) != nullptr && homes[source.id] != kEntry) {
            for (const Arrival& arrival : flow.arrivals(homes[source.id])) {
                add(value_along(fn, arrival.edge(fn), source));
            }
        } else if (source != number(1) && source != number(-1)) {
            return false;
        }
    }
    return true;
}

}  // namespace ognivo::opt
