// The code that shows values as Python's `print` does.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ognivo/check/format_spec.hpp"
#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// Holds back the latest number and the texts after it, so that neighbouring texts become one, and
/// a number with the end of its line becomes one write to OUT.
class Output {
public:
    /// Its instructions come from `span`.
    Output(Lowering& to, iskra::Span span) : to_(to), code_(to.code), span_(span) {}

    void write(const std::string& text);
    void write(const std::string& text, const check::FormatSpec& spec);

    /// These two require a `flush` before the value was worked out. A text is shown in quotes if
    /// it `is_quoted`, as it is inside a table.
    void write(const Value& value, bool is_quoted = false);
    void write(const Value& value, const check::FormatSpec& spec);

    /// Calls `jump_if_false(label)` for the test, and then makes both branches.
    void choose(const std::function<void(int label)>& jump_if_false,
                const std::function<void()>& if_true, const std::function<void()>& if_false);

    /// Emits what is held back. It must come before any other code.
    void flush();

private:
    /// It is on the stack.
    struct Number {
        NumberType type;
        ir::NumberFormat format;
    };

    void write_number(Slot number, ir::NumberFormat format);
    void write_characters(const Value& text);
    void write_fill(Slot times, char fill);
    void write_table(const Value& table);

    Lowering& to_;
    Builder& code_;
    iskra::Span span_;
    std::optional<Number> number_;
    std::string text_;
};

}  // namespace ognivo::lower
