#include "workbench/views/levels.hpp"

#include "workbench/state/state.hpp"

namespace iskra::workbench {
namespace {

Message cycles_of(const Measurement& level) {
    if (!level.fits) return level.bytes > 0 ? say_in("level", "too big") : Message();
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

}  // namespace

std::vector<LevelRow> levels_view(const Session& session) {
    const State& state = session.state();
    const ognivo::Options& chosen = state.builder.options();
    std::vector<LevelRow> rows;
    for (const Measurement& level : state.builder.levels()) {
        const auto& [name, options, pass] = level.choice;
        const bool is_switch = pass != nullptr;
        rows.push_back(
            {.name = name.empty() ? state.word(say_in("level", "together")) : name,
             .is_chosen = options == chosen,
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

}  // namespace iskra::workbench
