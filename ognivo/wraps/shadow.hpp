// Follows an interpreter, and keeps Python's value beside each of its values that differs. Up to
// the first parting both take the same path, so one run stands for the two.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "ognivo/ir/interpreter.hpp"
#include "ognivo/wraps/parting.hpp"

namespace ognivo::wraps {

class Shadow {
public:
    /// The interpreter must be yet to start. Both must outlive the shadow.
    Shadow(const ir::Interpreter& interpreter, const Holders& holders);

    /// Call just before the interpreter runs `instruction`. False if there is no more to compare:
    /// Python parts here, or --unchecked lets through something that has no meaning.
    [[nodiscard]] bool follow(const ir::Instruction& instruction);

    [[nodiscard]] const std::optional<Parting>& parting() const { return parting_; }

private:
    /// What we know of one value of the interpreter's.
    struct Cell {
        Holder source = kNoHolder;  // A holder that it was read or computed from.
        bool is_assigned = true;
        std::optional<Drift> drift{};
    };

    /// A cell with its value.
    struct Value {
        int actual = 0;
        const Cell& cell;

        [[nodiscard]] Number python() const { return cell.drift ? cell.drift->python : actual; }
    };

    void load(int variable);
    void load_item(int list);
    void store_item(int list);
    void put_in(Holder holder, int depth);
    void call(int function);
    void leave();
    void arithmetic(const ir::Instruction& instruction);
    void convert(ir::Opcode opcode);
    void count_on(const ir::Count& count);

    [[nodiscard]] bool guards_index() const;
    void check_index(const Value& index, int length);
    void check_bounds(const ir::Bounds& bounds);
    void check_test(const Value& a, ir::Relation relation, const Value& b);
    void check_count(const ir::Count& count);
    void check_same(const Value& value);
    void check_same_modulo(const Value& value, int modulus);
    void check(std::optional<bool> in_python, bool actual, const Value& a, const Value& b);

    [[nodiscard]] Drift drift_of(ir::Opcode operation, const Value& a, const Value& b,
                                 const Number& python) const;
    [[nodiscard]] Origin origin_here(ir::Opcode opcode, int a, int b, Holder operand) const;
    [[nodiscard]] Value top(int depth = 0) const;
    [[nodiscard]] Value value_of(const ir::Operand& operand) const;
    [[nodiscard]] Value constant(int number) const { return {number, plain_}; }
    [[nodiscard]] const iskra::Span& here() const { return interpreter_.instruction()->span; }
    void drop(std::size_t count) { stack_.resize(stack_.size() - count); }

    const ir::Interpreter& interpreter_;
    const ir::Program& program_;
    const Holders& holders_;
    const Cell plain_{};
    std::vector<const ir::Name*> names_;  // Of each variable that Python may find unassigned.
    std::vector<Cell> stack_;
    std::vector<Cell> variables_;
    std::vector<Cell> saved_;                            // As in the interpreter.
    std::vector<std::unordered_map<int, Drift>> lists_;  // By place.
    std::optional<Parting> parting_;
    bool has_meaning_ = true;
};

}  // namespace ognivo::wraps
