#include "ognivo/compiler.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "common/paths.hpp"
#include "ognivo/check/check.hpp"
#include "ognivo/codegen/codegen.hpp"
#include "ognivo/codegen/homes.hpp"
#include "ognivo/front/lexer.hpp"
#include "ognivo/front/parser.hpp"
#include "ognivo/front/printer.hpp"
#include "ognivo/graphviz.hpp"
#include "ognivo/ir/fold.hpp"
#include "ognivo/ir/printer.hpp"
#include "ognivo/link/link.hpp"
#include "ognivo/link/listing.hpp"
#include "ognivo/link/misfit.hpp"
#include "ognivo/link/room_report.hpp"
#include "ognivo/link/text.hpp"
#include "ognivo/link/variables.hpp"
#include "ognivo/lower/lower.hpp"
#include "ognivo/narrow/narrow.hpp"
#include "ognivo/peephole/peephole.hpp"
#include "ognivo/search/optimiser.hpp"
#include "ognivo/target/verify.hpp"

namespace ognivo {

struct Stages {
    Options options{};
    std::ptrdiff_t given_sources = 0;
    std::string_view pass_turned_off{};

    std::optional<front::Tokens> tokens{};
    std::optional<front::Module> module{};
    std::optional<ir::Program> ir{};
    std::optional<narrow::Narrowed> narrowed{};
    std::optional<ir::Folded> folded{};
    std::optional<search::Optimised> optimised{};
    std::optional<target::Assembly> assembly{};
    std::optional<link::Linked> linked{};

    /// What the back end starts from. Requires `narrowed`.
    [[nodiscard]] const ir::Program& final_ir() const {
        return folded ? folded->program : narrowed->program;
    }
};

namespace {

using iskra::assembler::FileReader;

bool starts_with_ognivo(const iskra::Sources& sources) {
    return iskra::extension_of(sources.front().name()) == ".py";
}

CoursePasses course_passes(const Options& options) {
    if (options.level == Level::O0) return options.enabled;
    return {.fold = true, .peephole = true, .registers = true};
}

// The back end of -O0 and -O1.
target::Assembly translate(const ir::Program& program, const CoursePasses& passes) {
    using codegen::StackTop;
    target::Assembly assembly =
        codegen::generate(program, passes.registers ? StackTop::InRegisters : StackTop::InMemory);
    if (passes.peephole) assembly = peephole::optimise(std::move(assembly));
    return codegen::add_homes(std::move(assembly), program);
}

void report_too_long(int most_operations, const ir::Program& program,
                     iskra::Diagnostics& diagnostics) {
    using iskra::say_plural;
    diagnostics.error(
        {.line = 1},
        say_plural("the program does not fit, by far: it has over {count} operation, and the "
                   "machine has {ram} bytes",
                   "the program does not fit, by far: it has over {count} operations, and the "
                   "machine has {ram} bytes",
                   most_operations, iskra::kRamSize),
        link::interpreter_hint(program));
}

void report(search::Refusal refusal, const ir::Program& program, iskra::Diagnostics& diagnostics) {
    using iskra::say;
    using iskra::say_plural;
    if (refusal == search::Refusal::TooLong)
        return report_too_long(search::kMostInstructions, program, diagnostics);
    diagnostics.error(
        {.line = 1},
        say_plural(
            "the program is too complex to optimise within the limit of {count} million steps",
            "the program is too complex to optimise within the limit of {count} million steps",
            search::kMostSteps / 1'000'000),
        iskra::lines_of({
            say("it has far more variables, branches or nested calls than the machine has room "
                "for"),
            say("-O1 says how many bytes it takes without the optimiser"),
            link::interpreter_hint(program),
        }));
}

// The back end of -O2 and -Os. Nothing after an error.
std::optional<search::Optimised> optimise(const Stages& stages, const iskra::Sources& sources,
                                          const Options& options, const FileReader& read_include,
                                          iskra::Diagnostics& diagnostics) {
    const ir::Program& program = stages.final_ir();
    const opt::Goal goal = options.level == Level::Os ? opt::Goal::Size : opt::Goal::Speed;
    const target::Assembly at_o1 = translate(program, course_passes(options));
    search::Request request{.goal = goal,
                            .size_to_beat = link::measure(at_o1, program, {sources.front()}).size,
                            .stores_halves = stages.narrowed->has_high_bytes(),
                            .pass_turned_off = stages.pass_turned_off};
    if (sources.size() > 1) {
        request.measure_linked = [&](const target::Assembly& assembly) {
            return link::measure(assembly, program, sources, read_include).total();
        };
    }
    std::variant<search::Optimised, search::Refusal> result = search::optimise(program, request);
    if (auto* optimised = std::get_if<search::Optimised>(&result)) return std::move(*optimised);
    report(std::get<search::Refusal>(result), program, diagnostics);
    return std::nullopt;
}

// The pipeline. It ends after the stage `last`, or where errors leave nothing to go on with.
void run_stages(Stages& stages, iskra::Sources& sources, const Options& options, Stage last,
                const FileReader& read_include, iskra::Diagnostics& diagnostics) {
    const CoursePasses passes = course_passes(options);

    stages.tokens = front::tokenize(sources.front(), diagnostics);
    if (last == Stage::Tokens) return;

    stages.module = front::parse(*stages.tokens, diagnostics);
    if (last == Stage::Ast) return;

    const std::optional<check::Facts> facts = check::check(*stages.module, options, diagnostics);
    if (!facts) return;

    stages.ir = lower::lower(*stages.module, *facts, options, diagnostics);
    if (!stages.ir || last == Stage::Ir) return;
    if (!link::check_is_worth_generating(*stages.ir, diagnostics)) return;

    const bool is_course_level = options.level == Level::O0 || options.level == Level::O1;
    try {
        stages.narrowed = narrow::narrow(
            *stages.ir, is_course_level ? narrow::BackEnd::Course : narrow::BackEnd::Optimiser);
    } catch (const narrow::TooLong&) {
        return report_too_long(narrow::kMostInstructions, *stages.ir, diagnostics);
    }
    if (last == Stage::ByteIr) return;

    if (passes.fold) stages.folded = ir::fold(stages.narrowed->program);
    const ir::Program& program = stages.final_ir();
    if (last == Stage::IrOpt || !link::check_is_worth_generating(program, diagnostics)) return;

    if (is_course_level) {
        stages.assembly = translate(program, passes);
    } else {
        stages.optimised = optimise(stages, sources, options, read_include, diagnostics);
        if (!stages.optimised) return;
        stages.assembly = stages.optimised->assembly();
    }
    if (last != Stage::Listing) return;

    stages.linked =
        link::link(*stages.assembly, program, options, sources, diagnostics, read_include);
    if (std::optional<iskra::Program>& built = stages.linked->program) {
        built->debug.variables =
            link::locate_variables(*stages.assembly, *stages.narrowed, *stages.ir);
        if (passes.fold) link::mark_folded(built->debug.variables, *stages.ir);
        built->debug.functions =
            link::describe_functions(*stages.assembly, *stages.narrowed, *stages.ir);
    }
}

// Between lowering and linking, every error is about size.
bool is_too_big(const Stages& stages, const iskra::Diagnostics& diagnostics) {
    const auto errors =
        std::ranges::count(diagnostics.all(), iskra::Severity::Error, &iskra::Diagnostic::severity);
    return stages.ir && errors == 1 && (!stages.linked || stages.linked->misfit);
}

StageText listing_of(const Compilation& compilation) {
    const link::Linked nothing;
    // An image that was loaded may have the stages of a source that no longer makes it.
    const link::Linked& linked =
        compilation.line_bytes.empty() ? nothing : *compilation.stages->linked;
    if (compilation.program) return link::to_listing(*compilation.program, linked.room);
    if (linked.misfit) return link::to_listing(*linked.misfit, compilation.sources, linked.room);
    return {};
}

Compilation compile_with(iskra::Sources sources, const Options& options, Stage last,
                         const FileReader& read_include, std::string_view pass_turned_off) {
    Compilation result{.sources = std::move(sources)};
    const auto stages =
        std::make_shared<Stages>(Stages{options, std::ssize(result.sources), pass_turned_off});
    if (starts_with_ognivo(result.sources)) {
        run_stages(*stages, result.sources, options, last, read_include, result.diagnostics);
    } else {
        stages->linked =
            link::link_assembly_files(result.sources, result.diagnostics, read_include);
    }
    if (stages->linked) {
        result.program = std::exchange(stages->linked->program, std::nullopt);
        result.size = stages->linked->footprint.size;
        result.stack = stages->linked->footprint.stack;
        result.line_bytes = link::bytes_by_line(stages->linked->room);
    }
    result.is_too_big = is_too_big(*stages, result.diagnostics);
    result.stages = stages;
    return result;
}

}  // namespace

Compilation compile(iskra::Sources sources, const Options& options, Stage last,
                    const FileReader& read_include) {
    return compile_with(std::move(sources), options, last, read_include, {});
}

Compilation compile_without(std::string_view pass, iskra::Sources sources, const Options& options) {
    return compile_with(std::move(sources), options, Stage::Listing,
                        iskra::assembler::refuse_include, pass);
}

void offer_savings(Compilation& compilation, const FileReader& read_include) {
    if (!compilation.is_too_big || !compilation.stages->linked) return;
    const Stages& stages = *compilation.stages;
    const iskra::Sources given(compilation.sources.begin(),
                               compilation.sources.begin() + stages.given_sources);
    const std::vector<link::Alternative> alternatives =
        link::try_alternatives(stages.options, [&](const Options& options) {
            const Compilation trial = compile(given, options, Stage::Listing, read_include);
            const bool is_measured = trial.size > 0 && (trial.program || trial.is_too_big);
            return is_measured ? std::optional(link::Footprint{trial.size, trial.stack})
                               : std::nullopt;
        });

    iskra::Diagnostics diagnostics;
    for (const iskra::Diagnostic& warning : compilation.diagnostics.all()) {
        if (warning.severity != iskra::Severity::Error) diagnostics.add(warning);
    }
    diagnostics.add(link::misfit_error(stages.linked->footprint, stages.linked->room,
                                       stages.final_ir(), compilation.sources, alternatives));
    compilation.diagnostics = std::move(diagnostics);
}

const front::Module* syntax_tree(const Compilation& compilation) {
    const bool has_tree = compilation.stages && compilation.stages->module;
    return has_tree ? &*compilation.stages->module : nullptr;
}

const ir::Program* stack_ir(const Compilation& compilation) {
    return compilation.stages && compilation.stages->ir ? &*compilation.stages->ir : nullptr;
}

std::string verify_code(const Compilation& compilation) {
    const bool has_code = compilation.program && compilation.stages && compilation.stages->assembly;
    return has_code ? target::find_violation(*compilation.stages->assembly) : "";
}

std::vector<std::string_view> passes_fired(const Compilation& compilation) {
    if (!compilation.stages || !compilation.stages->optimised) return {};
    return compilation.stages->optimised->passes_fired();
}

StageText view(const Compilation& compilation, Stage stage, iskra::Language language) {
    if (stage == Stage::Listing) return listing_of(compilation);
    if (!compilation.stages) return {};
    const Stages& stages = *compilation.stages;

    if (stage == Stage::Tokens && stages.tokens) return front::print(*stages.tokens);
    if (stage == Stage::Ast && stages.module) return front::print(*stages.module);
    if (!stages.ir) return {};
    if (stage == Stage::Ir) return ir::print(*stages.ir);
    if (!stages.narrowed) return {};
    const ir::Program& bytes = stages.narrowed->program;
    if (stage == Stage::IrOpt && stages.folded) return ir::print(*stages.folded, bytes);
    if (stage == Stage::ByteIr || stage == Stage::IrOpt) return ir::print(bytes);
    if (stage == Stage::Cfg) return to_graphviz(control_flow_graph(compilation));
    if (stages.optimised) {
        if (stage == Stage::Ssa) return stages.optimised->ssa(stages.final_ir());
        if (stage == Stage::Regalloc)
            return stages.optimised->registers(stages.final_ir(), language);
    }
    if (stage == Stage::Asm && stages.assembly) {
        return link::to_text(*stages.assembly, compilation.sources).lines;
    }
    return {};
}

Graph control_flow_graph(const Compilation& compilation) {
    if (!compilation.stages || !compilation.stages->narrowed) return {};
    const Stages& stages = *compilation.stages;
    return stages.optimised ? stages.optimised->graph(stages.final_ir())
                            : ir::to_graph(stages.final_ir());
}

std::string format_stats(const Compilation& compilation, iskra::Language language) {
    if (compilation.line_bytes.empty()) return {};
    const link::Linked& linked = *compilation.stages->linked;
    return link::format_room(linked.footprint, linked.room, compilation.sources, language);
}

}  // namespace ognivo
