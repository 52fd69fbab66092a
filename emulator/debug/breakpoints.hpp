// Breakpoints and watchpoints: the reasons to stop that the user has set.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "common/result.hpp"
#include "emulator/debug/condition.hpp"
#include "emulator/debug/moment.hpp"
#include "emulator/debug/variable_watch.hpp"

namespace iskra {

struct Breakpoint {
    /// A line or an address. One on a line without code never stops.
    std::variant<SourceLine, Byte> where{};
    Condition condition{};  // Empty to stop every time. One that fails stops too, with its reason.
};

/// By name, so that it outlives a rebuild.
struct VariableName {
    std::string name{};
    std::string function{};  // Empty for a global.
    /// The ordinal of the one call whose local is meant; 0 for each in turn.
    std::uint64_t call = 0;

    bool operator==(const VariableName&) const = default;
};

/// A variable or an address. Stops once its value has changed or, for a port, after any write. The
/// only addresses that the interpreter has are the screen's.
using Watchpoint = std::variant<VariableName, Byte>;

/// A reason to stop. A search backwards passes thousands, so it is put in words only on demand.
struct Hit {
    std::optional<int> level{};             // That of the line, for a breakpoint on one.
    std::optional<WatchedChange> change{};  // For a watchpoint.
    std::optional<Failure> failure{};       // For a condition that has no value.
};

/// Empty for a breakpoint that stopped as it was asked to.
[[nodiscard]] Message describe(const Hit& hit);

class Breakpoints {
public:
    /// `debug` must outlive this.
    explicit Breakpoints(const DebugInfo& debug) : debug_(&debug) {}

    void set_breakpoints(const std::vector<Breakpoint>& breakpoints);
    void set_watchpoints(const std::vector<Watchpoint>& watchpoints);

    /// Takes the watched values afresh. Call whenever the moment has changed other than by a step.
    void look_afresh(const Moment& now);

    /// Call after every step.
    [[nodiscard]] std::optional<Hit> check(const Moment& now) {
        const bool is_watching = !variable_watches_.empty() || !address_watches_.empty();
        const bool may_be_on_line = now.entered_level && !on_lines_.empty();
        if (!is_watching && !may_be_on_line && at_addresses_.empty()) return std::nullopt;
        return check_closely(now);
    }

    /// What watching has cost since the last call, in the time of a step. A table is gone through
    /// whole.
    [[nodiscard]] std::uint64_t take_work() { return std::exchange(work_, 0); }

private:
    struct CallWatch {
        VariableWatch watch;
        std::uint64_t call = 0;
        std::uint64_t seen_call = 0;  // The first cycle of the one that the watch remembers.

        std::optional<WatchedChange> update(const Moment& now);
    };

    struct AddressWatch {
        Byte address = 0;
        Byte last_value = 0;
        bool port_is_next = false;  // The next instruction writes the watched port.

        std::optional<WatchedChange> update(const Moment& now);
    };

    std::optional<Hit> check_closely(const Moment& now);
    [[nodiscard]] std::optional<Hit> check_places(const Moment& now) const;

    const DebugInfo* debug_;
    std::multimap<SourceLine, Condition> on_lines_;
    std::multimap<Byte, Condition> at_addresses_;
    std::vector<CallWatch> variable_watches_;
    std::vector<AddressWatch> address_watches_;
    std::uint64_t work_ = 0;
};

}  // namespace iskra
