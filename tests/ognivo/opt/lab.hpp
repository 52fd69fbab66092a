// A bench on which to try single passes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "emulator/run.hpp"
#include "ognivo/compiler.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::test {

/// A program in SSA form. It is verified after everything that is done to it.
class Lab {
public:
    /// Nothing has been optimised yet, but that the top level's globals are values.
    explicit Lab(const std::string& source, opt::Goal goal = opt::Goal::Speed);

    /// These return whether the pass changed anything.
    bool run(opt::FunctionPass* pass);
    bool run(opt::ModulePass* pass);

    /// Runs the cleaning passes until nothing changes.
    Lab& clean();
    /// Cleans, inlines and rotates, as the loop passes expect.
    Lab& reach_loops();

    /// Overrules the suggested answer to a question about a line, function or text.
    Lab& answer(opt::Topic topic, int subject, int answer);

    [[nodiscard]] std::string text() const;
    /// How often `part` occurs in the text, or in that of the loops.
    [[nodiscard]] int count(std::string_view part) const;
    [[nodiscard]] int count_in_loops(std::string_view part) const;

    [[nodiscard]] const opt::Module& module() const { return module_; }

private:
    ir::Program program_;
    opt::Module module_;
    opt::Choices choices_;
};

[[nodiscard]] int occurrences(std::string_view text, std::string_view part);

/// Fails the test if the program does not compile.
[[nodiscard]] Compilation build(const std::string& source, Level level = Level::O2);

[[nodiscard]] std::string text_of(const Compilation& compilation, Stage stage);

/// The generated assembly without comments, on one line: "LD R0, [IN] | L1: | DEC R0 | ...".
[[nodiscard]] std::string code_of(const std::string& source, Level level = Level::O2);

[[nodiscard]] iskra::RunResult run(const std::string& source, const std::vector<iskra::Byte>& input,
                                   Level level = Level::O2);

}  // namespace ognivo::test
