// What a debugger needs to know about an image: where its bytes came from, and where variables
// live.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/image.hpp"
#include "common/source.hpp"
#include "common/variable_info.hpp"

namespace iskra {

/// A call that the optimiser replaced with the function's body.
struct InlinedCall {
    std::string caller{};  // Empty at the top level.
    SourceLine site{};

    bool operator==(const InlinedCall&) const = default;
};

/// The bytes of one instruction or data directive.
struct Placement {
    enum class Kind : std::uint8_t { Code, Data };

    int address = 0;
    int size = 0;
    Kind kind = Kind::Code;
    SourceLine origin{};
    /// Stepping by lines and breakpoints stop here. In assembly: at all but the later
    /// instructions of a macro's use.
    bool starts_statement = true;
    /// Part of the runtime library, which stepping by lines passes through.
    bool in_library = false;
    /// The Ognivo function or the routine that `origin` lies in; empty at the top level.
    std::string function{};
    std::vector<InlinedCall> inlined_calls{};  // Outermost first.
    std::string trap_cause{};                  // For a TRAP: see common/trap_cause.hpp.

    bool operator==(const Placement&) const = default;
};

struct Symbol {
    std::string name{};
    int value = 0;
    bool is_label = true;  // Otherwise a constant.

    bool operator==(const Symbol&) const = default;
};

/// The compiler's options that decide what an Ognivo source means. The level does not.
struct Dialect {
    bool core_only = false;  // --std=core
    bool unchecked = false;

    bool operator==(const Dialect&) const = default;
};

/// An Ognivo function that has code, or was inlined.
struct FunctionInfo {
    std::string name{};
    std::vector<std::string> parameters{};
    bool is_recursive = false;  // Several of its calls can be under way at once.
    /// What it returns, to be read just before its RET runs.
    std::optional<Variable> result{};

    bool operator==(const FunctionInfo&) const = default;
};

/// The compiler's options that decide only which code is made.
struct Optimisation {
    std::string level{};                 // "O0", "O1", "O2" or "Os".
    std::vector<std::string> enabled{};  // As `--enable` names them.

    /// Whether every line and variable is there as it was written.
    [[nodiscard]] bool is_literal() const { return level == "O0" || level == "O1"; }

    bool operator==(const Optimisation&) const = default;
};

struct DebugInfo {
    Sources sources{};                    // The main file comes first.
    std::vector<Placement> placements{};  // By address; they do not overlap.
    std::vector<Symbol> symbols{};
    std::vector<Variable> variables{};
    /// Nothing for assembly, and for a debug file of format 1, whose source may have meant
    /// something else than it does today.
    std::optional<Dialect> dialect{};
    std::optional<Optimisation> optimisation{};  // Nothing for assembly, or if it is not recorded.
    std::vector<FunctionInfo> functions{};
    int given_sources = 1;  // The sources after so many were included, or are runtime routines.

    /// The placement that covers `address`, or null.
    [[nodiscard]] const Placement* placement_at(int address) const {
        for (const Placement& p : placements) {
            if (p.address <= address && address < p.address + p.size) return &p;
        }
        return nullptr;
    }

    bool operator==(const DebugInfo&) const = default;
};

/// What a build produces. `debug` is empty for an image that came without its debug file.
struct Program {
    Image image{};
    DebugInfo debug{};
};

}  // namespace iskra
