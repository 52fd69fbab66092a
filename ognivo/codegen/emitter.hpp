// Writes assembly a line at a time, and stamps each line with what it was made from.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ognivo/target/assembly.hpp"

namespace ognivo::codegen {

using iskra::Byte;
using target::Assembly;
using target::Line;
using target::Operand;
using target::Origin;

inline constexpr Byte kR0 = 0;
inline constexpr Byte kR1 = 1;
inline constexpr Byte kR2 = 2;
inline constexpr Byte kR3 = 3;

class Emitter {
public:
    void enter_function(const std::string& name, bool is_routine = false) {
        origin_.function = name;
        origin_.in_library = is_routine;
    }

    /// The lines from here on come from `span`.
    void move_to(iskra::Span span) { origin_.span = span; }

    /// The next instruction is the first of this statement, and so lies on its first line.
    void start_statement(iskra::Span statement) { starting_ = statement; }

    Line& emit(iskra::Op op, Byte a = 0, Byte b = 0) {
        Line& line = add({.op = op, .a = a, .b = b});
        if (const std::optional<iskra::Span> statement = std::exchange(starting_, std::nullopt)) {
            line.origin.starts_statement = true;
            // A trap is reported on the line of what failed.
            if (statement->line != origin_.span.line && op != iskra::Op::Trap)
                line.origin.span = *statement;
        }
        return line;
    }

    /// An instruction with a second byte.
    Line& emit(iskra::Op op, Byte a, Operand operand) {
        Line& line = emit(op, a);
        line.operand = std::move(operand);
        return line;
    }

    /// A jump or a CALL.
    void jump(iskra::Op op, const std::string& target) { emit(op, 0, Operand{target}); }

    void label(const std::string& name) { add({.kind = Line::Kind::Label, .label = name}); }

    Line& data(const std::string& name, std::vector<Byte> bytes) {
        return add({.kind = Line::Kind::Data, .label = name, .data = std::move(bytes)});
    }

    [[nodiscard]] Assembly finish() { return {.lines = std::move(lines_)}; }

private:
    Line& add(Line line) {
        line.origin = origin_;
        return lines_.emplace_back(std::move(line));
    }

    std::vector<Line> lines_;
    Origin origin_;
    std::optional<iskra::Span> starting_;
};

}  // namespace ognivo::codegen
