// One try at compiling a module, with one set of choices.
#pragma once

#include <array>
#include <memory>

#include "ognivo/lir/finish.hpp"
#include "ognivo/opt/pipeline.hpp"
#include "ognivo/regalloc/regalloc.hpp"

namespace ognivo::search {

/// -O2 makes a program this many percent larger for 1% fewer cycles.
inline constexpr int kBytesForCycles = 4;

/// What 1% more bytes may cost, in percent of the cycles.
inline constexpr std::array kWeightsOfSize{1.0 / kBytesForCycles, 2.0, 60.0};

/// A weight of size under which even the hottest loop gives up cycles for a byte.
inline constexpr double kBytesAlone = 2000;

/// A module as `opt::prepare` leaves it.
struct Prepared {
    opt::Module module{};
    opt::PassLog log{};
};

/// What the SSA passes make of it. Attempts that differ only in their registers share this.
struct Transformed {
    opt::Choices choices;
    bool merges_lines = false;  // See lir/passes.hpp.
    opt::PassLog log{};
    opt::Module shown{};   // For `--emit=ssa`.
    opt::Module module{};  // With the blocks that the allocator needs.
};

struct Attempt {
    std::shared_ptr<Transformed> source{};
    double weight_of_size = kWeightsOfSize.front();
    regalloc::Effort effort{};
    std::vector<regalloc::Report> reports{};
    lir::Finished code{};

    [[nodiscard]] const opt::Module& module() const { return source->module; }
    [[nodiscard]] const opt::Choices& choices() const { return source->choices; }

    /// For an attempt that is to outlive its budget.
    void leave_budget();
};

/// Runs the SSA passes.
[[nodiscard]] std::shared_ptr<Transformed> transform(const Prepared& prepared, opt::Choices choices,
                                                     bool merges_lines,
                                                     const opt::PassObserver& observer = {});

/// Allocates registers and finishes the code.
[[nodiscard]] Attempt generate_code(std::shared_ptr<Transformed> source, double weight_of_size,
                                    regalloc::Effort effort, bool tracks_variables = false);

}  // namespace ognivo::search
