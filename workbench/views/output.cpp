#include "workbench/views/output.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "common/text.hpp"
#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

// Lays what is printed and read out in rows.
class Terminal {
public:
    explicit Terminal(int columns) : columns_(std::max(columns, 1)) {}

    void print(std::string_view text) {
        for (const char32_t character : to_code_points(text)) {
            if (character == '\n' || length_of(row_) >= columns_) end_row();
            if (character != '\n') row_ += character;
        }
    }

    void echo(Byte number) {
        std::string digits = std::to_string(number);
        if (!row_.empty() && length_of(row_) + length_of(digits) > columns_) end_row();
        end_row(std::move(digits));
    }

    [[nodiscard]] std::vector<OutputRow> finish() {
        if (!row_.empty()) end_row();
        return std::move(rows_);
    }

private:
    void end_row(std::string read = {}) {
        rows_.push_back({to_utf8(row_), std::move(read)});
        row_.clear();
    }

    int columns_;
    std::u32string row_;
    std::vector<OutputRow> rows_;
};

}  // namespace

OutputView output_view(const Session& session, int columns) {
    const State& state = session.state();
    const std::string_view output = state.debugger().output();
    const std::span<const std::size_t> marks = state.debugger().input_marks();

    // What is shown starts at one moment of the run, which keeps within both limits.
    std::size_t byte = output.size() - std::min(output.size(), kShownOutputBytes);
    std::size_t number = marks.size() - std::min(marks.size(), kShownInputNumbers);
    if (number > 0) byte = std::max(byte, marks[number - 1]);
    while (number < marks.size() && marks[number] < byte) ++number;
    const bool is_cut = byte > 0 || number > 0;

    Terminal terminal(columns);
    for (; number < marks.size(); ++number) {
        terminal.print(output.substr(byte, marks[number] - byte));
        terminal.echo(state.debugger().input()[number]);
        byte = marks[number];
    }
    terminal.print(output.substr(byte));

    OutputView view{.rows = terminal.finish(), .size = output.size(), .input_count = marks.size()};
    if (is_cut) view.rows.insert(view.rows.begin(), {state.word(say("(cut short)"))});
    return view;
}

std::vector<Byte> input_view(const Session& session) {
    return session.state().debugger().input();
}

}  // namespace iskra::workbench
