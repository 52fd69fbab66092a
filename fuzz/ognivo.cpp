// Fuzzes the compiler and the editor's analysis.
// The input is the source, and its length picks the options.
#include "fuzz/checks.hpp"
#include "ognivo/analysis/analysis.hpp"
#include "ognivo/compiler.hpp"

using namespace iskra;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const ognivo::Options options{.level = static_cast<ognivo::Level>(size % 4),
                                  .core_only = size % 11 == 0,
                                  .unchecked = size % 7 == 0};
    const ognivo::Compilation result =
        ognivo::compile({SourceFile("main.py", fuzz::as_text(data, size))}, options);
    fuzz::check_build(result.program, result.diagnostics, result.sources);
    assert(ognivo::verify_code(result).empty());

    for (int stage = 0; stage <= static_cast<int>(ognivo::Stage::Listing); ++stage) {
        static_cast<void>(ognivo::view(result, static_cast<ognivo::Stage>(stage)));
    }

    const SourceFile& source = result.sources.front();
    const ognivo::analysis::Analysis analysis(source, options);
    for (const int line : {1, (source.line_count() + 1) / 2, source.line_count()}) {
        const ognivo::analysis::Cursor cursor{line, static_cast<int>(size % 16)};
        static_cast<void>(analysis.at(cursor));
        static_cast<void>(analysis.visible_at(cursor));
    }
    return 0;
}
