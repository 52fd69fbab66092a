// The compiler's front door. Safe to call from several threads at once.
//
//     const Compilation result = compile({SourceFile("demo.py", "print(6 * 7)")}, Options{});
//     if (result.program) run(result.program->image);
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assembler/assembler.hpp"
#include "common/debug_info.hpp"
#include "common/diagnostic.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/link/room.hpp"
#include "ognivo/options.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo {

namespace front {
struct Module;
}

enum class Stage : std::uint8_t {
    Tokens,
    Ast,
    Ir,
    ByteIr,
    IrOpt,
    Cfg,
    Ssa,
    Regalloc,
    Asm,
    Listing
};

/// As `--emit` takes them, in the order of `Stage`.
inline constexpr auto kStageNames = std::to_array<std::string_view>(
    {"tokens", "ast", "ir", "byte-ir", "ir-opt", "cfg", "ssa", "regalloc", "asm", "listing"});

struct Stages;  // The value of each stage that was reached.

struct Compilation {
    iskra::Sources sources{};  // Those given, then whatever they included or linked.
    iskra::Diagnostics diagnostics{};
    std::optional<iskra::Program> program{};  // Nothing after an error.
    int size = 0;   // In bytes, even if the program does not fit; 0 if no code was made.
    int stack = 0;  // The bytes of stack that it is sure to need.
    /// By file and line; they add up to `size`. Line 0 has what several lines share.
    std::vector<link::LineBytes> line_bytes{};
    /// Its size, or a limit of the optimiser, is the only error: `stack_ir` can be interpreted.
    bool is_too_big = false;
    iskra::Message note{};  // Why an image that was loaded has no debug information.
    std::shared_ptr<const Stages> stages{};
};

/// Builds a program from an Ognivo file followed by any assembly files, or from assembly files
/// alone. The first file's extension says which. Stopping at an earlier stage than the last gives
/// no program, and none of the later stages' errors. Every `.include` goes through `read_include`,
/// maybe several times over.
[[nodiscard]] Compilation compile(
    iskra::Sources sources, const Options& options, Stage last = Stage::Listing,
    const iskra::assembler::FileReader& read_include = iskra::assembler::refuse_include);

/// For the benchmark that shows what each of the optimiser's passes earns.
[[nodiscard]] Compilation compile_without(std::string_view pass, iskra::Sources sources,
                                          const Options& options);

/// Adds to the error "does not fit" what other options would save, which it finds by compiling with
/// them. That can take three times as long as `compile`, so it is for errors that will be read.
/// Does nothing to any other compilation.
void offer_savings(Compilation& compilation, const iskra::assembler::FileReader& read_include =
                                                 iskra::assembler::refuse_include);

/// Null if the compilation did not get that far.
[[nodiscard]] const front::Module* syntax_tree(const Compilation& compilation);

/// The program as lowered, for the interpreter; null if the compilation did not get that far.
[[nodiscard]] const ir::Program* stack_ir(const Compilation& compilation);

/// For tests: the first rule of target/verify.hpp that a built program breaks, or else empty.
[[nodiscard]] std::string verify_code(const Compilation& compilation);

/// For tests: the optimiser's passes that had a part in the code.
[[nodiscard]] std::vector<std::string_view> passes_fired(const Compilation& compilation);

/// Empty if the compilation did not get as far as `stage`. Stages are code, and the same in every
/// language, but for the register allocator's reasons.
[[nodiscard]] StageText view(const Compilation& compilation, Stage stage,
                             iskra::Language language = iskra::Language::English);
[[nodiscard]] Graph control_flow_graph(const Compilation& compilation);

/// The bytes that each part and each line takes, even if the program does not fit; empty if no code
/// was made.
[[nodiscard]] std::string format_stats(const Compilation& compilation,
                                       iskra::Language language = iskra::Language::English);

}  // namespace ognivo
