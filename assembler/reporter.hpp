// How the parts of the assembler report errors, and the trail of macro uses that explains them.
#pragma once

#include <vector>

#include "common/diagnostic.hpp"

namespace iskra::assembler {

/// Thrown to give up on one statement. The assembler reports it and goes on with the next.
struct Mistake {
    Diagnostic diagnostic;
};

[[noreturn]] void fail(Span span, Message message, Message hint = {});

/// One expansion of a macro.
enum class UseId : int { None = -1 };

class Reporter {
public:
    explicit Reporter(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    /// Records that a macro is used at `span`, on a line that `outer` made.
    [[nodiscard]] UseId add_use(Span span, UseId outer);

    /// The line that the user wrote: `span`'s own, or the one that set off the expansion `use`.
    [[nodiscard]] Span outermost(Span span, UseId use) const;

    /// Adds notes on the macro uses that led to it.
    void report(Diagnostic diagnostic, UseId use = UseId::None);
    void error(Span span, Message message, Message hint = {}, UseId use = UseId::None);

    [[nodiscard]] bool has_errors() const { return errors_ > 0; }

    /// Gives up, after an error that would make every later one noise.
    void stop() { stopped_ = true; }
    [[nodiscard]] bool is_stopped() const;

private:
    struct Use {
        Span span;
        UseId outer;
    };

    Diagnostics& diagnostics_;
    std::vector<Use> uses_;
    int errors_ = 0;  // With the repeats that `diagnostics_` drops.
    bool stopped_ = false;
};

}  // namespace iskra::assembler
