// Takes plain values out of TOML's nodes, and says what is wrong with one. After an error, each
// function returns some harmless value, so that the next error is found too.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "common/diagnostic.hpp"
#include "common/isa.hpp"

namespace iskra::grader {

inline constexpr std::uint64_t kAnyCount = std::numeric_limits<std::int64_t>::max();

class TomlValues {
public:
    TomlValues(const SourceFile& source, Diagnostics& diagnostics)
        : source_(source), diagnostics_(diagnostics) {}

    void error(const toml::source_region& place, Message message, Message hint = {});

    /// Suggests the nearest of `known`, unless the caller has a `hint`.
    void reject_key(const toml::key& key, std::span<const std::string> known, Message hint = {});

    std::uint64_t number(const toml::node& node, std::uint64_t least, std::uint64_t most);
    bool truth(const toml::node& node);
    std::string text(const toml::node& node);
    const toml::array& list(const toml::node& node, std::string_view example);
    std::vector<Byte> bytes(const toml::node& node);

    /// Which of `words` it is.
    std::size_t choice(const toml::node& node, std::span<const std::string> words);

    /// "a, b, c"
    [[nodiscard]] static std::string listed(std::span<const std::string> words);

private:
    const SourceFile& source_;
    Diagnostics& diagnostics_;
    const toml::array no_items_{};
};

}  // namespace iskra::grader
