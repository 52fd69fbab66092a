#include "ognivo/peephole/peephole.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ognivo::peephole {
namespace {

using iskra::Op;
using target::Line;
using Lines = std::vector<Line>;

// A statement that started with the jump starts at what is left of it. `later` is in reverse order.
void hand_on_start(const Line& jump, Lines& later) {
    const auto next = std::find_if(later.rbegin(), later.rend(),
                                   [](const Line& line) { return line.kind != Line::Kind::Label; });
    if (jump.origin.starts_statement && next != later.rend() &&
        next->origin.span.line == jump.origin.span.line)
        next->origin.starts_statement = true;
}

// Goes backwards, because removing one jump can bring the jump before it next to its own label.
Lines remove_jumps_to_next_line(Lines lines) {
    Lines kept;
    std::set<std::string> labels_ahead;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (is_jump(*line) && labels_ahead.contains(line->operand.symbol)) {
            hand_on_start(*line, kept);
            continue;
        }
        if (line->kind == Line::Kind::Label) {
            labels_ahead.insert(line->label);
        } else {
            labels_ahead.clear();
        }
        kept.push_back(std::move(*line));
    }
    std::ranges::reverse(kept);
    return kept;
}

// A label between the two keeps them apart: the POP can then be reached without the PUSH.
Lines remove_push_pop_pairs(Lines lines) {
    Lines kept;
    for (Line& line : lines) {
        if (line.op == Op::Pop && !kept.empty() && kept.back().op == Op::Push) {
            line.op = Op::Mov;
            line.b = kept.back().a;
            kept.pop_back();
            if (line.a == line.b) continue;
        }
        kept.push_back(std::move(line));
    }
    return kept;
}

}  // namespace

target::Assembly optimise(target::Assembly assembly) {
    assembly.lines = remove_push_pop_pairs(remove_jumps_to_next_line(std::move(assembly.lines)));
    return assembly;
}

}  // namespace ognivo::peephole
