// Follows the user's variables through the machine code. A claim that a variable is in some place
// is copied along with that place's contents, ends when they are overwritten or the variable is
// assigned, and holds at a join only if it does on every way in. So the debugger is never told a
// wrong value.
#include <algorithm>

#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {
namespace {

using Place = Claim::Place;

void add(Claims& claims, const Claim& claim) {
    const auto at = std::ranges::lower_bound(claims, claim);
    if (at == claims.end() || *at != claim) claims.insert(at, claim);
}

// `to` becomes `from` plus `amount`.
void copy(Claims& claims, Place to, int to_index, Place from, int from_index, int amount = 0) {
    Claims copies;
    for (const Claim& claim : claims) {
        if (claim.place != from || claim.index != from_index) continue;
        copies.push_back({claim.variable, to, to_index, claim.bias.plus(amount)});
    }
    withdraw(claims, to, to_index);
    for (const Claim& claim : copies) add(claims, claim);
}

void apply_call(Claims& claims, const Function& callee) {
    std::erase_if(claims, [&](const Claim& claim) {
        if (claim.place == Place::Register) return has(callee.clobbers, claim.index);
        return claim.place == Place::Slot && claim.index < count_of(callee.cells_written) &&
               callee.cells_written[claim.index];
    });
}

void apply(Claims& claims, const Instruction& instruction, const Program& program) {
    const int a = instruction.a;
    const int slot = instruction.slot;
    if (instruction.is_marker()) {
        const Claim& claim = instruction.claims[0];
        if (claim.place != Place::Nowhere) return add(claims, claim);
        std::erase_if(claims, [&](const Claim& old) { return old.variable == claim.variable; });
    } else if (instruction.op == Op::Mov) {
        copy(claims, Place::Register, a, Place::Register, instruction.b);
    } else if (instruction.op == Op::Inc || instruction.op == Op::Dec) {
        copy(claims, Place::Register, a, Place::Register, a, instruction.op == Op::Inc ? 1 : -1);
    } else if (instruction.op == Op::Push || (instruction.op == Op::St && slot != kNone)) {
        copy(claims, instruction.op == Op::St ? Place::Slot : Place::Stack, slot, Place::Register,
             a);
    } else if (slot != kNone) {
        copy(claims, Place::Register, a, instruction.op == Op::Ld ? Place::Slot : Place::Stack,
             slot);
        if (instruction.op == Op::Pop) withdraw(claims, Place::Stack, slot);
    } else if (instruction.op == Op::Call) {
        apply_call(claims, program.functions[instruction.callee]);
    } else if (instruction.writes_a() && !(instruction.op == Op::Or && a == instruction.b)) {
        withdraw(claims, Place::Register, a);
    }
}

bool intersect(Claims& claims, const Claims& other) {
    return std::erase_if(claims, [&](const Claim& claim) {
               return !std::ranges::binary_search(other, claim);
           }) > 0;
}

void track(Function& fn, const Claims& on_entry, const Program& program) {
    const auto through = [&](const Block& block, Claims claims, int /*side*/) {
        for (const Instruction& instruction : block.code) {
            fn.meter.spend(claims.size());
            apply(claims, instruction, program);
        }
        return claims;
    };
    std::vector<std::optional<Claims>> entering = solve_forwards(fn, on_entry, through, intersect);
    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        Claims claims = entering[id].value_or(Claims{});
        for (Instruction& instruction : fn.blocks[id].code) {
            fn.meter.spend(claims.size(), instruction.is_marker() ? 1 : opt::kStepsToKeep);
            if (!instruction.is_marker()) instruction.claims = claims;
            apply(claims, instruction, program);
        }
        fn.blocks[id].exit.claims = claims;
        std::erase_if(fn.blocks[id].code, [](const Instruction& old) { return old.is_marker(); });
    }
}

// What a callee can be told of the top level's variables: that which the call leaves as it is.
Claims passed_to(const Function& callee, Claims claims, const Claims& globals) {
    apply_call(claims, callee);
    std::erase_if(claims, [&](const Claim& claim) {
        return claim.place == Place::Stack ||
               std::ranges::find(globals, claim.variable, &Claim::variable) == globals.end();
    });
    return claims;
}

}  // namespace

void track_variables(Program& program, const opt::Module& module, const Claims& at_start) {
    // By function; for a recursive one, by its cycle, within which calls take nothing more away.
    std::vector<std::optional<Claims>> on_entry(program.functions.size());
    const auto group_of = [&](FunctionId id) {
        return module.functions[id].cycle == kNone ? id : module.functions[id].cycle;
    };
    program.has_claims = true;
    on_entry[opt::kMain] = at_start;
    for (auto id = module.callees_first.rbegin(); id != module.callees_first.rend(); ++id) {
        Function& fn = program.functions[*id];
        track(fn, on_entry[group_of(*id)].value_or(Claims{}), program);
        for (const Block& block : fn.blocks) {
            for (const Instruction& call : block.code) {
                if (call.op != Op::Call) continue;
                fn.meter.spend(call.claims.size(), at_start.size());
                const Claims passed =
                    passed_to(program.functions[call.callee], call.claims, at_start);
                std::optional<Claims>& known = on_entry[group_of(call.callee)];
                if (!known) known = passed;
                intersect(*known, passed);
            }
        }
    }
}

}  // namespace ognivo::lir
