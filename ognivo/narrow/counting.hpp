// Counting loops, with a counter no wider than the values that the body sees.
#pragma once

#include <cstdint>

#include "ognivo/narrow/number.hpp"
#include "ognivo/narrow/survey.hpp"

namespace ognivo::narrow {

class CountingLoop {
public:
    /// `facts` are those of the loop's CountTest.
    CountingLoop(const ir::Count& count, const Facts& facts);

    /// How many bytes the counter's variable needs, apart from what its start does.
    [[nodiscard]] int counter_size() const { return size_; }

    /// The bytes of the counter, of the stop and of the step. A constant has none.
    struct Variables {
        Cells counter{};
        Cells stop{};
        Cells step{};
    };

    /// Writes the CountTest.
    void open(Writer& out, const Variables& variables, Target end);
    /// Writes the CountOn and the jump to `top` after it. May run on into the loop's end.
    void close(Writer& out, Target top);

private:
    enum class Form : std::uint8_t {
        Plain,       // while counter < stop, in bytes, even if the outcome is known: `range(n)`.
        Ordered,     // Likewise, in as many bytes as the stop and the last step need.
        UntilEqual,  // while counter != stop: `range(1, n + 1)`, whose stop may wrap to 0.
        Guarded,     // if start < stop, then repeat until counter == stop: `range(a, b + 1)`.
        UntilWrap,   // As Ordered, but a step that wraps ends the loop too: `range(0, n, 3)`.
    };

    void guard(Writer& out, const Number& start);
    void leave_unless_before_stop(Writer& out, const Number& counter) const;
    [[nodiscard]] Number low_bytes(Writer& out, const Number& number) const;

    Range start_;
    Number stop_;
    Number step_;
    Range seen_;     // By the body.
    Range stepped_;  // The counter after a step.
    Form form_ = Form::Ordered;
    int size_ = 1;

    Cells counter_;
    Target end_;
    std::optional<Target> again_;  // Where later rounds start, if not at the top.
};

}  // namespace ognivo::narrow
