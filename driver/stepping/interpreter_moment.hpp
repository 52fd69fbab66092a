// A moment of a run on the interpreter, with what a debugger has noted on the way there.
#pragma once

#include <cstdint>
#include <vector>

#include "emulator/debug/moment.hpp"
#include "ognivo/ir/interpreter.hpp"

namespace iskra::driver {

/// One number that a program can write: a variable of one call, an item of a list, or a row of the
/// screen.
struct CellPlace {
    Cell cell{};
    int place = 0;
    std::uint64_t call = 0;  // The first cycle of the call whose local it is, and otherwise 0.

    bool operator==(const CellPlace&) const = default;
};

class InterpreterMoment final : public Moment, private Cells {
public:
    /// A change that the user made, just before the instruction at `cycle`.
    struct Edit {
        std::uint64_t cycle = 0;
        CellPlace where{};
        int changed_bits = 0;
    };

    /// At the start. `debug` is that of cells.hpp. All three must outlive it and its copies.
    InterpreterMoment(const ognivo::ir::Program& program, const DebugInfo& debug, AnyPorts& ports);

    [[nodiscard]] std::unique_ptr<Moment> copy() const override;
    [[nodiscard]] std::size_t weight() const override;
    Status step() override;
    [[nodiscard]] bool reads_input_next() const override;
    [[nodiscard]] Screen screen() const override { return interpreter_.screen(); }
    [[nodiscard]] const Machine* machine() const override { return nullptr; }

    [[nodiscard]] std::span<const SourceLine> path() const override {
        return {&calls_.back().line, 1};
    }
    [[nodiscard]] std::string_view function(int) const override { return function_at(depth()); }

    [[nodiscard]] int depth() const override { return static_cast<int>(interpreter_.depth()); }
    [[nodiscard]] CallMark call(int depth) const override { return calls_[depth].mark; }
    [[nodiscard]] Storage storage(int depth) const override { return {*this, depth}; }
    [[nodiscard]] std::string_view function_at(int depth) const override;
    [[nodiscard]] std::vector<CallFrame> frames() const override;
    [[nodiscard]] const FunctionInfo* returning() const override;
    [[nodiscard]] bool is_settled() const override;

    [[nodiscard]] const ognivo::ir::Interpreter& interpreter() const { return interpreter_; }

    /// By line number. It may end before the last line.
    [[nodiscard]] const std::vector<std::uint64_t>& cycles_by_line() const { return cycles_; }

    /// As the call at `depth` sees the cell.
    [[nodiscard]] CellPlace place_of(Cell cell, int place, int depth) const;

    /// The number that the next instruction writes there, if it does.
    [[nodiscard]] std::optional<int> next_write(const CellPlace& where) const;

    [[nodiscard]] std::unique_ptr<Moment> edited(Cell cell, int place, int depth, int number) const;
    [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

private:
    struct Call {
        CallMark mark{};
        SourceLine line{};                                    // That it has got to.
        const ognivo::ir::Instruction* last_start = nullptr;  // Of a statement.
    };

    [[nodiscard]] std::optional<int> read(Cell cell, int place, int depth) const override;
    [[nodiscard]] std::optional<int> next_write_to_screen(int row) const;
    void arrive();

    const DebugInfo* debug_;
    ognivo::ir::Interpreter interpreter_;
    std::vector<Call> calls_{Call{}};         // By depth.
    std::vector<std::uint64_t> call_counts_;  // By function.
    std::vector<std::uint64_t> cycles_;
    std::vector<Edit> edits_;
};

}  // namespace iskra::driver
