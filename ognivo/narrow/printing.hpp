// PrintNumber, from ports that print one character or one byte in decimal.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/narrow/back_end.hpp"
#include "ognivo/narrow/number.hpp"
#include "ognivo/narrow/survey.hpp"

namespace ognivo::narrow {

/// Code that one place needs is written there. What several need becomes a routine, made for the
/// values that they print.
class Printing {
public:
    /// Adds the routines to the writer's program.
    Printing(Writer& out, const ir::Program& whole, const Survey& survey, BackEnd back_end);

    /// `range` is the one in the instruction's facts.
    void print(const Number& number, Range range, const ir::NumberFormat& format);

private:
    /// The places that print numbers of one size and sign in one format.
    struct Group {
        ir::NumberFormat format{};  // It ends the line only if all of them do.
        iskra::Span span{};         // Of the first.
        Range range{};
        int places = 0;
        std::optional<int> routine{};
    };

    [[nodiscard]] Group* group_for(Range range, ir::NumberFormat format);
    template <typename Body>
    int add_routine(std::string_view name, iskra::Span use, Range range, Body body);
    void call(int routine, const Number& number);

    void write_number(const Number& number, const ir::NumberFormat& format);
    void write_decimal(const Number& number, bool ends_line);

    Writer& out_;
    std::vector<Group> groups_;
    std::optional<int> decimal_routine_;
};

}  // namespace ognivo::narrow
