#include "workbench/views/levels.hpp"

#include <algorithm>
#include <array>

#include "workbench/state/state.hpp"

namespace iskra::workbench {
namespace {

Message cycles_of(const Measurement& level) {
    if (!level.fits) return level.is_too_big ? say_in("level", "too big") : Message();
    if (is_success(level.status)) return say_number(level.cycles);
    if (level.status == Status::InputExhausted) return say_in("level", "no input");
    return is_fault(level.status) ? say_in("level", "fault")
                                  : verbatim("> " + abbreviated(level.cycles));
}

Message remark_on(const Measurement& level) {
    if (level.status == Status::FrameLimit) {
        return say_plural("The cycles are those of the first {count} frame, with no key pressed.",
                          "The cycles are those of the first {count} frames, with no key pressed.",
                          kMeasuredFrames);
    }
    if (level.status == Status::InputExhausted) {
        return say(
            "Run the program and type its input: the cycles are then counted for that input.");
    }
    if (level.choice.pass == nullptr) return say("Click to choose it.");
    return say("-O0 with --enable={name} alone. Click to switch it on or off.", level.choice.name);
}

// The interpreter runs at no level, and so with no switch.
ognivo::Options ticked_options(const State& state) {
    const ognivo::Options& options = state.builder.options();
    return state.is_interpreted() ? with_level(options, options.level) : options;
}

// While a comparison is under way, that of the one before it.
Measurement measurement_of(const LevelChoice& choice, const State& state) {
    for (const Measurement& level : state.builder.levels()) {
        if (level.choice.options == choice.options) return level;
    }
    return {.choice = choice};
}

Message describe_together(const Measurement& level) {
    if (level.bytes == 0) return {};
    const Message bytes = say_plural("{count} byte", "{count} bytes", level.bytes);
    if (!level.fits || !is_success(level.status)) return say("Together: {bytes}.", bytes);
    return say("Together: {bytes}; cycles: {cycles}.", bytes, say_number(level.cycles));
}

Message advice_on(const std::vector<Measurement>& levels, const Message& together) {
    const auto any_ends = [&](Status status) {
        return std::ranges::count(levels, status, &Measurement::status) > 0;
    };
    if (levels.empty()) return say("Comparing the levels…");
    if (std::ranges::none_of(levels, &Measurement::fits)) {
        return std::ranges::all_of(levels, &Measurement::is_too_big)
                   ? say("The program fits at no level.")
                   : say("Mend the errors to compare the levels.");
    }
    if (any_ends(Status::InputExhausted)) {
        if (together.empty()) return say("To count cycles, run the program and type its input.");
        return joined(std::array{together, say("Run the program and type its input.")}, " ");
    }
    if (!together.empty()) return together;
    if (any_ends(Status::FrameLimit)) {
        return say_plural("Cycles are for the first {count} frame.",
                          "Cycles are for the first {count} frames.", kMeasuredFrames);
    }
    return say("Click a level, or tick switches for -O0.");
}

}  // namespace

std::vector<LevelRow> levels_view(const Session& session) {
    const State& state = session.state();
    if (!state.builder.is_ognivo()) return {};
    const ognivo::Options chosen = ticked_options(state);
    std::vector<LevelRow> rows;
    for (const LevelChoice& choice : level_choices(chosen)) {
        const auto& [name, options, pass] = choice;
        if (name.empty()) continue;
        const Measurement level = measurement_of(choice, state);
        const bool is_switch = pass != nullptr;
        rows.push_back(
            {.name = name,
             .is_chosen = options == chosen && !state.is_interpreted(),
             .is_switch = is_switch,
             .is_on = is_switch && chosen.level == ognivo::Level::O0 && chosen.enabled.*pass,
             .bytes = level.bytes,
             .fits = level.fits,
             .cycles = level.cycles,
             .cycles_text = state.word(cycles_of(level)),
             .remark = state.word(remark_on(level)),
             .on_click = is_switch ? with_pass_flipped(chosen, pass) : options});
    }
    return rows;
}

std::string levels_note(const Session& session) {
    const State& state = session.state();
    if (!state.builder.is_ognivo())
        return state.word(say("Only Ognivo source is compiled at different levels."));
    const LevelChoice last = level_choices(ticked_options(state)).back();
    const Message together =
        last.name.empty() ? describe_together(measurement_of(last, state)) : Message();
    return state.word(advice_on(state.builder.levels(), together));
}

}  // namespace iskra::workbench
