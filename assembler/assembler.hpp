// The assembler's front door. Safe to call from several threads at once.
//
//     Sources sources{SourceFile("demo.asm", "LDI R0, 42\nST R0, [OUT]\nHLT")};
//     Diagnostics diagnostics;
//     const Assembled result = assemble({.files = {0}}, sources, diagnostics);
//     if (result.image) run(*result.image);
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/debug_info.hpp"
#include "common/diagnostic.hpp"
#include "common/result.hpp"

namespace iskra::assembler {

/// What an `.include` asks for.
struct Include {
    std::string path{};      // Already joined to the includer's folder.
    std::string named_in{};  // The file where the name was written, maybe as a macro's argument.
};

using FileReader = std::function<Result<SourceFile>(const Include& include)>;

/// The reader of a host that has no files. For one that has, see driver/load.hpp.
[[nodiscard]] Result<SourceFile> refuse_include(const Include& include);

/// A name that compiled code takes from the user's assembly files.
struct Import {
    std::string name{};
    Span declared_at{};   // Where the error goes if no file defines it.
    std::string alias{};  // What compiled code calls it, if not `name`.
};

/// A name of the compiled program, which the user's assembly may try to use.
struct PrivateName {
    std::string name{};
    Message hint{};  // What to do instead.
};

/// The compiler's output, which is laid out first. Its names are private: the user's files can
/// neither see nor rebind them. A name in it means, in this order: its own definition, an import, a
/// predefined address, a runtime routine. Any name but R0 to R3 can be a label, even `ADD`.
struct CompiledUnit {
    std::string text{};
    std::vector<Import> imports{};
    std::vector<PrivateName> private_names{};
};

/// Stands for the compiled unit's text in `Placement::origin`; that text is not among the sources.
inline constexpr int kCompiledFile = -1;

struct Job {
    std::optional<CompiledUnit> compiled{};
    std::vector<int> files{};  // The user's files in order, as indexes into the sources.
    FileReader read_include = refuse_include;
};

/// What a statement became, which the image cannot tell if the program does not fit.
struct Contents {
    std::vector<Byte> bytes{};  // An address past 255 is cut to its low byte.
    bool is_on_screen = false;  // It preloads the screen, and takes no RAM.
    // Of an instruction that has an operand.
    std::int64_t operand = 0;
    std::string operand_name{};  // If it was written as one name.
};

struct Assembled {
    std::optional<Image> image{};  // Nothing after an error, or if the program does not fit.
    int size = 0;                  // One past the highest RAM byte, even if that is over 240.
    /// One for each statement that has bytes, by address, even if the program does not fit. What a
    /// macro makes belongs to the line that uses it. `function` is the last global label.
    std::vector<Placement> placements{};
    std::vector<Contents> contents{};        // Of each placement.
    std::vector<Symbol> symbols{};           // Of the user's files and the linked routines.
    std::vector<Symbol> compiled_symbols{};  // Of the compiled unit.
};

/// Appends included files and linked routines to `sources`. A program that does not fit is an
/// error, unless it has a compiled unit: the compiler can say better what takes the room. So is a
/// program that would run its data (flow/walk.hpp).
[[nodiscard]] Assembled assemble(const Job& job, Sources& sources, Diagnostics& diagnostics);

/// The job of assembling all of `sources` in order.
[[nodiscard]] Job job_for(const Sources& sources, const FileReader& read_include);

/// Adds the debug information to what such a job gave. Nothing after an error.
[[nodiscard]] std::optional<Program> to_program(Assembled assembled, const Job& job,
                                                const Sources& sources);

/// Assembles all of `sources` in order, and adds the debug information. Nothing after an error.
[[nodiscard]] std::optional<Program> assemble_program(
    Sources& sources, Diagnostics& diagnostics, const FileReader& read_include = refuse_include);

}  // namespace iskra::assembler
