// Assembling and compiling. Sources come from Python, and nothing is read from the disk.
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "assembler/disassembler.hpp"
#include "common/debug_file.hpp"
#include "driver/load.hpp"
#include "python/bindings.hpp"

namespace iskra::python {
namespace {

ognivo::Stage stage_named(const std::string& name) {
    return static_cast<ognivo::Stage>(choose(name, ognivo::kStageNames));
}

// As on the command line, switches go with -O0 and imply it.
ognivo::Options options_from(const std::optional<std::string>& level,
                             const std::vector<std::string>& enable, const std::string& standard,
                             bool unchecked) {
    constexpr std::array<std::string_view, 2> kStandards{"full", "core"};
    const Optimisation optimisation{level.value_or(enable.empty() ? "O2" : "O0"), enable};
    choose(optimisation.level, kLevelNames);
    for (const std::string& name : enable) choose(name, kSwitchNames);
    if (!enable.empty() && optimisation.level != "O0") {
        refuse(say("--enable goes with -O0: the other levels choose their own passes"));
    }
    const Dialect dialect{choose(standard, kStandards) == 1, unchecked};
    return *ognivo::options_of({.dialect = dialect, .optimisation = optimisation});
}

Build build_texts(const std::map<std::string, std::string>& texts,
                  const std::vector<std::string>& names, const ognivo::Options& options,
                  const std::string& last_stage) {
    MemoryFiles files;
    for (const auto& [name, text] : texts) files.put(name, text);
    Result<Sources> sources = driver::read_sources(files, names);
    if (!sources) refuse(sources.failure().message);
    const ognivo::Stage last = stage_named(last_stage);

    const py::gil_scoped_release unlock;
    ognivo::Compilation built = driver::build(files, std::move(*sources), options, last);
    ognivo::offer_savings(built, driver::includes_from(files));
    return std::make_shared<ognivo::Compilation>(std::move(built));
}

Build load_bytes(const std::string& bytes) {
    const Result<Image> image = parse_image(bytes);
    if (!image) {
        refuse(say("'{path}' is not an Iskra-8 image: {reason}", "bytes", image.failure().message));
    }
    return std::make_shared<ognivo::Compilation>(ognivo::Compilation{.program = Program{*image}});
}

py::list diagnostics_of(const ognivo::Compilation& built) {
    py::list all;
    for (const Diagnostic& diagnostic : built.diagnostics.all()) {
        const Span& span = diagnostic.span;
        all.append(py::make_tuple(
            diagnostic.severity == Severity::Error ? "error" : "warning",
            to_str(built.sources[span.file].name()), span.line,
            span.line > 0 ? column_of(span, built.sources) : 0,
            to_str(diagnostic.message.in(language())), to_str(diagnostic.hint.in(language())),
            to_str(render(diagnostic, built.sources, Colour::Off, language()))));
    }
    return all;
}

py::str text_of_stage(const ognivo::Compilation& built, const std::string& name) {
    const ognivo::Stage stage = stage_named(name);
    const ognivo::StageText lines = ognivo::view(built, stage, language());
    if (lines.empty() && stage >= ognivo::Stage::Asm && built.program) {
        return to_str(assembler::disassemble(built.program->image));
    }
    if (lines.empty() && stage != ognivo::Stage::Ast) {
        refuse(say("this program has no stage '{stage}'", name));
    }
    std::string text;
    for (const ognivo::StageLine& line : lines) {
        if (!line.removed) text += line.text + '\n';
    }
    return to_str(text);
}

py::dict symbols_of(const ognivo::Compilation& built) {
    py::dict symbols;
    for (const Symbol& symbol : built.program.value().debug.symbols) {
        symbols.attr("setdefault")(to_str(symbol.name), symbol.value);
    }
    return symbols;
}

}  // namespace

void bind_builds(py::module_& module) {
    py::class_<ognivo::Options>(module, "Options").def(py::init(&options_from));
    py::class_<ognivo::Compilation, Build>(module, "Build")
        .def(py::init(&build_texts))
        .def_static("from_bytes", load_bytes)
        .def("diagnostics", diagnostics_of)
        .def("stage", text_of_stage)
        .def("symbols", symbols_of)
        .def("size",
             [](const ognivo::Compilation& built) { return built.program.value().image.floor(); })
        .def("image", [](const ognivo::Compilation& built) {
            return py::bytes(to_file_contents(built.program.value().image));
        });
}

}  // namespace iskra::python
