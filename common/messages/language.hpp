// The languages that messages are worded in, and how a user's environment chooses one.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace iskra {

enum class Language : std::uint8_t { English, Russian };

/// "en" or "ru".
[[nodiscard]] std::string_view code_of(Language language);

/// Takes a code, a locale's name such as `ru_RU.UTF-8`, or a browser's `ru-RU`.
[[nodiscard]] std::optional<Language> language_named(std::string_view name);

/// The values of the environment variables of these names; empty where one is not set.
struct LocaleVariables {
    std::string_view language{};  // A list of preferences, such as "uk:ru:en".
    std::string_view lc_all{};
    std::string_view lc_messages{};
    std::string_view lang{};
};

/// The first of LANGUAGE's preferences that we speak, or else the language of the first other
/// variable that is set. `LC_ALL=C`, by which scripts ask for English, overrules LANGUAGE. No
/// locale has to be installed.
[[nodiscard]] Language choose_language(const LocaleVariables& variables);

}  // namespace iskra
