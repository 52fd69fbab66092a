// Short ways to ask the front end about a snippet.
#pragma once

#include <string>
#include <vector>

#include "ognivo/compiler.hpp"
#include "ognivo/ir/interpreter.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {

using iskra::test::contains;
using iskra::test::english;
using iskra::test::russian;

[[nodiscard]] inline Compilation lowered(const std::string& source, const Options& options = {}) {
    return compile({iskra::SourceFile("test.py", source)}, options, Stage::Ir);
}

/// A line for each diagnostic: "3: error: message".
[[nodiscard]] inline std::string complaints(const std::string& source,
                                            const Options& options = {}) {
    const Compilation compilation = lowered(source, options);
    std::string text;
    for (const iskra::Diagnostic& diagnostic : compilation.diagnostics.all()) {
        text += std::to_string(diagnostic.span.line);
        text += diagnostic.severity == iskra::Severity::Error ? ": error: " : ": warning: ";
        text += english(diagnostic.message);
        text += '\n';
    }
    return text;
}

/// What the program prints under the interpreter, and then the cause of its trap if it has one.
[[nodiscard]] inline std::string output(const std::string& source,
                                        const std::vector<iskra::Byte>& input = {}) {
    const Compilation compilation = lowered(source);
    if (compilation.diagnostics.has_errors()) return complaints(source);
    const ir::Interpreted run = ir::interpret(*stack_ir(compilation), {.input = input});
    return run.output + run.trap_cause;
}

[[nodiscard]] inline std::string text_of(const StageText& stage) {
    std::string text;
    for (const StageLine& line : stage) text += line.text + '\n';
    return text;
}

struct Complaint {
    std::string source;
    std::string expected;  // Part of the one and only diagnostic.
};

inline void check_each(const std::vector<Complaint>& cases, const Options& options = {}) {
    for (const auto& [source, expected] : cases) {
        const std::string found = complaints(source, options);
        CAPTURE(source, found);
        CHECK_THAT(found, contains(expected));
        CHECK(found.find('\n') + 1 == found.size());
    }
}

inline void check_silent(const std::vector<std::string>& sources, const Options& options = {}) {
    for (const std::string& source : sources) {
        CAPTURE(source);
        CHECK_THAT(complaints(source, options), Catch::Matchers::Equals(""));
    }
}

}  // namespace ognivo::test
