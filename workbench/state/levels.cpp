#include "workbench/state/levels.hpp"

#include "emulator/run.hpp"

namespace iskra::workbench {

using ognivo::CoursePasses;
using ognivo::Level;
using ognivo::Options;

Options with_pass_flipped(Options options, bool CoursePasses::*pass) {
    if (options.level != Level::O0) options = with_level(options, Level::O0);
    options.enabled.*pass = !(options.enabled.*pass);
    return options;
}

std::vector<LevelChoice> level_choices(const Options& chosen) {
    const Options literal = with_level(chosen, Level::O0);
    const auto alone = [&](const char* name, bool CoursePasses::*pass) {
        return LevelChoice{name, with_pass_flipped(literal, pass), pass};
    };
    std::vector<LevelChoice> choices{{"-O0", literal},
                                     alone("fold", &CoursePasses::fold),
                                     alone("peephole", &CoursePasses::peephole),
                                     alone("registers", &CoursePasses::registers),
                                     {"-O1", with_level(chosen, Level::O1)},
                                     {"-O2", with_level(chosen, Level::O2)},
                                     {"-Os", with_level(chosen, Level::Os)}};
    const CoursePasses& on = chosen.enabled;
    if (chosen.level == Level::O0 && int{on.fold} + int{on.peephole} + int{on.registers} > 1) {
        choices.push_back({"", chosen});
    }
    return choices;
}

Measurement measure(const LevelChoice& choice, const ognivo::Compilation& compilation,
                    RunSettings settings) {
    if (!compilation.program) {
        return {.choice = choice, .bytes = compilation.size, .is_too_big = compilation.is_too_big};
    }
    settings.max_cycles = kMeasuredCycles;
    settings.max_frames = kMeasuredFrames;
    const Image& image = compilation.program->image;
    const RunResult result = run_image(image, settings);
    return {.choice = choice,
            .bytes = image.floor(),
            .fits = true,
            .cycles = result.cycles,
            .status = result.status};
}

}  // namespace iskra::workbench
