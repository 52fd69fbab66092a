// A macro: lines of tokens with gaps for arguments.
#pragma once

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "assembler/statement.hpp"

namespace iskra::assembler {

using Arguments = std::vector<std::vector<Token>>;

class Macro {
public:
    /// From its `.macro` line; the body is empty so far.
    explicit Macro(const Statement& header);

    void add_line(Line line);

    [[nodiscard]] const Token& name() const { return name_; }
    [[nodiscard]] std::size_t line_count() const { return body_.size(); }

    /// The arguments of a use. One that is an expression gets brackets around it, so that `x * 2`
    /// is 6 when `x` is `1 + 2`.
    [[nodiscard]] Arguments arguments_of(const Statement& use) const;

    /// Roughly the length as text of all the lines that a use makes, found without making them.
    [[nodiscard]] std::size_t expanded_length(const Arguments& arguments) const;

    /// A line of the body with the arguments put in, and its own local names tied to `locals`.
    [[nodiscard]] Line expand_line(std::size_t index, const Arguments& arguments,
                                   ScopeId locals) const;

private:
    Token name_;
    std::map<std::string_view, int> parameters_;  // With their positions.
    std::vector<Line> body_;
};

}  // namespace iskra::assembler
