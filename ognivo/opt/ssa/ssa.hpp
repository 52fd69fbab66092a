// The optimiser's form of a program: graphs of basic blocks, whose three-address instructions each
// define a value once (static single assignment).
//
// Where paths join, a block has parameters and each edge into it carries arguments. These are the
// textbook's phi functions, kept on the edges so that moving an edge takes its values along.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/isa.hpp"
#include "common/source.hpp"
#include "ognivo/opt/budget.hpp"
#include "ognivo/opt/ssa/id.hpp"

namespace ognivo::opt {

using iskra::Byte;
using iskra::to_byte;

using ObjectId = int;
using OriginId = int;

template <typename Container>
[[nodiscard]] constexpr int count_of(const Container& container) {
    return static_cast<int>(container.size());
}

/// An operand.
struct Value {
    enum class Kind : std::uint8_t {
        None,
        Result,   // Of instruction `id`.
        Address,  // Of `object()`, plus `number`: a constant that only the assembler will know.
        Number,
    };

    Kind kind = Kind::None;
    Byte number = 0;
    InstructionId id{0};

    [[nodiscard]] bool exists() const { return kind != Kind::None; }
    [[nodiscard]] bool is_result() const { return kind == Kind::Result; }
    [[nodiscard]] bool is_number() const { return kind == Kind::Number; }
    [[nodiscard]] bool is_constant() const { return is_number() || kind == Kind::Address; }

    /// Of an address. It takes the place of the `id`.
    [[nodiscard]] ObjectId object() const { return id; }
    /// Of a constant.
    [[nodiscard]] Value plus(int amount) const { return {kind, to_byte(number + amount), id}; }

    auto operator<=>(const Value&) const = default;
};

[[nodiscard]] constexpr Value number(int n) {
    return {Value::Kind::Number, to_byte(n)};
}
[[nodiscard]] constexpr Value result_of(InstructionId id) {
    return {Value::Kind::Result, 0, id};
}
[[nodiscard]] constexpr Value address_of(ObjectId id) {
    return {Value::Kind::Address, 0, InstructionId(id)};
}

/// `a`, `b` and `subject` are those of `Instruction`.
enum class Op : std::uint8_t {
    Phi,  // A block's parameter.

    // Pure operations on a and b. The machine has the first five, and shifts by a number.
    Add,
    Sub,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Mul,
    Div,
    Mod,
    Min,
    Max,
    Slide,       // a >> 1 if b is 1, and a << 1 if it is -1: a mask that follows `x += dx`.
    Column,      // The bit of screen column a: 0x80 >> a % 8.
    NextColumn,  // The bit after bit a, where 0x80 follows 1.
    Row,         // The address of screen row a: SCREEN + a % 8.

    Load,   // From address a, which lies in object `subject`.
    Store,  // b, likewise.
    In,     // From port `subject`.
    Out,    // a, to port `subject`.
    Print,  // Text `subject`; or, with operands, what the `Routine` `subject` prints from them.
    Call,   // Function `subject`, with the operands as its arguments.

    // Variables that may be assigned many times, until `promote_variables` puts values in their
    // place. They spare whoever builds or copies blocks from placing phis.
    Get,  // Variable `subject`.
    Set,  // Variable `subject` to a.

    // Markers for the debugger. They make no code, and keep no value alive.
    Assign,  // The user's variable `subject` is now a - b, or unknown if there is no a.
    Settle,  // Object `subject`, whose first value is in the image, is assigned that value here.
};

[[nodiscard]] constexpr bool is_pure(Op op) {
    return op >= Op::Add && op <= Op::Row;
}
[[nodiscard]] constexpr bool is_marker(Op op) {
    return op == Op::Assign || op == Op::Settle;
}
[[nodiscard]] constexpr bool is_commutative(Op op) {
    return op == Op::Add || op == Op::And || op == Op::Or || op == Op::Xor || op == Op::Mul ||
           op == Op::Min || op == Op::Max;
}

inline constexpr int kMostArguments = iskra::kRegisterCount;

/// What a pass has found out about a result, and the operands alone would not tell.
struct Bounds {
    Byte low = 0;
    Byte high = 255;
};

struct Instruction {
    Op op = Op::Phi;
    std::array<Value, kMostArguments> operands{};
    int subject = kNone;
    OriginId origin = 0;
    Bounds bounds{};

    [[nodiscard]] Value a() const { return operands[0]; }
    [[nodiscard]] Value b() const { return operands[1]; }

    /// Of a Call.
    [[nodiscard]] FunctionId callee() const { return FunctionId(subject); }

    /// For a move to where it runs in more cases, of which its bounds say nothing.
    void move_up(OriginId new_origin) {
        origin = new_origin;
        bounds = {};
    }
};

/// What a branch asks. The other comparisons exchange the operands or the edges.
struct Condition {
    enum class Test : std::uint8_t { Less, Equal, Odd };

    Test test = Test::Equal;
    Value a{};
    Value b{};  // None for Odd.

    bool operator==(const Condition&) const = default;
};
using Test = Condition::Test;

struct Edge {
    BlockId target = kNone;
    std::vector<Value> arguments{};

    bool operator==(const Edge&) const = default;
};

/// How a block ends.
struct Exit {
    enum class Kind : std::uint8_t { Jump, Branch, Return, Halt, Trap };
    static constexpr double kUnknownChance = -1;

    Kind kind = Kind::Halt;
    OriginId origin = 0;
    std::array<Edge, 2> edges{};  // A branch takes the first if its condition holds.
    Condition condition{};
    double chance = kUnknownChance;  // That the condition holds: an estimate.
    bool was_rotated = false;        // The branch was moved from a loop's top to its bottom.
    Value result{};                  // Of a Return, if the function has one.
    std::string_view cause{};        // Of a Trap.

    [[nodiscard]] std::size_t edge_count() const {
        return kind == Kind::Branch ? 2 : kind == Kind::Jump ? 1 : 0;
    }
    [[nodiscard]] std::span<Edge> successors() { return {edges.data(), edge_count()}; }
    [[nodiscard]] std::span<const Edge> successors() const { return {edges.data(), edge_count()}; }
    [[nodiscard]] double chance_of(int side) const {
        return kind != Kind::Branch ? 1 : side == 0 ? chance : 1 - chance;
    }

    /// Keeps the estimate true when a share of the runs, all bound for `side`, no longer come here.
    void lose_runs(int side, double share) {
        constexpr double kLeast = 0.02;
        const double left =
            std::clamp((chance_of(side) - share) / (1 - std::min(share, 1 - kLeast)), kLeast, 1.0);
        if (chance_of(side) > kLeast) chance = side == 0 ? left : 1 - left;
    }

    /// To go with negating the condition.
    void exchange_edges() {
        std::swap(edges[0], edges[1]);
        chance = 1 - chance;
    }
};

struct Block {
    std::vector<InstructionId> parameters{};
    std::vector<InstructionId> body{};
    Exit exit{};
    /// Its number in `--emit=ssa`, once the allocator has added blocks. Those have none.
    BlockId shown_as = kNone;
};

inline constexpr BlockId kEntry{0};
inline constexpr FunctionId kMain{0};

/// Between passes the blocks are in reverse postorder and all can be reached; see `order_blocks`.
/// No edge leads to the entry block, whose parameters are the function's.
struct Function {
    enum class Kind : std::uint8_t { User, Library, Assembly };

    std::string name{};
    Kind kind = Kind::User;
    bool returns_value = false;
    OriginId origin = 0;  // Of its `def`.
    int cycle = kNone;    // The same for recursive functions that can call each other.
    std::vector<Instruction> instructions{};  // Those that no block lists are rubbish.
    std::vector<Block> blocks{};              // None if it is assembly, or is never called.
    int variable_count = 0;                   // For Get and Set.
    bool gives_running_total = false;         // See `target::Convention`.
    double share_of_calls_made = 1;           // Its callers see to the rest, the base cases.
    Meter meter{};

    [[nodiscard]] Instruction& operator[](InstructionId id) { return instructions[id]; }
    [[nodiscard]] const Instruction& operator[](InstructionId id) const { return instructions[id]; }

    /// The instruction that defines `value`, if it is of this kind.
    [[nodiscard]] const Instruction* defined_by(Value value, Op op) const {
        return value.is_result() && instructions[value.id].op == op ? &instructions[value.id]
                                                                    : nullptr;
    }
};

/// A piece of memory. Accesses to different objects never touch the same byte.
struct Object {
    enum class Kind : std::uint8_t {
        Screen,    // The stack IR's list `source`, if the program names it.
        List,      // The stack IR's list `source`.
        Global,    // The stack IR's variable `source`.
        Argument,  // For a parameter past the fourth.
        Table,     // Text, or another table that the compiler made.
    };

    Kind kind = Kind::Table;
    std::string name{};
    std::vector<Byte> initial{};
    int source = kNone;
    std::string comment{};         // For the assembly.
    ObjectId points_into = kNone;  // Its address is added to each of the bytes.
    int highest_start = 255;       // Code relies on the object starting no higher than this.
    bool awaits_settling = false;  // The debugger must not show it before its Settle.
};

inline constexpr ObjectId kScreenObject = 0;
/// The subject of a Load from any table. Nothing writes to those, so they need no telling apart.
inline constexpr ObjectId kTables = 1;

/// Where in the source an instruction comes from.
struct Origin {
    iskra::Span span{};
    int statement = kNone;   // Numbered through the program; none for a jump between statements.
    FunctionId function{0};  // Whose source `span` is in.
    OriginId call = kNone;   // The inlined call that brought it here.
    bool in_library = false;
    /// The user's variables whose assignments the instruction was moved ahead of.
    std::vector<int> overtaken{};
};

struct Module {
    /// Those of the stack IR under the same numbers, then library routines. A deque, so that a pass
    /// can add a routine while it works on a function.
    std::deque<Function> functions{};
    std::vector<FunctionId> callees_first{};  // Those with blocks, each after the ones it calls.
    std::vector<Object> objects{};
    std::vector<Origin> origins{};
    std::vector<std::string> texts{};
    bool screen_starts_blank = false;  // An assembly file could have put a picture in the image.
    bool stores_halves = false;        // Some number in memory takes two bytes.
};

/// The result of a pure operation.
[[nodiscard]] Byte evaluate(Op op, Byte a, Byte b);

[[nodiscard]] constexpr bool holds(Test test, Byte a, Byte b) {
    return test == Test::Less ? a < b : test == Test::Equal ? a == b : (a & 1) != 0;
}

}  // namespace ognivo::opt
