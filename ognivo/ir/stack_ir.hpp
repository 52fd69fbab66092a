// The stack IR: a checked program as instructions for a machine with one stack of bytes.
//
// `y = x + 1` is `LOAD x`, `PUSH 1`, `ADD`, `STORE y`. The stack is empty between statements.
// Within one (`a if c else b`) it may hold values across jumps, and then has the same depth on
// every path to a label. Every later stage starts from here: the interpreter, codegen and the
// optimiser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/isa.hpp"
#include "common/source.hpp"
#include "common/trap_cause.hpp"

namespace ognivo::ir {

using iskra::Byte;

/// `a b -- c` pops b, then a, and pushes c. `operand` and `relation` are fields of `Instruction`.
enum class Opcode : std::uint8_t {
    Push,       //     -- n    the constant `operand`
    Load,       //     -- v    of variable `operand`
    Store,      //   v --      to variable `operand`
    LoadItem,   //   i -- v    of list `operand`; checks nothing
    StoreItem,  // v i --      to list `operand`; checks nothing
    Dup,        //   a -- a a
    Drop,       //   a --

    // a b -- result, modulo 256. A shift by 8 or more gives 0. Div and Mod check nothing.
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Min,
    Max,

    CheckIndex,    // i -- i   traps unless i is an index of list `operand`
    CheckDivisor,  // b -- b   traps if b is 0
    FailAssert,    //   --     traps

    Label,       //     --     label `operand`; labels are numbered through the whole program
    Jump,        //     --     to label `operand`
    JumpUnless,  // a b --     to label `operand`, unless `a relation b`
    Call,        // arguments -- [result]   function `operand`; a result if it `returns_value`
    Return,      // [result] --             likewise; the stack is empty afterwards

    Plot,    // x y --         coordinates wrap modulo 8
    Unplot,  // x y --
    Pixel,   // x y -- 1 or 0
    Clear,   //     --

    ReadPort,   //   -- v      at address `operand`: IN, KEYS or RANDOM
    WritePort,  // v --        at address `operand`: OUT, DIGITS, CHAR or FRAME
    PrintText,  //   --        writes each byte of text `operand` to CHAR
};

enum class Relation : std::uint8_t { Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual };

struct Instruction {
    Opcode opcode = Opcode::Push;
    int operand = 0;
    Relation relation = Relation::Equal;
    iskra::Span span{};
    /// The first instruction (never a label) of a statement, or of a loop's or `elif`'s test.
    bool starts_statement = false;
    /// Arithmetic that wraps on purpose, such as `-x` or a `for` counter; `--wraps` skips it.
    bool wraps_by_design = false;

    bool operator==(const Instruction&) const = default;
};

inline constexpr int kMain = 0;  // The top level, as an index into `Program::functions`.

/// Globals start at 0. A local that may be read before it is assigned is set to 0 by instructions
/// at the start of its function, so no later stage has to.
struct Variable {
    std::string name{};
    int function = kMain;  // Each call of this function has its own; kMain for a global.
    /// Made by the compiler (a `for` loop's bound, say). Its name is one that no other
    /// variable of its function has, and the debugger does not show it.
    bool is_temporary = false;
    iskra::Span span{};  // Where it is first assigned.
    /// Of a global that is a constant: what every Load of it gives.
    std::optional<Byte> constant{};

    bool operator==(const Variable&) const = default;
};

struct List {
    std::string name{};
    /// What the image holds, one byte an item. Items that are not constants are 0 here, and stored
    /// by instructions.
    std::vector<Byte> initial{};
    bool is_screen = false;  // The built-in `screen`, which lies at SCREEN and takes no room.
    iskra::Span span{};

    bool operator==(const List&) const = default;
};

struct Function {
    std::string name{};             // Empty for the top level.
    std::vector<int> parameters{};  // Variables; a call fills them, so the stack starts empty.
    bool returns_value = false;
    /// Declared with `...`: `name` is a routine of an assembly file. It has no code here, takes its
    /// arguments in R0 to R3, and may change every register, the screen and any port.
    bool is_assembly = false;
    /// Running off the end halts the top level. Every path through a function ends in a Return.
    std::vector<Instruction> code{};
    iskra::Span span{};

    bool operator==(const Function&) const = default;
};

struct Program {
    std::vector<Function> functions{};  // The top level first.
    std::vector<Variable> variables{};
    std::vector<List> lists{};
    std::vector<std::string> texts{};

    bool operator==(const Program&) const = default;
};

struct StackEffect {
    int pops = 0;
    int pushes = 0;
};

/// Of an instruction in the code of `function`.
[[nodiscard]] StackEffect stack_effect(const Instruction& instruction, int function,
                                       const Program& program);

/// For each label, where it stands in its function's code.
[[nodiscard]] std::vector<std::size_t> label_positions(const Program& program);

/// "L1" for the first label.
[[nodiscard]] std::string label_name(int label);

/// "OUT" for the operand of a WritePort to that port.
[[nodiscard]] std::string_view port_name(int address);

[[nodiscard]] constexpr bool is_arithmetic(Opcode opcode) {
    return opcode >= Opcode::Add && opcode <= Opcode::Max;
}

/// Whether the instruction can go on to the one after it.
[[nodiscard]] constexpr bool falls_through(Opcode opcode) {
    return opcode != Opcode::Jump && opcode != Opcode::Return && opcode != Opcode::FailAssert;
}

/// What the debug file stores when CheckIndex, CheckDivisor or FailAssert traps.
[[nodiscard]] constexpr std::string_view trap_cause(Opcode check) {
    if (check == Opcode::CheckIndex) return iskra::kIndexOutOfRange.english;
    return (check == Opcode::CheckDivisor ? iskra::kDivisionByZero : iskra::kAssertionFailed)
        .english;
}

/// The result of one of the operations from Add to Max. Dividing by 0, which only `--unchecked`
/// lets through, means nothing in particular; here it gives 0.
[[nodiscard]] constexpr Byte evaluate(Opcode operation, Byte a, Byte b) {
    using iskra::to_byte;
    switch (operation) {
        case Opcode::Add: return to_byte(a + b);
        case Opcode::Sub: return to_byte(a - b);
        case Opcode::Mul: return to_byte(a * b);
        case Opcode::Div: return to_byte(b == 0 ? 0 : a / b);
        case Opcode::Mod: return to_byte(b == 0 ? 0 : a % b);
        case Opcode::And: return to_byte(a & b);
        case Opcode::Or: return to_byte(a | b);
        case Opcode::Xor: return to_byte(a ^ b);
        case Opcode::Shl: return to_byte(b < 8 ? a << b : 0);
        case Opcode::Shr: return to_byte(b < 8 ? a >> b : 0);
        case Opcode::Min: return a < b ? a : b;
        default: return a < b ? b : a;
    }
}

[[nodiscard]] constexpr bool holds(Relation relation, Byte a, Byte b) {
    switch (relation) {
        case Relation::Less: return a < b;
        case Relation::LessEqual: return a <= b;
        case Relation::Greater: return a > b;
        case Relation::GreaterEqual: return a >= b;
        case Relation::Equal: return a == b;
        default: return a != b;
    }
}

}  // namespace ognivo::ir
