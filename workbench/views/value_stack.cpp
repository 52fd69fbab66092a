#include "workbench/views/value_stack.hpp"

#include <algorithm>

#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {

ValueStackView value_stack_view(const Session& session) {
    const State& state = session.state();
    if (state.player.interpreter() == nullptr) return {};
    const std::vector<int>& stack = state.player.interpreter()->interpreter().stack();
    ValueStackView view{.count = length_of(stack)};
    for (int i = 1; i <= std::min(view.count, kShownStackValues); ++i) {
        const int value = stack[view.count - i];
        const NumberType type =
            fits(value, NumberType::Byte) ? NumberType::Byte : NumberType::Exact;
        view.values.push_back(format_number(value, state.base, type));
    }
    if (const int row = state.ir_row(); row >= 0) {
        view.next =
            shown_text(trimmed(state.builder.latest().text_of(ognivo::Stage::Ir)[row].text));
    }
    return view;
}

}  // namespace iskra::workbench
