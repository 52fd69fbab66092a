#include "workbench/state/banner.hpp"

#include <algorithm>
#include <array>

namespace iskra::workbench {
namespace {

using ognivo::Level;

Banner of_misfit(const State& state) {
    const std::array sentences{state.builder.latest().provenance == Provenance::Optimised
                                   ? say("The program does not fit in 240 bytes, so it runs on the "
                                         "interpreter, as written.")
                                   : say("The program does not fit at this level, so it runs on "
                                         "the interpreter, as written."),
                               state.shown_measure() == Measure::Bytes
                                   ? say("The margin shows each line's bytes.")
                                   : Message()};
    return {joined(sentences, " ")};
}

Banner of_interpreter() {
    return {
        say("The program runs on the interpreter, as written. There are no registers or memory."),
        {{say("Back to the machine"), command::StepAsWritten{false}}}};
}

// A program that calls assembly needs the machine, where -O1 is the nearest to what was written.
std::optional<Banner::Offer> offer_as_written(const State& state) {
    const Message label = say("Step as written");
    if (state.builder.latest().can_interpret) return {{label, command::StepAsWritten{true}}};
    for (const Measurement& level : state.builder.levels()) {
        if (level.fits && level.choice.options.level == Level::O1) {
            return {{label, command::SetOptions{level.choice.options}}};
        }
    }
    return std::nullopt;
}

// An endless recursion overflows the stack at every level.
bool overflows_only_here(const State& state) {
    return state.has_program() && state.debugger().status() == Status::StackOverflow &&
           std::ranges::any_of(state.builder.levels(), [](const Measurement& level) {
               return level.choice.options.level == Level::O2 && level.fits &&
                      is_success(level.status);
           });
}

Message of_image(const Build& build) {
    if (build.provenance == Provenance::Image) {
        const DebugInfo& debug = build.compilation.program->debug;
        if (!is_ognivo(debug.sources) || build.options.level <= Level::O1) return {};
        return say("This image is optimised: lines are merged, and variables may be gone.");
    }
    if (stack_ir(build.compilation) == nullptr) {
        return say("The image runs, but today's compiler finds errors in its source.");
    }
    return say(
        "The image runs, but the stages and levels are of its source, which now gives other "
        "bytes.");
}

}  // namespace

Banner banner_of(const State& state) {
    const Build& build = state.builder.latest();
    const ognivo::Options& defaults = state.builder.recipe().defaults;
    if (build.is_interpreted)
        return build.compilation.program ? of_interpreter() : of_misfit(state);
    if (build.compilation.is_too_big && build.can_interpret) {
        return {say("The program does not fit at this level, but the interpreter can run it."),
                offer_as_written(state)};
    }
    switch (build.provenance) {
        case Provenance::Chosen: return {};
        case Provenance::Literal:
            if (!overflows_only_here(state)) return {};
            return {say("-O1 is easy to follow, but needs more stack than the default level does."),
                    {{say("Choose -O2"), command::SetOptions{with_level(defaults, Level::O2)}}}};
        case Provenance::Optimised:
            if (build.compilation.is_too_big) return {};
            return {say("Too big for -O1, so it runs at -O2: lines are merged, and variables may "
                        "be gone."),
                    offer_as_written(state)};
        case Provenance::ImageSource:
            return {say("This is the image's source at another level, and not the image itself."),
                    {{say("Back to the image"), command::SetOptions{defaults}}}};
        default: break;
    }
    const Message text = of_image(build);
    return {text, text.empty() ? std::nullopt : offer_as_written(state)};
}

}  // namespace iskra::workbench
