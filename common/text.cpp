#include "common/text.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <vector>

#include <utf8.h>

namespace iskra {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

bool same_letter(char a, char b) {
    return std::tolower(static_cast<unsigned char>(a)) ==
           std::tolower(static_cast<unsigned char>(b));
}

// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector distance(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& best = distance[i][j];
            if (i == 0 || j == 0) {
                best = i + j;
                continue;
            }
            best = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                             distance[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = std::min(best, distance[i - 2][j - 2] + 1);
            }
        }
    }
    return distance[a.size()][b.size()];
}

}  // namespace

bool is_valid_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string to_valid_utf8(std::string_view text) {
    // utfcpp 3 throws on a sequence that the end of the text cuts short, so one more byte follows.
    const std::string padded = std::string(text) + ' ';
    std::string valid;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
    valid.pop_back();
    return valid;
}

std::u32string to_code_points(std::string_view text) {
    return utf8::utf8to32(to_valid_utf8(text));
}

std::string to_utf8(std::u32string_view code_points) {
    return utf8::utf32to8(code_points);
}

std::string to_printable(std::string_view text) {
    std::u32string characters = to_code_points(text);
    std::ranges::replace_if(
        characters, [](char32_t c) { return (c < 0x20 && c != '\t') || (c >= 0x7F && c < 0xA0); },
        kReplacement);
    return to_utf8(characters);
}

char32_t latin_twin(char32_t letter) {
    constexpr std::u32string_view kCyrillic = U"аеорсухкіјѕАВЕКМНОРСТУХІ";
    constexpr std::u32string_view kLatin = U"aeopcyxkijsABEKMHOPCTYXI";
    const std::size_t index = kCyrillic.find(letter);
    return index == std::u32string_view::npos ? letter : kLatin[index];
}

std::string nearest_word(std::string_view word, std::span<const std::string> candidates) {
    constexpr std::size_t kLongestWord = 64;  // Comparing takes time quadratic in the length.
    if (word.size() > kLongestWord) return {};

    std::string nearest;
    std::size_t to_beat = std::min<std::size_t>(word.size() / 3, 3) + 1;
    for (const std::string& candidate : candidates) {
        if (candidate == word || candidate.size() >= word.size() + to_beat) continue;
        if (const std::size_t distance = edit_distance(word, candidate); distance < to_beat) {
            to_beat = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace iskra
