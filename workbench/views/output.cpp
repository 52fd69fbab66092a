#include "workbench/views/output.hpp"

#include <algorithm>
#include <span>

#include "common/text.hpp"
#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {

OutputView output_view(const Session& session, int columns) {
    const State& state = session.state();
    std::string_view output = state.debugger().output();
    const std::size_t count = state.debugger().devices().input_read;
    const std::span<const Byte> input =
        std::span(state.debugger().input()).first(count).last(std::min(count, kShownInputNumbers));
    OutputView view{
        .size = output.size(), .input = {input.begin(), input.end()}, .input_count = count};

    if (output.size() > kShownOutputBytes) {
        output.remove_prefix(output.size() - kShownOutputBytes);
        view.rows.push_back(state.word(say("(cut short)")));
    }
    std::u32string row;
    for (const char32_t character : to_code_points(output)) {
        if (character == '\n' || length_of(row) >= std::max(columns, 1)) {
            view.rows.push_back(to_utf8(row));
            row.clear();
        }
        if (character != '\n') row += character;
    }
    if (!row.empty()) view.rows.push_back(to_utf8(row));
    return view;
}

}  // namespace iskra::workbench
