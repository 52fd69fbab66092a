// What the fuzz targets demand of every build, besides not crashing.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include "common/debug_file.hpp"
#include "common/diagnostic.hpp"
#include "common/text.hpp"

namespace iskra::fuzz {

inline std::string as_text(const std::uint8_t* data, std::size_t size) {
    return {data, data + size};
}

/// Wording is put off until a message is shown, so only this finds a text whose pattern is bad.
inline void check_wording(const Message& message) {
    for (const Language language : {Language::English, Language::Russian}) {
        assert(is_valid_utf8(message.in(language)));
    }
}

inline void check_wording(const Diagnostic& diagnostic, const Sources& sources) {
    for (const Language language : {Language::English, Language::Russian}) {
        assert(is_valid_utf8(render(diagnostic, sources, Colour::Off, language)));
    }
}

/// There is a program or an error, never both; and what would be printed or saved is well formed.
inline void check_build(const std::optional<Program>& program, const Diagnostics& diagnostics,
                        const Sources& sources) {
    assert(program.has_value() != diagnostics.has_errors());
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        check_wording(diagnostic, sources);
        assert(!diagnostic.message.in(Language::English).starts_with("internal error"));
    }
    if (!program) return;
    assert(parse_image(to_file_contents(program->image)));
    assert(parse_debug_file(to_debug_file(*program), program->image));
}

}  // namespace iskra::fuzz
