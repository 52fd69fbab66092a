// Noticing that a variable has changed, and which part of it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "emulator/debug/value.hpp"

namespace iskra {

/// What a watchpoint saw.
struct WatchedChange {
    std::string name{};                   // "x", "m[1][2]" or "[0x3A]".
    std::optional<std::string> before{};  // Nothing if it had no value yet.
    std::optional<std::string> after{};   // Nothing for a port.
};

class VariableWatch {
public:
    /// `variable` must outlive the watch.
    explicit VariableWatch(const Variable& variable) : variable_(&variable) {}

    [[nodiscard]] const Variable& variable() const { return *variable_; }

    /// How many numbers an update compares.
    [[nodiscard]] std::size_t size() const { return fingerprint_.size(); }

    /// What has changed since the last call: one part, or else the whole. A value is remembered
    /// while it is optimised out or half assigned, so neither counts as a change.
    std::optional<WatchedChange> update(const Storage& storage);

private:
    const Variable* variable_;
    std::vector<int> fingerprint_;
    std::vector<int> last_fingerprint_;
    std::optional<std::string> last_whole_;
    std::vector<std::optional<std::string>> last_parts_;
};

}  // namespace iskra
