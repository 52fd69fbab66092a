#include "tests/ognivo/opt/lab.hpp"

#include "ognivo/narrow/narrow.hpp"
#include "ognivo/opt/pipeline.hpp"
#include "ognivo/opt/ssa/build.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/print.hpp"
#include "ognivo/opt/ssa/verify.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

std::string joined(const StageText& lines) {
    std::string text;
    for (const StageLine& line : lines) text += line.text + '\n';
    return text;
}

Compilation compile_up_to(const std::string& source, Level level, Stage last) {
    Compilation result = compile({iskra::SourceFile("test.py", source)}, {.level = level}, last);
    INFO(render(result.diagnostics, result.sources));
    REQUIRE_FALSE(result.diagnostics.has_errors());
    REQUIRE_THAT(verify_code(result), Catch::Matchers::Equals(""));
    return result;
}

// With every test of bytes still in it, for the passes to work on.
ir::Program byte_ir_of(const std::string& source) {
    const Compilation lowered = compile_up_to(source, Level::O2, Stage::Ir);
    return narrow::narrow(*stack_ir(lowered), narrow::BackEnd::Course).program;
}

}  // namespace

Lab::Lab(const std::string& source, opt::Goal goal)
    : program_(byte_ir_of(source)), module_(opt::build_module(program_)), choices_(goal) {
    run(opt::localise_globals);
}

bool Lab::run(opt::FunctionPass* pass) {
    opt::Context context{.module = module_, .choices = choices_, .may_copy_code = true};
    bool changed = false;
    for (const opt::FunctionId id : module_.callees_first) {
        changed |= pass(module_.functions[id], context);
    }
    REQUIRE(find_violation(module_).empty());
    return changed;
}

bool Lab::run(opt::ModulePass* pass) {
    opt::Context context{module_, choices_};
    const bool changed = pass(context);
    REQUIRE(find_violation(module_).empty());
    return changed;
}

Lab& Lab::clean() {
    opt::PassLog log;
    module_ = prepare(module_, log, {});
    REQUIRE(find_violation(module_).empty());
    return *this;
}

Lab& Lab::reach_loops() {
    clean().run(opt::inline_calls);
    clean().run(opt::rotate_loops);
    return clean();
}

Lab& Lab::answer(opt::Topic topic, int subject, int answer) {
    for (int column = 0; column < 100; ++column) {
        choices_ = choices_.overruling({topic, subject, column}, answer);
    }
    return *this;
}

std::string Lab::text() const {
    return joined(print(module_, program_));
}

int Lab::count(std::string_view part) const {
    UNSCOPED_INFO(text());
    return occurrences(text(), part);
}

int Lab::count_in_loops(std::string_view part) const {
    UNSCOPED_INFO(text());
    const Graph graph = to_graph(module_, program_);
    auto node = graph.nodes.begin();
    int found = 0;
    for (const opt::Function& fn : module_.functions) {
        if (fn.blocks.empty()) continue;
        const opt::Flow flow(fn);
        for (opt::BlockId block{0}; block < opt::count_of(fn.blocks); ++block, ++node) {
            if (flow.loop_of(block) != nullptr) found += occurrences(joined(node->lines), part);
        }
    }
    return found;
}

int occurrences(std::string_view text, std::string_view part) {
    int found = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos;
         at = text.find(part, at + 1))
        ++found;
    return found;
}

Compilation build(const std::string& source, Level level) {
    return compile_up_to(source, level, Stage::Listing);
}

std::string text_of(const Compilation& compilation, Stage stage) {
    return joined(view(compilation, stage));
}

std::string code_of(const std::string& source, Level level) {
    std::string code;
    for (const StageLine& line : view(build(source, level), Stage::Asm)) {
        const std::string text = line.text.substr(0, line.text.find(';'));
        const std::size_t start = text.find_first_not_of(' ');
        if (start == std::string::npos) continue;
        code += (code.empty() ? "" : " | ") +
                text.substr(start, text.find_last_not_of(' ') + 1 - start);
    }
    UNSCOPED_INFO(code);
    return code;
}

iskra::RunResult run(const std::string& source, const std::vector<iskra::Byte>& input,
                     Level level) {
    return iskra::run_image(build(source, level).program->image,
                            {.input = input, .max_cycles = 100'000});
}

}  // namespace ognivo::test
