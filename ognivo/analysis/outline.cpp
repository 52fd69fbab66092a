#include "ognivo/analysis/outline.hpp"

#include <algorithm>

namespace ognivo::analysis {

Outline::Outline(const front::Scanned& text, const front::Module& module, const check::Facts& facts)
    : zones_(text.zones) {
    for (const check::Viewpoint& viewpoint : check::viewpoints_of(module, facts)) {
        const iskra::Span span = module.body[viewpoint.statement].span;
        const bool starts_line = parts_.empty() || parts_.back().start.line < span.line;
        parts_.push_back({{span.line, starts_line ? 0 : span.offset}, span.line, viewpoint});
    }
    for (const front::Token& token : text.tokens) {
        if (token.kind != front::Token::Kind::Newline) continue;
        const int count = parts_up_to(front::start_of(token.span));
        if (count > 0) parts_[count - 1].last_line = token.span.line;
    }
}

bool Outline::is_code(front::Cursor cursor) const {
    const auto next = std::ranges::upper_bound(zones_, cursor, {}, &front::Zone::start);
    return next == zones_.begin() || (next - 1)->is_code;
}

check::Viewpoint Outline::viewpoint_at(front::Cursor cursor) const {
    const int count = parts_up_to(cursor);
    if (count > 0) {
        const Part& part = parts_[count - 1];
        const bool extends_function =
            part.viewpoint.function != check::kTopLevel && cursor.offset > 0;
        if (cursor.line <= part.last_line || extends_function) return part.viewpoint;
    }
    return {.statement = count, .is_before_binding = true};
}

int Outline::parts_up_to(front::Cursor cursor) const {
    return static_cast<int>(std::ranges::upper_bound(parts_, cursor, {}, &Part::start) -
                            parts_.begin());
}

}  // namespace ognivo::analysis
