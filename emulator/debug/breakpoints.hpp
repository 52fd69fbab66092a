// Breakpoints and watchpoints: the reasons to stop that the user has set.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/result.hpp"
#include "emulator/debug/code_map.hpp"
#include "emulator/debug/condition.hpp"
#include "emulator/debug/variable_watch.hpp"

namespace iskra {

struct Breakpoint {
    std::variant<SourceLine, Byte> where{};  // A line or an address.
    Condition condition{};  // Empty to stop every time. One that fails stops too, with its reason.
};

/// By name, so that it outlives a rebuild.
struct VariableName {
    std::string name{};
    std::string function{};  // Empty for a global.

    bool operator==(const VariableName&) const = default;
};

/// A variable or an address. Stops once its value has changed or, for a port, after any write.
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
    /// `map` must outlive this.
    explicit Breakpoints(const CodeMap& map) : map_(&map) {}

    void set_breakpoints(const std::vector<Breakpoint>& breakpoints);
    void set_watchpoints(const std::vector<Watchpoint>& watchpoints);

    /// Takes the watched values afresh. Call whenever the machine has changed other than by a step.
    void look_afresh(const Machine& machine);

    /// Call after every step. `entered_level` is that of the `LineTracker`.
    [[nodiscard]] std::optional<Hit> check(const Machine& machine,
                                           std::optional<int> entered_level) {
        const bool is_watching = !variable_watches_.empty() || !address_watches_.empty();
        if (!is_watching && !armed_[machine.cpu.pc]) return std::nullopt;
        return check_closely(machine, entered_level);
    }

private:
    /// A breakpoint at one address.
    struct Site {
        Byte address;
        std::optional<int> level;  // If it stops only when the line at this level is entered.
        Condition condition;
    };

    struct AddressWatch {
        Byte address = 0;
        Byte last_value = 0;
        bool port_is_next = false;  // The next instruction writes the watched port.

        std::optional<WatchedChange> update(const Machine& machine);
    };

    void add_line(SourceLine line, const Condition& condition);
    std::optional<Hit> check_closely(const Machine& machine, std::optional<int> entered_level);
    [[nodiscard]] std::optional<Hit> check_site(const Site& site, const Machine& machine) const;

    const CodeMap* map_;
    std::vector<Site> sites_;
    std::bitset<kMemorySize> armed_;
    std::vector<VariableWatch> variable_watches_;
    std::vector<AddressWatch> address_watches_;
};

}  // namespace iskra
