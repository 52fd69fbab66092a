// A moment of a run on the machine, with what a debugger has noted on the way there.
#pragma once

#include <array>

#include "emulator/debug/line_tracker.hpp"
#include "emulator/debug/moment.hpp"
#include "emulator/debug/profile.hpp"
#include "emulator/ports.hpp"

namespace iskra {

/// A change that the user made, just before the instruction at `cycle`.
struct Edit {
    std::uint64_t cycle = 0;
    Place place{};
    Byte changed_bits = 0;
    int owner = 0;  // Of a byte of memory: the depth of the innermost call that had stored to it.
};

class MachineMoment final : public Moment {
public:
    /// At reset. `map` and `ports` must outlive it and its copies.
    MachineMoment(const Image& image, const CodeMap& map, AnyPorts& ports);

    [[nodiscard]] std::unique_ptr<Moment> copy() const override;
    [[nodiscard]] std::size_t weight() const override;
    Status step() override;
    [[nodiscard]] bool reads_input_next() const override;
    [[nodiscard]] Screen screen() const override { return machine_.screen(); }
    [[nodiscard]] const Machine* machine() const override { return &machine_; }

    [[nodiscard]] std::span<const SourceLine> path() const override;
    [[nodiscard]] std::string_view function(int level) const override;
    [[nodiscard]] bool in_library() const override { return map_->in_library(machine_.cpu.pc); }
    [[nodiscard]] int level_of_call() const override;

    [[nodiscard]] int depth() const override { return static_cast<int>(waiting_.size()); }
    [[nodiscard]] CallMark call(int depth) const override { return call_at(depth).mark; }
    [[nodiscard]] Storage storage(int depth) const override;
    [[nodiscard]] std::string_view function_at(int depth) const override;
    [[nodiscard]] std::vector<CallFrame> frames() const override;
    [[nodiscard]] const FunctionInfo* returning() const override;

    /// With the machine replaced by one of the same cycle count.
    [[nodiscard]] std::unique_ptr<Moment> edited(const Machine& machine) const;

    [[nodiscard]] const AddressCycles& cycles_by_address() const { return cycles_; }
    [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

private:
    struct Call {
        CallMark mark{};
        Byte entry = 0;  // The address that was called.
        AddressSet stored{};
    };

    struct WaitingCall {
        Call call;
        Machine left;  // Just before its CALL.
    };

    [[nodiscard]] const Call& call_at(int depth) const {
        return depth == this->depth() ? running_ : waiting_[depth].call;
    }

    void enter_call(const Cpu& before);
    void leave_ended_calls();
    void apply(const Machine& edited);
    [[nodiscard]] int owner_of(Byte address) const;

    const CodeMap* map_;
    AnyPorts* ports_;
    Machine machine_;
    LineTracker lines_;
    AddressCycles cycles_{};
    Call running_;
    std::vector<WaitingCall> waiting_;                      // Outermost first.
    std::array<std::uint32_t, kMemorySize> call_counts_{};  // By the address that was called.
    std::vector<Edit> edits_;
};

}  // namespace iskra
