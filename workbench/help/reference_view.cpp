// The reference, worded and searched.
#include <algorithm>
#include <map>
#include <utility>

#include "workbench/help/reference.hpp"
#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/views/help.hpp"

namespace iskra::workbench {
namespace {

/// How well an entry answers a word of the query; the best first.
enum class Match : std::uint8_t { Name, StartOfName, Heading, Text, None };

// Few people type the dots of «ё», and nobody should need the marks of `.byte` and `__mul`.
std::string plain_form(std::string_view text) {
    std::string plain = lower_case(text);
    for (std::size_t at = 0; (at = plain.find("ё", at)) != std::string::npos;)
        plain.replace(at, std::string_view("ё").size(), "е");
    return plain.erase(0, plain.find_first_not_of("._"));
}

std::vector<std::string> words_of(std::string_view query) {
    std::vector<std::string> words;
    while (!(query = trimmed(query)).empty()) {
        const std::string_view word = query.substr(0, query.find_first_of(" \t"));
        words.push_back(plain_form(word));
        query.remove_prefix(word.size());
    }
    return words;
}

Match match_of(const std::string& word, const help::Entry& entry, const ReferenceEntry& worded) {
    Match best = Match::None;
    for (const std::string& name : entry.words) {
        if (plain_form(name) == word) return Match::Name;
        if (plain_form(name).starts_with(word)) best = Match::StartOfName;
    }
    const auto has_it = [&](const std::string& text) {
        return plain_form(text).find(word) != std::string::npos;
    };
    if (best != Match::None) return best;
    if (has_it(worded.heading)) return Match::Heading;
    const bool is_in_text = has_it(worded.meaning) || has_it(worded.section) ||
                            std::ranges::any_of(worded.facts, has_it);
    return is_in_text ? Match::Text : Match::None;
}

// That of the best word, if the entry has them all.
Match match_of(const std::vector<std::string>& words, const help::Entry& entry,
               const ReferenceEntry& worded) {
    Match best = Match::Text;
    for (const std::string& word : words) {
        const Match match = match_of(word, entry, worded);
        if (match == Match::None) return match;
        best = std::min(best, match);
    }
    return best;
}

ReferenceEntry worded_entry(const help::Entry& entry, const State& state) {
    ReferenceEntry worded{.kind = entry.kind,
                          .section = state.word(help::section_of(entry.kind)),
                          .heading = entry.heading,
                          .meaning = state.word(entry.description),
                          .code = entry.code};
    for (const Message& fact : entry.facts) worded.facts.push_back(state.word(fact));
    return worded;
}

}  // namespace

std::vector<ReferenceEntry> reference_view(const Session& session, std::string_view query) {
    const State& state = session.state();
    const bool is_ognivo = state.builder.is_ognivo();
    const std::vector<std::string> words = words_of(query);

    std::multimap<std::pair<Match, bool>, ReferenceEntry> ranked;
    for (const help::Entry& entry : help::reference()) {
        ReferenceEntry worded = worded_entry(entry, state);
        const Match match = match_of(words, entry, worded);
        const bool is_of_ognivo = entry.kind == WordKind::Builtin || entry.kind == WordKind::Type;
        if (match != Match::None)
            ranked.emplace(std::pair(match, is_of_ognivo != is_ognivo), std::move(worded));
    }
    std::vector<ReferenceEntry> entries;
    entries.reserve(ranked.size());
    for (auto& [rank, entry] : ranked) entries.push_back(std::move(entry));
    return entries;
}

}  // namespace iskra::workbench
