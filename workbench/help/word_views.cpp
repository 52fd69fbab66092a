// The views of one word: its meaning and value, its definition, and its topic.
#include <algorithm>

#include "workbench/help/index.hpp"
#include "workbench/numbers.hpp"
#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/views/help.hpp"
#include "workbench/views/values.hpp"

namespace iskra::workbench {
namespace {

using help::Meaning;
using help::Mention;

const help::Index& index_of(const Session& session) {
    return session.state().indexes.exact(session.state().builder);
}

std::optional<Mention> mention_at(const help::Index& index, const TextPlace& place) {
    const std::optional<int> file = index.number_of(place.file);
    return file ? index.at({*file, place.line}, place.offset) : std::nullopt;
}

std::string topic_of(const Meaning& meaning) {
    return meaning.is_in_reference ? meaning.heading : "";
}

// What the assembler made of a label or a constant, unless the text has changed since.
Message assembled_value(const State& state, const Meaning& meaning) {
    if (!state.is_current()) return {};
    const std::vector<Symbol>& symbols = state.debugger().program().debug.symbols;
    const auto found = std::ranges::find(symbols, meaning.debug_name, &Symbol::name);
    if (found == symbols.end()) return {};
    if (found->is_label) return say("Address: 0x{address:02X}.", found->value);
    const bool is_byte = fits(found->value, NumberType::Byte);
    return verbatim(meaning.word + " = " +
                    (is_byte ? in_all_bases(found->value) : std::to_string(found->value)));
}

std::string value_of(const Session& session, const Meaning& meaning) {
    const State& state = session.state();
    if (meaning.kind == WordKind::Register && state.has_program()) {
        return subject_view(session, {Subject::Kind::Register, meaning.word.back() - '0'}).summary;
    }
    if (meaning.debug_name.empty()) return {};
    std::string value = variable_summary(session, meaning.debug_name, meaning.function);
    if (!meaning.is_symbol) return value;
    return state.word(lines_of({verbatim(value), assembled_value(state, meaning)}));
}

}  // namespace

HoverView hover_view(const Session& session, const TextPlace& place) {
    const std::optional<Mention> mention = mention_at(index_of(session), place);
    if (!mention) return {};
    const Meaning& meaning = mention->meaning;
    return {.offset = mention->span.offset,
            .length = mention->span.length,
            .heading = shown_text(meaning.heading),
            .value = value_of(session, meaning),
            .meaning = session.state().word(meaning.description),
            .topic = topic_of(meaning)};
}

DefinitionView definition_view(const Session& session, const TextPlace& place) {
    const help::Index& index = index_of(session);
    const Meaning meaning = mention_at(index, place).value_or(Mention{}).meaning;
    const Span& span = meaning.definition;
    DefinitionView view{.length = span.length, .topic = topic_of(meaning)};
    if (span.line > 0) {
        view.place = {index.file(span.file).name(), span.line, span.offset};
    } else if (view.topic.empty()) {
        view.refusal = session.state().word(say("there is no defined name at the cursor"));
    }
    return view;
}

std::string topic_view(const Session& session, const TextPlace& place) {
    constexpr int kFarthestLook = 120;  // In bytes.
    const help::Index& index = index_of(session);
    const std::optional<int> file = index.number_of(place.file);
    if (!file) return {};
    const int start = std::clamp(place.offset, 0, length_of(index.file(*file).line(place.line)));
    for (int offset = start; offset >= std::max(0, start - kFarthestLook); --offset) {
        const std::optional<Mention> mention = index.at({*file, place.line}, offset);
        if (mention && mention->meaning.is_in_reference) return mention->meaning.heading;
        if (mention) offset = mention->span.offset;
    }
    return {};
}

SyntaxView syntax_view(const std::string& file) {
    return {syntax_of(file), {comment_sign(syntax_of(file))}};
}

}  // namespace iskra::workbench
