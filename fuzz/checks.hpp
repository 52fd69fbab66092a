// What the fuzz targets demand of every build, besides not crashing.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "common/debug_file.hpp"
#include "common/diagnostic.hpp"
#include "common/text.hpp"

namespace iskra::fuzz {

inline std::string as_text(const std::uint8_t* data, std::size_t size) {
    return {data, data + size};
}

/// There is a program or an error, never both; and what would be printed or saved is well formed.
inline void check_build(const std::optional<Program>& program, const Diagnostics& diagnostics,
                        const Sources& sources) {
    assert(program.has_value() != diagnostics.has_errors());
    assert(is_valid_utf8(render(diagnostics, sources)));
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        assert(!diagnostic.message.starts_with("internal error"));
    }
    if (!program) return;
    assert(parse_image(to_file_contents(program->image)));
    assert(parse_debug_file(to_debug_file(*program), program->image));
}

}  // namespace iskra::fuzz
