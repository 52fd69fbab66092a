// A message's text with its named arguments in braces: "'{name}' is at {address:02X}". The syntax
// is fmt's, so a brace itself is doubled.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <string_view>

namespace iskra {

/// The names of a text's arguments, each once, in the order of their first mention.
class ArgumentNames {
public:
    constexpr explicit ArgumentNames(std::string_view text) {
        for (std::size_t at = 0; at + 1 < text.size(); ++at) {
            if (text[at] != '{' || text[++at] == '{') continue;
            const std::string_view name = text.substr(at, text.find_first_of(":}", at) - at);
            assert(!name.empty() && name[0] >= 'a' && "an argument needs a name");
            if (index_of(name) == size_) names_.at(size_++) = name;
        }
    }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr std::string_view operator[](std::size_t i) const { return names_[i]; }

    /// `size()` if there is no such argument.
    [[nodiscard]] constexpr std::size_t index_of(std::string_view name) const {
        std::size_t index = 0;
        while (index < size_ && names_[index] != name) ++index;
        return index;
    }

private:
    std::array<std::string_view, 10> names_{};
    std::size_t size_ = 0;
};

/// A literal that names this many arguments. Any other does not compile.
template <std::size_t ArgumentCount>
struct Pattern {
    consteval Pattern(const char* literal) : text(literal) {
        if (ArgumentNames(text).size() != ArgumentCount) throw "give one value for each name";
    }

    std::string_view text;
};

}  // namespace iskra
