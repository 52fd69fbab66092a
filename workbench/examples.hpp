// The example programs: the sources in programs/, embedded at build time. They open as drafts, so
// saving one asks for a place and never touches the original.
#pragma once

#include <span>
#include <string_view>

#include "common/message.hpp"
#include "common/source.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench {

struct EmbeddedFile {
    std::string_view name;  // "games/snake.py"
    std::string_view contents;
};

/// By name.
[[nodiscard]] std::span<const EmbeddedFile> example_files();

struct ExampleGroup {
    Phrase title{};
    Sources programs{};  // Named without their folder.
};

/// Ognivo programs, games, and assembly programs.
[[nodiscard]] std::vector<ExampleGroup> example_groups();

/// What a new file starts with.
[[nodiscard]] SourceFile new_program(Syntax syntax);

}  // namespace iskra::workbench
