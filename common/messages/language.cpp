#include "common/messages/language.hpp"

#include <algorithm>

namespace iskra {

std::string_view code_of(Language language) {
    return language == Language::Russian ? "ru" : "en";
}

std::optional<Language> language_named(std::string_view name) {
    const std::string_view code = name.substr(0, name.find_first_of("_-.@"));
    for (const Language language : {Language::English, Language::Russian}) {
        if (code == code_of(language)) return language;
    }
    return std::nullopt;
}

Language choose_language(const LocaleVariables& variables) {
    if (variables.lc_all == "C" || variables.lc_all == "POSIX") return Language::English;
    for (std::string_view rest = variables.language; !rest.empty();) {
        const std::string_view preference = rest.substr(0, rest.find(':'));
        if (const std::optional<Language> language = language_named(preference)) return *language;
        rest.remove_prefix(std::min(preference.size() + 1, rest.size()));
    }
    for (const std::string_view locale :
         {variables.lc_all, variables.lc_messages, variables.lang}) {
        if (!locale.empty()) return language_named(locale).value_or(Language::English);
    }
    return Language::English;
}

}  // namespace iskra
