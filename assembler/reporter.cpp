#include "assembler/reporter.hpp"

#include <utility>

#include "assembler/assembler.hpp"

namespace iskra::assembler {

void fail(Span span, Message message, Message hint) {
    throw Mistake{{Severity::Error, span, std::move(message), std::move(hint)}};
}

UseId Reporter::add_use(Span span, UseId outer) {
    uses_.push_back({span, outer});
    return static_cast<UseId>(uses_.size() - 1);
}

Span Reporter::outermost(Span span, UseId use) const {
    while (use != UseId::None) {
        const Use& entry = uses_[static_cast<std::size_t>(use)];
        span = entry.span;
        use = entry.outer;
    }
    return span;
}

void Reporter::report(Diagnostic diagnostic, UseId use) {
    constexpr std::size_t kMostNotes = 3;  // Past them, only the outermost use gets one.
    SourceLine shown = diagnostic.span.source_line();
    while (use != UseId::None) {
        const Use& entry = uses_[static_cast<std::size_t>(use)];
        use = entry.outer;
        if (entry.span.source_line() == shown) continue;
        if (diagnostic.notes.size() >= kMostNotes && use != UseId::None) continue;
        diagnostic.notes.push_back({entry.span, say("in the macro that is used here")});
        shown = entry.span.source_line();
    }

    // The compiled unit is not among the sources, so nothing may point into it.
    if (diagnostic.span.file == kCompiledFile) {
        diagnostic.message = say("internal error on line {line} of the compiled code: {reason}",
                                 diagnostic.span.line, diagnostic.message);
        diagnostic.span = {};
    }
    std::erase_if(diagnostic.notes,
                  [](const Note& note) { return note.span.file == kCompiledFile; });

    if (diagnostic.severity == Severity::Error) ++errors_;
    diagnostics_.add(std::move(diagnostic));
}

void Reporter::error(Span span, Message message, Message hint, UseId use) {
    report({Severity::Error, span, std::move(message), std::move(hint)}, use);
}

bool Reporter::is_stopped() const {
    constexpr int kMostErrorsWithRepeats = 250;  // A faulty macro repeats its error at every use.
    return stopped_ || diagnostics_.is_full() || errors_ >= kMostErrorsWithRepeats;
}

}  // namespace iskra::assembler
