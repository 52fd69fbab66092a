// The translations of po/ru.po, which are built in, so that they need no locale and no file.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "common/message.hpp"

namespace iskra {

struct Translation {
    Phrase phrase{};
    std::array<std::string_view, 3> forms{};  // One; or, for a plural, those for 1, 2 and 5.
};

/// The first entry is the header.
[[nodiscard]] std::span<const Translation> russian_catalogue();

/// The text to fill in for `phrase`, in the form that goes with `count`. English where there is no
/// translation yet.
[[nodiscard]] std::string_view pattern_of(const Phrase& phrase, std::uint64_t count,
                                          Language language);

}  // namespace iskra
