#include "workbench/state/state.hpp"

#include <algorithm>
#include <utility>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {

State::State(Host given_host, const Setup& given_setup)
    : host(std::move(given_host)),
      setup(given_setup),
      builder(host, setup.options),
      marker(host),
      player(host, setup),
      wrap_check(host) {}

SourceLine State::current_line() const {
    if (!has_program() || debugger().status() == Status::Halted) return {};
    const std::optional<Diagnostic> fault = debugger().fault();
    return fault ? fault->span.source_line() : debugger().current_line();
}

int State::index_of(const std::string& file) const {
    const Sources& sources = compilation().sources;
    const auto found = std::ranges::find(sources, file, &SourceFile::name);
    return found == sources.end() ? -1 : static_cast<int>(found - sources.begin());
}

int State::breakpoint_line(const std::string& file, int line) const {
    if (stops.at(file, line) != nullptr || !is_current()) return line;
    const SourceLine asked{index_of(file), line};
    return debugger().line_with_code(asked).value_or(asked).line;
}

std::string State::word(const Message& message) const {
    return shown_text(message.in(language));
}

void State::apply_stops() {
    if (is_current()) player.stop_at(stops, compilation().sources);
}

void State::note_stop(Message why) {
    ++stop_count;
    stop_notice = std::move(why);
}

}  // namespace iskra::workbench
