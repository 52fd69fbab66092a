#include "workbench/state/state.hpp"

#include <algorithm>
#include <utility>

#include "emulator/debug/value_text.hpp"
#include "ognivo/ir/printer.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {

State::State(Host given_host, const Setup& given_setup)
    : host(std::move(given_host)),
      setup(given_setup),
      builder(host, setup),
      marker(host),
      player(host, setup),
      wrap_check(host) {}

SourceLine State::current_line() const {
    if (!has_program() || debugger().status() == Status::Halted) return {};
    const std::optional<Diagnostic> fault = debugger().fault();
    return fault ? fault->span.source_line() : debugger().current_line();
}

int State::ir_row() const {
    if (!has_program() || !is_interpreted()) return -1;
    const ognivo::ir::Interpreter& interpreter = player.interpreter()->interpreter();
    if (interpreter.instruction() == nullptr) return -1;
    return printed_row(interpreter.program(), interpreter.function(), interpreter.position());
}

Measure State::shown_measure() const {
    const bool needs_bytes = compilation().is_too_big && !compilation().line_bytes.empty();
    return needs_bytes && !is_measure_chosen ? Measure::Bytes : measure;
}

Message State::result() const {
    const std::optional<Returned> returned = debugger().returned();
    const std::optional<std::string> value = returned ? text_of(returned->result) : std::nullopt;
    if (!value) return {};
    const std::string function(returned->function);
    return say("{function} returned {value}", function, *value);
}

std::optional<std::string> State::text_of(const Value& value) const {
    return to_text(value,
                   [&](int number, NumberType type) { return format_number(number, base, type); });
}

int State::index_of(const std::string& file) const {
    const Sources& sources = compilation().sources;
    const auto found = std::ranges::find(sources, file, &SourceFile::name);
    return found == sources.end() ? -1 : static_cast<int>(found - sources.begin());
}

std::string State::word(const Message& message) const {
    return shown_text(message.in(language));
}

void State::apply_stops() {
    if (is_current()) player.stop_at(stops, compilation().sources);
}

void State::compare_levels() {
    if (compares_levels) builder.compare_levels(player.sample_run());
}

void State::note_stop(Message why) {
    ++stop_count;
    stop_notice = why.empty() ? result() : std::move(why);
}

}  // namespace iskra::workbench
