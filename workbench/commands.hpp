// Everything that a session can be told to do. Commands are plain values; workbench/json.hpp reads
// them from JSON.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "common/messages/language.hpp"
#include "common/source.hpp"
#include "ognivo/options.hpp"
#include "workbench/numbers.hpp"
#include "workbench/subject.hpp"

namespace iskra::workbench {

/// The speed slider's notches: 0 is 1 cycle a second, then come 2, 5, 10, 20...; this is unlimited.
inline constexpr int kFastestSpeed = 19;

/// By its file's name, since a file's index changes with what the build includes.
struct LineBreakpoint {
    std::string file{};
    int line = 0;
    std::string condition{};  // Empty to stop every time.

    bool operator==(const LineBreakpoint&) const = default;
};

/// The commands of the Run menu.
enum class Motion : std::uint8_t {
    RunOrPause,  // After the end, it starts again.
    Pause,
    StepOver,
    StepInto,
    StepOut,
    StepInstruction,
    RunBack,
    StepLineBack,
    StepInstructionBack,
    Reset,
};

/// What the margin counts for each line.
enum class Measure : std::uint8_t { Cycles, Bytes };

namespace command {

// The program.

/// Another program: an Ognivo file first, if there is one, and then any assembly files.
struct Open {
    Sources sources{};
};

/// Another program: an image among the host's files, with its debug file.
struct OpenImage {
    std::string path{};
};

/// The sources' new text. If lines have moved, the editor also sends `SetBreakpoints`.
struct Edit {
    Sources sources{};
};

/// Builds again, because the image or an included file has changed among the host's files.
struct Reload {};

/// Chooses a level, until another program is opened. For an image, other options than its own run
/// its source in its place.
struct SetOptions {
    ognivo::Options options{};
};

/// Runs the program on the interpreter, or on the machine again. `SetOptions` switches it off too.
struct StepAsWritten {
    bool is_on = true;
};

/// Does what the button of the `BannerView` says.
struct FollowBanner {};

/// Tests the sources as they stand, on the cases of a cases file.
struct Grade {
    SourceFile cases{"", ""};
};

// Running. Those that move the machine wait until the latest text is built.

struct Go {
    Motion motion{};
};

struct RunToLine {
    SourceLine line{};
};

struct RunToAddress {
    int address = 0;
};

struct Seek {
    std::uint64_t cycle = 0;
};

/// Numbers as the user typed them, with spaces or commas between.
struct TypeInput {
    std::string text{};
};

/// All the bits of KEYS that are held now.
struct SetKeys {
    int held = 0;
};

// Values. These are refused while a build is under way, since it may renumber the variables.

/// A row of the `calls_view`, whose variables are then shown until the program moves.
struct ChooseCall {
    int row = 0;
};

/// "Who wrote this?"
struct FindWriter {
    Subject subject{};
};

/// To a number as the user typed it.
struct SetValue {
    Subject subject{};
    std::string text{};
};

/// A flag or a pixel.
struct Flip {
    Subject subject{};
};

struct ToggleWatchpoint {
    Subject subject{};
};

// Breakpoints. One that is asked for beside a statement, as on a comment, goes to that statement.

struct ToggleBreakpoint {
    std::string file{};
    int line = 0;
};

struct ToggleAddressBreakpoint {
    int address = 0;
};

/// Sets a breakpoint, or changes its condition. Refused if the condition has a mistake.
struct SetCondition {
    LineBreakpoint breakpoint{};
};

/// Replaces those on lines, exactly as given.
struct SetBreakpoints {
    std::vector<LineBreakpoint> breakpoints{};
};

/// A row of the `StopsView`.
struct RemoveStop {
    int row = 0;
};

struct ClearBreakpoints {};

// Preferences.

struct SetSpeed {
    int speed = kFastestSpeed;
};

/// Of registers, variables and the stack.
struct SetBase {
    Base base = Base::Decimal;
};

/// A program that does not fit shows its bytes, until this is sent.
struct SetMargin {
    Measure measure = Measure::Cycles;
};

/// Comparing costs several builds at each edit, which a front end that hides the levels can spare.
struct CompareLevels {
    bool is_on = true;
};

struct SetLanguage {
    Language language = Language::English;
};

}  // namespace command

using Command = std::variant<
    command::Open, command::OpenImage, command::Edit, command::Reload, command::SetOptions,
    command::StepAsWritten, command::FollowBanner, command::Grade, command::Go, command::RunToLine,
    command::RunToAddress, command::Seek, command::TypeInput, command::SetKeys, command::ChooseCall,
    command::FindWriter, command::SetValue, command::Flip, command::ToggleWatchpoint,
    command::ToggleBreakpoint, command::ToggleAddressBreakpoint, command::SetCondition,
    command::SetBreakpoints, command::RemoveStop, command::ClearBreakpoints, command::SetSpeed,
    command::SetBase, command::SetMargin, command::CompareLevels, command::SetLanguage>;

}  // namespace iskra::workbench
