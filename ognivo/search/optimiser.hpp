// The back end of -O2 and -Os.
//
// An attempt takes the program through the SSA passes (opt/), the register allocator (regalloc/)
// and the passes on the low-level IR (lir/). The search (search.hpp) makes many, with other choices
// (opt/choices.hpp), and keeps the best. Its work is counted in steps (opt/budget.hpp) and never in
// time, so the result is the same on every computer.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "common/messages/language.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/opt/choices.hpp"
#include "ognivo/stage_view.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::search {

struct Request {
    opt::Goal goal = opt::Goal::Speed;
    int size_to_beat = 0;        // Speed is not bought with more bytes than this.
    bool stores_halves = false;  // Some variable or list has been split into two bytes.
    /// For a program with assembly files: the bytes and stack that all of it takes, once linked.
    std::function<int(const target::Assembly&)> measure_linked{};
    std::string_view pass_turned_off{};  // See opt/pass_log.hpp.
};

struct Attempt;

class Optimised {
public:
    Optimised(std::shared_ptr<const Attempt> attempt, target::Assembly assembly)
        : attempt_(std::move(attempt)), assembly_(std::move(assembly)) {}

    [[nodiscard]] const target::Assembly& assembly() const { return assembly_; }
    [[nodiscard]] Graph graph(const ir::Program& source) const;
    [[nodiscard]] StageText ssa(const ir::Program& source) const;
    [[nodiscard]] StageText registers(const ir::Program& source, iskra::Language language) const;
    [[nodiscard]] const std::vector<std::string_view>& passes_fired() const;

private:
    std::shared_ptr<const Attempt> attempt_;
    target::Assembly assembly_;
};

inline constexpr int kMostInstructions = 2400;  // Ten times what could possibly fit.
/// The budget of each phase: cleaning up, a search, and finishing the winner.
inline constexpr std::uint64_t kMostSteps = 50'000'000;

enum class Refusal : std::uint8_t {
    TooLong,     // It has more than `kMostInstructions` once it has been cleaned up.
    TooComplex,  // Not one attempt can be made within `kMostSteps`.
};

[[nodiscard]] std::variant<Optimised, Refusal> optimise(const ir::Program& program,
                                                        const Request& request);

}  // namespace ognivo::search
