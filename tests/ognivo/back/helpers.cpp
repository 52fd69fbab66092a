#include "tests/ognivo/back/helpers.hpp"

namespace ognivo::test {

std::vector<Options> course_levels() {
    std::vector<Options> levels(8, kO0);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        levels[i].enabled = {(i & 1) != 0, (i & 2) != 0, (i & 4) != 0};
    }
    return levels;
}

Compilation try_build(const std::string& source, const Options& options,
                      const std::string& assembly) {
    iskra::Sources sources{{"main.py", source}};
    if (!assembly.empty()) sources.emplace_back("helpers.asm", assembly);
    return compile(sources, options);
}

Compilation build(const std::string& source, const Options& options, const std::string& assembly) {
    Compilation compilation = try_build(source, options, assembly);
    INFO(source << "\n" << messages_of(compilation));
    REQUIRE(compilation.program);
    return compilation;
}

iskra::RunResult run(const Compilation& compilation, const std::vector<iskra::Byte>& input) {
    return iskra::run_image(compilation.program->image, {.input = input, .max_cycles = 100'000});
}

std::string messages_of(const Compilation& compilation) {
    return render(compilation.diagnostics, compilation.sources);
}

std::string emitted(const Compilation& compilation, Stage stage) {
    std::string text;
    for (const StageLine& line : view(compilation, stage)) {
        if (!line.removed) text.append(line.text).append("\n");
    }
    return text;
}

std::string outline(const Compilation& compilation, Stage stage) {
    std::string text;
    for (const StageLine& line : view(compilation, stage)) {
        std::string code = line.text.substr(0, line.text.find(';'));
        code.erase(code.find_last_not_of(' ') + 1);
        code.erase(0, code.find_first_not_of(' '));
        if (!line.removed && !code.empty()) text.append(text.empty() ? "" : " / ").append(code);
    }
    return text;
}

}  // namespace ognivo::test
