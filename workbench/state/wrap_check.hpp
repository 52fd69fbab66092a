// Whenever the machine stands still, looks for the place where its run parted from Python.
#pragma once

#include <cstdint>
#include <optional>

#include "emulator/debug/source_debugger.hpp"
#include "ognivo/wraps/replay.hpp"
#include "workbench/state/background.hpp"
#include "workbench/state/builder.hpp"

namespace iskra::workbench {

class WrapCheck {
public:
    /// `host` must outlive this.
    explicit WrapCheck(const Host& host) : checking_(host) {}

    /// Call after anything that may have moved the machine or changed the program. Says whether
    /// `note()` has changed.
    bool follow(const SourceDebugger& debugger, const Builder& builder);

    [[nodiscard]] bool is_busy() const { return checking_.is_busy(); }

    /// About the run up to the present cycle. There is none once the user has changed a value.
    [[nodiscard]] const std::optional<Diagnostic>& note() const { return note_; }

private:
    struct Question {
        int build = 0;
        std::uint64_t cycle = 0;
        ognivo::wraps::Run run{};

        bool operator==(const Question&) const = default;
    };

    [[nodiscard]] bool has_only_gone_on(const SourceDebugger& debugger, int build) const;

    Background<std::optional<Diagnostic>> checking_;
    std::optional<Question> asked_;
    std::optional<Diagnostic> note_;
};

}  // namespace iskra::workbench
