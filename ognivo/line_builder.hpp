// How every stage writes its lines: piece by piece, each with its kind. A line's spans therefore
// cover its text exactly, and nothing has to parse that text again to colour it.
//
//     LineBuilder line{"    ", ink::keyword("PUSH"), " ", ink::number(7)};
//     text.push_back(line.finish(origin));
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "common/ink.hpp"
#include "common/isa.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo {

/// Text that is all of one kind.
struct Piece {
    Piece(const char* plain) : text(plain) {}
    Piece(std::string written, iskra::Ink kind = iskra::Ink::Plain)
        : text(std::move(written)), ink(kind) {}

    std::string text;
    iskra::Ink ink = iskra::Ink::Plain;
};

namespace ink {

[[nodiscard]] Piece keyword(std::string_view word);
[[nodiscard]] Piece builtin(std::string_view name);
[[nodiscard]] Piece definition(std::string_view name);
[[nodiscard]] Piece number(int value);
[[nodiscard]] Piece text(std::string_view quoted);
[[nodiscard]] Piece comment(std::string_view words);
[[nodiscard]] Piece margin(std::string_view column);

/// "R2".
[[nodiscard]] Piece register_name(int r);

/// A name in assembly: a built-in if it is predefined, as OUT is, and otherwise plain.
[[nodiscard]] Piece symbol(std::string_view name);

}  // namespace ink

class LineBuilder {
public:
    LineBuilder(std::initializer_list<Piece> pieces = {}) { add(pieces); }

    LineBuilder& add(std::initializer_list<Piece> pieces);
    LineBuilder& append(const LineBuilder& more);

    /// Writes what `iskra::format_instruction` does. Only some forms have an `operand`.
    LineBuilder& add_instruction(const iskra::Instruction& instruction, const LineBuilder& operand);

    /// Adds spaces until the line is `width` characters wide.
    LineBuilder& pad_to(std::size_t width, iskra::Ink ink = iskra::Ink::Plain);

    /// In characters.
    [[nodiscard]] std::size_t width() const;
    [[nodiscard]] bool empty() const { return line_.text.empty(); }

    /// Hands the line over, which leaves the builder empty.
    [[nodiscard]] StageLine finish(iskra::SourceLine origin = {});

private:
    void write(std::string_view text, iskra::Ink ink = iskra::Ink::Plain);

    StageLine line_;
};

}  // namespace ognivo
