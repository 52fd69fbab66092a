#include "ognivo/link/link.hpp"

#include <utility>

#include "ognivo/link/inventory.hpp"
#include "ognivo/link/misfit.hpp"
#include "ognivo/link/stack_need.hpp"
#include "ognivo/link/text.hpp"
#include "ognivo/target/labels.hpp"

namespace ognivo::link {
namespace {

namespace assembler = iskra::assembler;
using iskra::Message;
using iskra::Placement;
using iskra::say;

// The optimiser may keep a variable in a register or inline a function, so none has an address.
std::vector<assembler::PrivateName> private_names_of(const ir::Program& program) {
    const Message for_variable = iskra::lines_of({
        say("pass its value as an argument: after 'def f(a, b): ...', f finds a in R0 and b in R1"),
        say("to change it, leave the new value in R0, and assign f's result to it in Ognivo"),
    });
    const Message for_list = iskra::lines_of({
        say("pass one item at a time as an argument: f(a[i]) finds it in R0"),
        say("or keep the list in the assembly file, with .byte or .space"),
    });
    const Message for_function =
        say("call it in Ognivo, and pass its result as an argument: f(g()) finds it in R0");

    // The bytes of a wide `total` are `total.low` and `total.high`.
    const auto in_source = [](const std::string& name) { return name.substr(0, name.find('.')); };
    std::vector<assembler::PrivateName> names;
    for (const ir::Variable& variable : program.variables) {
        if (variable.function == ir::kMain && !variable.is_temporary) {
            names.push_back({in_source(variable.name), for_variable});
        }
    }
    for (const ir::List& list : program.lists) {
        if (!list.is_screen) names.push_back({in_source(list.name), for_list});
    }
    for (const ir::Function& function : program.functions) {
        if (function.is_assembly) {
            for (std::size_t i = 0; i < function.parameters.size(); ++i) {
                names.push_back({program.variables[function.parameters[i]].name,
                                 say("the routine '{name}' finds this argument in R{number}",
                                     function.name, i)});
            }
        } else if (!function.name.empty() && !function.is_routine) {
            names.push_back({function.name, for_function});
        }
    }
    return names;
}

assembler::Job make_job(const Text& text, const ir::Program& program, const iskra::Sources& sources,
                        const FileReader& read_include) {
    assembler::CompiledUnit unit;
    for (const StageLine& line : text.lines) unit.text.append(line.text).append("\n");

    const target::Labels labels(program);
    for (int index = 0; index < std::ssize(program.functions); ++index) {
        const ir::Function& function = program.functions[index];
        if (function.is_assembly) {
            unit.imports.push_back({function.name, function.span, labels.function(index)});
        }
    }
    if (sources.size() > 1) unit.private_names = private_names_of(program);
    assembler::Job job{.compiled = std::move(unit), .read_include = read_include};
    for (int file = 1; file < std::ssize(sources); ++file) job.files.push_back(file);
    return job;
}

// The assembler knows a line of the generated text; the debugger wants a line of Ognivo.
void point_at_source(Placement& placement, const target::Line& maker,
                     const iskra::Sources& sources) {
    const target::Origin& origin = maker.origin;
    const bool has_line = origin.span.line <= sources[origin.span.file].line_count();
    placement.origin = has_line ? origin.span.source_line() : iskra::SourceLine{};
    placement.starts_statement = origin.starts_statement;
    placement.in_library = origin.in_library;
    placement.function = origin.function;
    placement.inlined_calls = origin.inlined_calls;
    placement.trap_cause = maker.trap_cause;
}

}  // namespace

Linked link(const target::Assembly& assembly, const ir::Program& program, const Options& options,
            iskra::Sources& sources, iskra::Diagnostics& diagnostics,
            const FileReader& read_include) {
    const int given_sources = static_cast<int>(sources.size());
    const Text text = to_text(assembly, sources);
    assembler::Assembled assembled =
        assembler::assemble(make_job(text, program, sources, read_include), sources, diagnostics);
    if (assembled.size == 0) return {};  // An assembly file's errors stopped it.

    Inventory inventory = take_inventory(assembly, program);
    add_assembled(inventory, assembled);
    Linked linked{.footprint = {.size = assembled.size}, .room = add_up(inventory, assembled.size)};

    for (Placement& placement : assembled.placements) {
        if (placement.origin.file != assembler::kCompiledFile) continue;
        point_at_source(placement, *text.makers[placement.origin.line - 1], sources);
    }
    assembled.symbols.insert(assembled.symbols.begin(), assembled.compiled_symbols.begin(),
                             assembled.compiled_symbols.end());
    if (assembled.image) {
        linked.program = {*assembled.image,
                          {.sources = sources,
                           .placements = assembled.placements,
                           .symbols = assembled.symbols,
                           .given_sources = given_sources}};
        record(options, linked.program->debug);
    }

    linked.footprint.stack = linked.program ? stack_need(*linked.program) : stack_need(assembly);
    if (!linked.footprint.fits()) {
        diagnostics.add(misfit_error(linked.footprint, linked.room, program, sources));
        linked.program.reset();
        linked.misfit = std::move(assembled);
    }
    return linked;
}

Footprint measure(const target::Assembly& assembly, const ir::Program& program,
                  iskra::Sources sources, const FileReader& read_include) {
    iskra::Diagnostics ignored;
    return link(assembly, program, {}, sources, ignored, read_include).footprint;
}

Linked link_assembly_files(iskra::Sources& sources, iskra::Diagnostics& diagnostics,
                           const FileReader& read_include) {
    const assembler::Job job = assembler::job_for(sources, read_include);
    assembler::Assembled assembled = assembler::assemble(job, sources, diagnostics);
    Linked linked{.footprint = {.size = assembled.size}};
    if (!assembled.image && linked.footprint.fits()) return {};

    Inventory inventory;
    add_assembled(inventory, assembled);
    linked.room = add_up(inventory, assembled.size);
    if (assembled.image) {
        linked.program = assembler::to_program(std::move(assembled), job, sources);
        linked.footprint.stack = stack_need(*linked.program);
    } else {
        linked.misfit = std::move(assembled);
    }
    return linked;
}

}  // namespace ognivo::link
