// What is offered for the word that is being typed.
#include <algorithm>
#include <set>

#include "workbench/help/index.hpp"
#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/views/help.hpp"

namespace iskra::workbench {
namespace {

bool is_worth_offering(std::string_view typed, std::string_view after) {
    return column_at(typed, length_of(typed)) >= 2 && end_of_word(after, 0) == 0;
}

bool takes_any_case(WordKind kind) {
    return kind == WordKind::Instruction || kind == WordKind::Directive ||
           kind == WordKind::Register;
}

// Who types `ld` writes `ldi`, and who types `.BY` writes `.BYTE`.
std::string in_case_of(std::string_view typed, std::string word) {
    const std::size_t letter = typed.find_first_not_of('.');
    if (letter == std::string_view::npos) return word;
    if (typed[letter] >= 'a') return lower_case(word);
    for (char& byte : word) {
        if (byte >= 'a' && byte <= 'z') byte = static_cast<char>(byte - 'a' + 'A');
    }
    return word;
}

// In the index of an earlier text, the start of the line that is as far from the end. Typing has
// moved what follows it, and seldom changes which scope it is in.
Span place_in_earlier(const SourceFile& earlier, const SourceFile& now, Span span) {
    const int indentation = indent_of(now.line(span.line));
    span.line = std::max(1, span.line + earlier.line_count() - now.line_count());
    return {span.file, span.line, std::min(indentation, 1), 0};
}

// In any letter case.
bool starts_as(std::string_view word, std::string_view typed) {
    if (word.size() < typed.size()) return false;
    for (int at = 0; at < length_of(typed); at += character_at(typed, at).bytes) {
        if (lower_case(character_at(word, at).code) != lower_case(character_at(typed, at).code))
            return false;
    }
    return true;
}

std::vector<help::Meaning> meanings_for(const help::Index& index, const help::Gap& gap,
                                        std::string_view typed) {
    int room = kMostOffers;
    return index.offers(gap, [&](std::string_view word) {
        return starts_as(word, typed) && (word.size() == typed.size() || room-- > 0);
    });
}

}  // namespace

CompletionView completion_view(const Session& session, const TextPlace& place, bool is_asked) {
    const State& state = session.state();
    const Sources& sources = state.builder.sources();
    const auto source = std::ranges::find(sources, place.file, &SourceFile::name);
    if (source == sources.end() || place.line < 1 || place.line > source->line_count() + 1)
        return {};
    const std::string_view line = source->line(place.line);
    if (place.offset < 0 || place.offset > length_of(line)) return {};

    const Syntax syntax = syntax_of(place.file);
    const int start = start_of_name(line, place.offset, syntax);
    const std::string_view typed = line.substr(start, place.offset - start);
    if (!typed.empty() && typed.front() >= '0' && typed.front() <= '9') return {};
    if (!is_asked && !is_worth_offering(typed, line.substr(place.offset))) return {};

    const help::Index* index =
        is_asked ? &state.indexes.exact(state.builder) : state.indexes.recent(state.builder);
    const std::optional<int> file = index != nullptr ? index->number_of(place.file) : std::nullopt;
    if (!file) return {};
    const Span word{*file, place.line, start, length_of(typed)};
    help::Gap gap{word, line.substr(0, start), is_asked};
    if (index->file(*file).text() != source->text()) {
        if (!ends_in_code(line.substr(0, place.offset), syntax)) return {};
        gap.span = place_in_earlier(index->file(*file), *source, word);
    }

    CompletionView view{.typed = std::string(typed)};
    std::set<std::string> offered;
    for (const help::Meaning& meaning : meanings_for(*index, gap, typed)) {
        const bool is_any_case = takes_any_case(meaning.kind);
        const bool is_finished =
            is_any_case ? meaning.word.size() == typed.size() : meaning.word == typed;
        // Tab after a whole word is meant as a Tab: `LD` is not the start of `LDI`.
        if (is_finished && !is_asked) return {};
        std::string text = is_any_case ? in_case_of(typed, meaning.word) : meaning.word;
        if (meaning.definition == word || !offered.insert(text).second) continue;
        view.offers.push_back({std::move(text), meaning.kind, shown_text(meaning.heading),
                               state.word(meaning.description)});
    }
    std::ranges::stable_sort(view.offers, {}, [&](const Offer& offer) {
        return offer.text == typed ? 0 : offer.text.starts_with(typed) ? 1 : 2;
    });
    if (length_of(view.offers) > kMostOffers) view.offers.resize(kMostOffers);
    return view;
}

}  // namespace iskra::workbench
