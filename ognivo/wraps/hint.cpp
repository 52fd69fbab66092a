#include "ognivo/wraps/hint.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::wraps {
namespace {

using ir::NumberType;
using iskra::say;

constexpr std::size_t kMostDeclarations = 6;

// A number that was typed in could as well have been 200, so then i8 is never enough.
NumberType type_for(const Need& need, bool reads_input) {
    if (need.low >= 0) return NumberType::U16;
    return need.fits(NumberType::I8) && !reads_input ? NumberType::I8 : NumberType::I16;
}

// The first is what makes the expression that wrapped exact: where it goes, or else what takes part
// in it. The others would cut that value down again, or one that is made from it.
std::vector<Holder> holders_to_declare(const Parting& parting, const Holders& holders,
                                       const Needs& needs) {
    std::vector<Holder> chosen;
    for (const Holder holder : {parting.trail.holders.front(), parting.origin.operand}) {
        if (chosen.empty() && holder != kNoHolder && holders.type(holder) == NumberType::Byte) {
            chosen.push_back(holder);
        }
    }
    if (chosen.empty()) return chosen;

    const auto add_if_too_narrow = [&](Holder holder) {
        if (holder == kNoHolder || std::ranges::count(chosen, holder) > 0) return;
        const Need& need = needs.holders[holder];
        const NumberType type = holders.type(holder);
        if (!need.fits(type) && type_for(need, needs.reads_input) != type &&
            chosen.size() < kMostDeclarations) {
            chosen.push_back(holder);
        }
    };
    for (const Holder holder : parting.trail.holders) add_if_too_narrow(holder);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        for (Holder holder = 0; holder < holders.count(); ++holder) {
            const Need& need = needs.holders[holder];
            // One that overflows is more likely to be meant to wrap.
            const bool takes_from_it = need.sources.contains(chosen[i]) && !need.overflows;
            if (takes_from_it || need.is_checked) add_if_too_narrow(holder);
        }
    }
    return chosen;
}

bool went_below_zero(const Origin& origin) {
    return (ir::is_arithmetic(origin.opcode) ? ir::in_python(origin.opcode, origin.a, origin.b)
                                             : origin.a) < 0;
}

}  // namespace

iskra::Message advise_declaring(const Parting& parting, const Holders& holders,
                                const Needs& needs) {
    bool is_too_large = needs.overflowing_lines.contains(parting.origin.line);
    std::string declarations;
    for (const Holder holder : holders_to_declare(parting, holders, needs)) {
        Need need = needs.holders[holder];
        if (declarations.empty() && went_below_zero(parting.origin) && need.high <= 32767) {
            need.low = std::min(need.low, -1);  // Whatever it has held so far, signs matter here.
        }
        const NumberType type = type_for(need, needs.reads_input);
        is_too_large |= !need.fits(type);
        declarations += fmt::format("{}`{}`", declarations.empty() ? "" : ", ",
                                    holders.declaration(holder, type));
    }

    iskra::Message advice =
        declarations.empty()
            ? say("put the result in a variable declared `{type}`, or write `& 255` if you mean it "
                  "to wrap",
                  went_below_zero(parting.origin) ? "i16" : "u16")
            : say("declare {declarations}, or write `& 255` if you mean it to wrap", declarations);
    if (!is_too_large) return advice;
    return iskra::lines_of(
        {advice, say("Python's value outgrows every type, which is a trap: also keep it small, as "
                     "with a `%` at each step")});
}

}  // namespace ognivo::wraps
