#include "common/messages/catalogue.hpp"

#include <map>
#include <utility>

namespace iskra {
namespace {

constexpr Translation kRussian[] = {
#include "russian.inc"
};

// 1 байт, 2 байта, 5 байт; 11 байт, 21 байт, 22 байта.
std::size_t russian_form(std::uint64_t count) {
    const std::uint64_t last_digit = count % 10;
    if (count % 100 / 10 == 1 || last_digit == 0 || last_digit >= 5) return 2;
    return last_digit == 1 ? 0 : 1;
}

const Translation* find_russian(const Phrase& phrase) {
    using Key = std::pair<std::string_view, std::string_view>;
    static const std::map<Key, const Translation*> kIndex = [] {
        std::map<Key, const Translation*> index;
        for (const Translation& entry : kRussian) {
            index.emplace(Key(entry.phrase.context, entry.phrase.english), &entry);
        }
        return index;
    }();
    const auto found = kIndex.find({phrase.context, phrase.english});
    return found == kIndex.end() ? nullptr : found->second;
}

}  // namespace

std::span<const Translation> russian_catalogue() {
    return kRussian;
}

std::string_view pattern_of(const Phrase& phrase, std::uint64_t count, Language language) {
    const bool has_plural = !phrase.plural.empty();
    if (const Translation* entry = language == Language::Russian ? find_russian(phrase) : nullptr) {
        const std::string_view form = entry->forms[has_plural ? russian_form(count) : 0];
        if (!form.empty()) return form;
    }
    return has_plural && count != 1 ? phrase.plural : phrase.english;
}

}  // namespace iskra
