// One build of the program: which level it gets, what will run, and its stages printed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "common/file_system.hpp"
#include "ognivo/compiler.hpp"
#include "workbench/state/statement_lines.hpp"

namespace iskra::workbench {

inline constexpr std::size_t kStageCount = static_cast<std::size_t>(ognivo::Stage::Listing) + 1;

/// All that a build is made from. It is a value, so that another thread can work on a copy.
struct Recipe {
    std::shared_ptr<const FileSystem> files{};  // For includes.
    Sources sources{};                          // Of an image, the Ognivo program stored with it.
    std::optional<ognivo::Compilation> image{};
    ognivo::Options defaults{};  // An image's own, or else the session's.
    std::optional<ognivo::Options> chosen{};
    bool as_written = false;
    Language language = Language::English;
};

/// How the program on the machine has come about.
enum class Provenance : std::uint8_t {
    Chosen,       // A source with the options that were asked for; or assembly.
    Literal,      // No level was asked for, and it got -O1.
    Optimised,    // No level was asked for, and it does not fit at -O1.
    Image,        // Its source, if it has one, compiles to the same bytes.
    OtherImage,   // Its source does not.
    ImageSource,  // An image's source, with other options than the image's.
};

struct Build {
    /// An image has the stages of its source.
    ognivo::Compilation compilation{};
    ognivo::Options options{};
    Provenance provenance = Provenance::Chosen;
    bool can_interpret = false;
    bool is_interpreted = false;

    std::array<ognivo::StageText, kStageCount> stages{};
    ognivo::Graph graph{};
    StatementLines statements{};  // Of an Ognivo file.

    [[nodiscard]] bool can_run() const { return compilation.program || is_interpreted; }

    [[nodiscard]] const ognivo::StageText& text_of(ognivo::Stage stage) const {
        return stages[static_cast<std::size_t>(stage)];
    }
};

/// With no level chosen, a source gets the first that it fits at of -O1, the default level and the
/// interpreter.
[[nodiscard]] Build make_build(const Recipe& recipe);

/// Takes the sources, included files and options from an image's debug information.
[[nodiscard]] Recipe recipe_for(ognivo::Compilation image);

[[nodiscard]] bool is_ognivo(const Sources& sources);

}  // namespace iskra::workbench
