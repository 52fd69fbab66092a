#include "tests/differential/harness/sample.hpp"

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

RunSettings random_settings(std::uint32_t seed, const Shape& shape) {
    Dice dice(~seed);
    RunSettings settings{.seed = seed, .max_cycles = 1'000'000, .record_events = true};
    settings.max_frames = dice.between(2, 5);
    settings.input.resize(dice.percent(8) ? dice.between(1, 4) : 40);
    settings.keys.resize(dice.between(1, 5));
    if (shape.is_crowded) {  // Its main loop needs many rounds to reach every path.
        settings.max_frames = 32;
        settings.input.resize(100);
        settings.keys.resize(settings.max_frames);
    }
    for (Byte& number : settings.input) number = to_byte(dice.byte());
    for (Byte& held : settings.keys) held = to_byte(dice.between(0, 63));
    return settings;
}

Sample random_sample(std::uint32_t seed, const Shape& shape) {
    Sample sample = shape.is_crowded ? Generator(seed, shape).crowded_program()
                                     : Generator(seed, shape).program();
    const char* dialect = shape.dialect == Dialect::Core       ? ", core"
                          : shape.dialect == Dialect::Declared ? ", declared"
                                                               : "";
    sample.name = shape.is_crowded ? fmt::format("seed {}, crowded", seed)
                                   : fmt::format("seed {}, size {}{}", seed, shape.size, dialect);
    sample.dialect = shape.dialect;
    sample.settings = random_settings(seed, shape);
    return sample;
}

Sources Sample::sources() const {
    Sources files{SourceFile("sample.py", source)};
    if (!assembly.empty()) files.emplace_back("routines.asm", assembly);
    return files;
}

std::string describe(const Sample& sample) {
    const auto listed = [](const std::vector<Byte>& numbers) {
        std::string text;
        for (const Byte number : numbers)
            text += fmt::format("{}{}", text.empty() ? "" : ",", number);
        return text;
    };
    const RunSettings& settings = sample.settings;
    return fmt::format("# {}\n# --seed {} --max-frames {} --keys {} --input {}\n{}{}", sample.name,
                       settings.seed, settings.max_frames, listed(settings.keys),
                       listed(settings.input), sample.source,
                       sample.assembly.empty() ? "" : "; routines.asm\n" + sample.assembly);
}

}  // namespace iskra::differential
