// The room that a program takes, in words.
#pragma once

#include <string>
#include <vector>

#include "common/message.hpp"
#include "ognivo/link/room.hpp"

namespace ognivo::link {

/// The tables that `--stats` prints: by part, and by line.
[[nodiscard]] std::string format_room(const Footprint& footprint, const Room& room,
                                      const iskra::Sources& sources, iskra::Language language);

/// Rows for the few lines and shared parts that take the most bytes, and one for the rest.
[[nodiscard]] iskra::Message largest_in(const Room& room, const iskra::Sources& sources);

/// "12: x = x + 1", after the file's name unless it is the main one.
[[nodiscard]] std::string quote_with_file(iskra::SourceLine line, const iskra::Sources& sources);

}  // namespace ognivo::link
