// Which part of a program each place in its text belongs to.
#pragma once

#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/check/scopes.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::analysis {

class Outline {
public:
    Outline() = default;
    Outline(const front::Scanned& text, const front::Module& module, const check::Facts& facts);

    /// False in a comment and in quoted text, apart from the braces of an f-string.
    [[nodiscard]] bool is_code(front::Cursor cursor) const;

    /// After a function's last line, a cursor is still inside it as long as it is indented.
    [[nodiscard]] check::Viewpoint viewpoint_at(front::Cursor cursor) const;

private:
    /// A top-level statement with its blocks.
    struct Part {
        front::Cursor start;
        int last_line;
        check::Viewpoint viewpoint;
    };

    /// How many parts start at or before the cursor.
    [[nodiscard]] int parts_up_to(front::Cursor cursor) const;

    std::vector<front::Zone> zones_;
    std::vector<Part> parts_;
};

}  // namespace ognivo::analysis
