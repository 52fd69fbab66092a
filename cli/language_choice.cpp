#include "cli/language_choice.hpp"

#include <cstdlib>
#include <string_view>

#include "cli/terminal.hpp"

namespace iskra::cli {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

LanguageChoice find_language_choice(int argc, char** argv) {
    const std::string_view lang = variable("LANG");
    LanguageChoice choice{choose_language({.language = variable("LANGUAGE"),
                                           .lc_all = variable("LC_ALL"),
                                           .lc_messages = variable("LC_MESSAGES"),
                                           .lang = lang.empty() ? language_of_system() : lang})};
    for (int i = 1; i < argc; ++i) {
        const std::string_view word = argv[i];
        if (word == "--") break;
        std::string_view code;
        if (word == "--lang" && i + 1 < argc) code = argv[i + 1];
        if (word.starts_with("--lang=")) code = word.substr(word.find('=') + 1);
        const std::optional<Language> language = language_named(code);
        if (language && code == code_of(*language)) choice.of_option = language;
    }
    return choice;
}

}  // namespace iskra::cli
