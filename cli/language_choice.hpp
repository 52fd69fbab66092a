// Which language a command speaks.
#pragma once

#include <optional>

#include "common/messages/language.hpp"

namespace iskra::cli {

struct LanguageChoice {
    Language of_environment = Language::English;
    std::optional<Language> of_option{};  // If --lang was given.

    [[nodiscard]] Language chosen() const { return of_option.value_or(of_environment); }
};

/// Looks for `--lang=ru` or `--lang ru` before the options are parsed, so that it counts wherever
/// it stands before `--`, and however mistaken its neighbours are. The last valid one wins.
[[nodiscard]] LanguageChoice find_language_choice(int argc, char** argv);

}  // namespace iskra::cli
