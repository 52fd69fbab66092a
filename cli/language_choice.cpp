#include "cli/language_choice.hpp"

#include <string>
#include <string_view>

#include "cli/terminal.hpp"
#include "host/os.hpp"

namespace iskra::cli {

LanguageChoice find_language_choice(int argc, char** argv) {
    const std::string lang = os::variable("LANG");
    LanguageChoice choice{choose_language({.language = os::variable("LANGUAGE"),
                                           .lc_all = os::variable("LC_ALL"),
                                           .lc_messages = os::variable("LC_MESSAGES"),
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
