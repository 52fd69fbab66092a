#include "ognivo/wraps/note.hpp"

#include <fmt/core.h>

#include "ognivo/ir/arithmetic.hpp"
#include "ognivo/wraps/hint.hpp"
#include "ognivo/wraps/shadow.hpp"

namespace ognivo::wraps {
namespace {

using iskra::Message;
using iskra::say;

// "16 * 16 = 256", or just "-1".
std::string calculation_of(const Origin& origin) {
    if (!ir::is_arithmetic(origin.opcode)) return std::to_string(origin.a);
    const bool is_inversion = origin.opcode == ir::Opcode::Xor && origin.b == -1;
    const std::string text =
        is_inversion ? fmt::format("~{}", origin.a)
                     : fmt::format("{} {} {}", origin.a, ir::sign_of(origin.opcode), origin.b);
    const std::optional<Integer> result = calculate(origin.opcode, origin.a, origin.b).exact();
    return result ? fmt::format("{} = {}", text, *result) : text;
}

Message message_about(const Parting& parting) {
    if (parting.kind == Parting::Kind::Unassigned) {
        return say("Python would go another way here: `{name}` was never assigned, and reads as 0",
                   parting.unassigned->text);
    }
    const Origin& origin = parting.origin;
    const Message cause = say("{calculation} wrapped to {byte} on line {line}",
                              calculation_of(origin), origin.result, origin.line);
    return parting.is_certain ? say("Python would go another way here: {cause}", cause)
                              : say("Python may go another way here: {cause}", cause);
}

Message hint_about(const Parting& parting, const ir::Program& program, const Holders& holders,
                   const Run& run, const Options& options) {
    if (parting.kind == Parting::Kind::Unassigned) {
        return say("give `{name}` a value on every path to this line", parting.unassigned->text);
    }
    if (parting.kind == Parting::Kind::IndexFromEnd) {
        return say(
            "only a constant index counts from the end: add the length, as in "
            "`a[(i - 1 + len(a)) % len(a)]`");
    }
    if (options.core_only) return say("write `& 255` if you mean it to wrap");
    return advise_declaring(parting, holders, find_needs(program, holders, run));
}

}  // namespace

Verdict compare_with_python(const ir::Program& program, const Run& run, const Options& options) {
    const Holders holders(program);
    Replay replay(program, run);
    Shadow shadow(replay.interpreter(), holders);
    while (replay.next() != nullptr && shadow.follow(*replay.next())) replay.step();

    const std::optional<Parting>& parting = shadow.parting();
    if (!parting) return {.ran_out_of_steps = replay.is_out_of_steps()};
    return {.note = iskra::Diagnostic{iskra::Severity::Note, parting->span, message_about(*parting),
                                      hint_about(*parting, program, holders, run, options)}};
}

}  // namespace ognivo::wraps
