// For finding English that has been left in a Russian text.
#pragma once

#include <cctype>
#include <set>
#include <string>
#include <vector>

namespace iskra::test {

/// The words of two or more Latin letters, apart from the `allowed` ones, options such as
/// `--max-cycles`, extensions such as `.py`, and whatever stands in single quotes.
inline std::vector<std::string> latin_words(const std::string& text,
                                            const std::set<std::string>& allowed = {}) {
    std::vector<std::string> words;
    std::string word;
    bool is_quoted = false;
    for (const char c : text + '\n') {
        const bool is_letter = std::isalpha(static_cast<unsigned char>(c)) != 0;
        if (is_letter || c == '-' || (c == '.' && word.empty())) {
            word += c;
            continue;
        }
        const bool is_code = is_quoted || word.starts_with('-') || word.starts_with('.');
        if (word.size() > 1 && !is_code && !allowed.contains(word)) words.push_back(word);
        word = c == '.' ? "." : "";
        is_quoted = c == '\'' ? !is_quoted : is_quoted && c != '\n';
    }
    return words;
}

}  // namespace iskra::test
