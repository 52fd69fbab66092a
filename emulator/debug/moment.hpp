// One moment of a run, on the machine or on the interpreter: all that there is to it but the
// devices. The timeline, stepping and breakpoints know a run only as this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/debug_info.hpp"
#include "emulator/debug/call_stack.hpp"
#include "emulator/debug/storage.hpp"
#include "emulator/status.hpp"

namespace iskra {

/// What tells a call from all others.
struct CallMark {
    std::uint64_t first_cycle = 0;
    std::uint64_t ordinal = 0;  // Among its function's calls, from 1; 0 for the top level.
};

class Moment {
public:
    Moment() = default;
    Moment(const Moment&) = default;
    Moment& operator=(const Moment&) = delete;
    virtual ~Moment() = default;

    [[nodiscard]] virtual std::unique_ptr<Moment> copy() const = 0;

    /// About how many bytes a copy takes.
    [[nodiscard]] virtual std::size_t weight() const = 0;

    /// Runs one instruction, and sets `entered_level`. A fault changes nothing.
    virtual Status step() = 0;

    [[nodiscard]] virtual bool reads_input_next() const = 0;
    [[nodiscard]] virtual Screen screen() const = 0;

    /// Null on the interpreter.
    [[nodiscard]] virtual const Machine* machine() const = 0;

    // Lines. A library routine belongs to the line that called it.

    /// The inlined calls that the next instruction lies in, outermost first, and last its own line.
    /// An index into it is a *level*.
    [[nodiscard]] virtual std::span<const SourceLine> path() const = 0;
    [[nodiscard]] int innermost_level() const { return static_cast<int>(path().size()) - 1; }

    /// That the line at this level lies in; empty at the top level.
    [[nodiscard]] virtual std::string_view function(int level) const = 0;

    [[nodiscard]] virtual bool in_library() const { return false; }

    /// Just after a return: the innermost level of the call that has returned.
    [[nodiscard]] virtual int level_of_call() const { return 0; }

    // Calls that were really made, library routines too. The top level has depth 0.

    [[nodiscard]] virtual int depth() const = 0;
    [[nodiscard]] virtual CallMark call(int depth) const = 0;
    [[nodiscard]] virtual Storage storage(int depth) const = 0;
    [[nodiscard]] virtual std::string_view function_at(int depth) const = 0;  // That was called.

    /// That of the call of `function` with this ordinal, or with 0 of its innermost call. Nothing
    /// if no such call is in progress.
    [[nodiscard]] std::optional<int> depth_of(std::string_view function,
                                              std::uint64_t ordinal) const {
        for (int at = depth(); at > 0; --at) {
            const bool may_be = ordinal == 0 || call(at).ordinal == ordinal;
            if (may_be && function_at(at) == function) return at;
        }
        return std::nullopt;
    }

    /// Innermost first, and never empty.
    [[nodiscard]] virtual std::vector<CallFrame> frames() const = 0;

    /// The function that the next instruction returns from, or null.
    [[nodiscard]] virtual const FunctionInfo* returning() const = 0;

    /// False amid the stores of one assignment, where `Variable::half_assigned` cannot tell.
    [[nodiscard]] virtual bool is_settled() const { return true; }

    /// If a line starts here: the outermost level that is new.
    std::optional<int> entered_level;

    // The timeline keeps these.
    std::uint64_t cycle = 0;
    Status status = Status::Running;  // Of the instruction that led here.
    bool is_edited = false;           // By the user, at this cycle or before.
};

}  // namespace iskra
