// What stands in and around the editor: the program's files, its problems, and the margin.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/diagnostic.hpp"
#include "workbench/session.hpp"

namespace iskra::workbench {

struct ProgramFile {
    SourceFile source;
    bool has_own_code = false;  // Other than a runtime routine's.
};

struct ProgramView {
    /// Of the latest build: those given, then whatever they included or linked. Other views name a
    /// file by its index here.
    std::vector<ProgramFile> files{};
    std::string note{};  // Why an image has none.
};

[[nodiscard]] ProgramView program_view(const Session& session);

struct Problem {
    Severity severity = Severity::Error;
    Span span{};
    std::string message{};
    std::string heading{};  // The message after its place.
    std::string detail{};   // The hint and the notes; may be empty, or several lines.
};

/// The fault that stopped the run, the build's errors, the note on where the run parted from
/// Python, and then the build's warnings.
[[nodiscard]] std::vector<Problem> problems_view(const Session& session);

/// A line that has code or a breakpoint.
struct MarginLine {
    int line = 0;
    bool has_code = false;
    int bytes = 0;
    std::uint64_t cycles = 0;  // So far.
    std::string label{};       // One of those two, in at most four characters; empty for none.
    double heat = 0;           // The same, as a share of the greatest.
    bool has_breakpoint = false;
    bool is_hollow = false;  // The breakpoint cannot stop, and the remark says why.
    std::string condition{};
    std::string remark{};  // For a tooltip; may be empty.
};

struct MarginView {
    int current_line = 0;             // 0 if it is not in this file.
    int chosen_line = 0;              // Likewise, where the chosen call waits, if that is a caller.
    std::vector<MarginLine> lines{};  // In order.
};

[[nodiscard]] MarginView margin_view(const Session& session, const std::string& file);

struct BreakpointView {
    int line = 0;  // Where a breakpoint that is asked for here goes.
    std::string condition{};
};

[[nodiscard]] BreakpointView breakpoint_view(const Session& session, const std::string& file,
                                             int line);

}  // namespace iskra::workbench
