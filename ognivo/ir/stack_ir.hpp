// The stack IR: a checked program as instructions for a machine with one stack of whole numbers.
//
// `y = x + 1` is `LOAD x`, `PUSH 1`, `ADD`, `STORE y`. The stack is empty between statements.
// Within one (`a if c else b`, `sum(a)`) it may hold values across jumps, and then has the same
// depth on every path to a label.
//
// There are only numbers here: lowering has turned texts, tuples and tables into numbers and flat
// lists of them. The interpreter runs this form. The back ends take *byte IR*, the part of it that
// needs only bytes, which narrow/ makes from the whole.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/isa.hpp"
#include "common/number_type.hpp"
#include "common/source.hpp"
#include "ognivo/ir/names.hpp"
#include "ognivo/ir/number_format.hpp"

namespace ognivo::ir {

using iskra::Byte;
using iskra::NumberType;

/// `a b -- c` pops b, then a, and pushes c. Words in quotes are fields of `Instruction`.
enum class Opcode : std::uint8_t {
    Push,       //     -- n    the constant `operand`, in its `arithmetic`
    Load,       //     -- v    of variable `operand`
    Store,      //   v --      to variable `operand`
    LoadItem,   //   i -- v    of list `operand`; checks nothing
    StoreItem,  // v i --      to list `operand`; checks nothing
    Dup,        //   a -- a a
    Drop,       //   a --

    // a b -- result: Python's, in the instruction's `arithmetic`. Nothing here checks that a
    // divisor is not 0, or that a shift is not negative.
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

    CheckIndex,    // i -- i   traps unless 0 <= i < `operand`
    CheckDivisor,  // b -- b   traps if b is 0
    Trap,          //   --     with text `operand` as the cause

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
    WritePort,  // v --        a byte, at address `operand`: OUT, DIGITS, CHAR or FRAME
    PrintText,  //   --        writes each byte of text `operand` to CHAR

    // The rest are not part of byte IR.
    Abs,          // a -- |a|
    LowByte,      // a -- a % 256   an exact value goes to a plain byte, which counts as a wrap
    CheckBounds,  // a -- a         traps unless a lies within bounds `operand`
    CountTest,    //   --           to label `operand`, if `count` has got to its stop
    CountOn,      //   --           adds the step of `count` to its counter; never traps
    PrintNumber,  // a --           in format `operand`
};

/// What an instruction makes of Python's result. JumpUnless and the checks have one too, which is
/// Byte where the source speaks of plain bytes alone.
enum class Arithmetic : std::uint8_t {
    Byte,       // Takes it modulo 256. Byte IR has no other.
    Exact,      // Keeps it, and traps with "overflow" unless it is a `NumberType::Exact`.
    Unchecked,  // Keeps it. If it is not a `NumberType::Exact`, what happens means nothing.
    Masked,     // Takes it modulo 65536, since a mask follows.
    Index,      // Keeps it. It is a place in a list, so a byte in any program that fits.
};

enum class Relation : std::uint8_t { Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual };

struct Instruction {
    Opcode opcode = Opcode::Push;
    int operand = 0;
    Arithmetic arithmetic = Arithmetic::Byte;
    Relation relation = Relation::Equal;
    int count = 0;  // An index into `Program::counts`.
    iskra::Span span{};
    /// The first line of the statement, or of the `elif`, that it is part of. Line 0 for code
    /// between statements, such as the jump over an `else`.
    iskra::Span statement{};
    bool starts_statement = false;  // See statements.hpp.
    /// Arithmetic that wraps on purpose, such as `-x`; `--wraps` skips it.
    bool wraps_by_design = false;
    /// A Store of the 0 that a local has until the program assigns it.
    bool is_zeroing = false;

    /// What a debugger lights: a statement over several lines starts on its first.
    [[nodiscard]] int line() const { return (starts_statement ? statement : span).line; }

    bool operator==(const Instruction&) const = default;
};

inline constexpr int kMain = 0;  // The top level, as an index into `Program::functions`.

/// Globals start at 0. A local that may be read before it is assigned is set to 0 by instructions
/// at the start of its function, so no later stage has to.
struct Variable {
    std::string name{};
    int function = kMain;  // Each call of this function has its own; kMain for a global.
    /// What is stored has this type already, unless --unchecked has let an overflow through, or it
    /// is a place in a list of over 256 items.
    NumberType type = NumberType::Byte;
    /// Made by the compiler (a `for` loop's bound, say), used by `function` alone even if that is
    /// the top level, and stored before it is loaded.
    bool is_temporary = false;
    iskra::Span span{};  // Where it is first assigned.
    /// Of a plain global that is a constant: what every Load of it gives.
    std::optional<Byte> constant{};

    bool operator==(const Variable&) const = default;
};

/// One column of all the tables that can go by the same name, one after another.
struct List {
    std::string name{};
    NumberType type = NumberType::Byte;  // As a variable's.
    /// What the image holds. Items that are not constants are 0 here, and stored by instructions.
    /// Among plain bytes, a negative constant stands for its value modulo 256.
    std::vector<int> initial{};
    bool is_screen = false;  // The built-in `screen`, which lies at SCREEN and takes no room.
    iskra::Span span{};

    bool operator==(const List&) const = default;
};

struct Function {
    std::string name{};             // Empty for the top level.
    std::vector<int> parameters{};  // Variables; a call fills them, so the stack starts empty.
    bool returns_value = false;
    NumberType result = NumberType::Byte;  // As a variable's type.
    /// Declared with `...`: `name` is a routine of an assembly file. It has no code here, takes its
    /// arguments in R0 to R3, and may change every register, the screen and any port.
    bool is_assembly = false;
    /// Made by narrowing. It counts as a routine of the library, and its spans are those of one
    /// use.
    bool is_routine = false;
    /// Running off the end halts the top level. Every path through a function ends in a Return.
    std::vector<Instruction> code{};
    iskra::Span span{};
    std::vector<std::string> parameter_names{};  // As in its `def`; empty in byte IR.

    bool operator==(const Function&) const = default;
};

/// What CheckBounds asks.
struct Bounds {
    int low = 0;
    int high = 0;
    int cause = 0;  // Of the trap, as an index into the texts.

    bool operator==(const Bounds&) const = default;
};

/// A loop's way through a range, or through the places of a table:
///
///           ... STORE counter; ... STORE stop; ... STORE step     for those that are variables
///     top:  COUNT_TEST end                 unless counter < stop, or > if the step is negative
///           ... LOAD counter ...
///     next: COUNT_ON; JUMP top
///     end:
///
/// Its variables are temporaries of its own. The counter is loaded only between a COUNT_TEST that
/// went on and the COUNT_ON, so nothing sees it at or past the stop. The step is never 0.
struct Count {
    int counter = 0;
    Operand stop{};
    Operand step{};

    bool operator==(const Count&) const = default;
};

struct Program {
    std::vector<Function> functions{};  // The top level first.
    std::vector<Variable> variables{};
    std::vector<List> lists{};
    std::vector<std::string> texts{};
    std::vector<Bounds> bounds{};
    std::vector<Count> counts{};
    std::vector<NumberFormat> formats{};
    std::vector<Name> names{};  // For debuggers; empty in byte IR.
    /// Likewise what each function returns, under the function's name.
    std::vector<Name> results{};

    bool operator==(const Program&) const = default;
};

struct StackEffect {
    int pops = 0;
    int pushes = 0;
};

/// Of an instruction in the code of `function`.
[[nodiscard]] StackEffect stack_effect(const Instruction& instruction, int function,
                                       const Program& program);

/// What the image holds of a list of byte IR.
[[nodiscard]] std::vector<Byte> bytes_of(const List& list);

/// For each label, where it stands in its function's code.
[[nodiscard]] std::vector<std::size_t> label_positions(const Program& program);

/// "L1" for the first label.
[[nodiscard]] std::string label_name(int label);

/// "OUT" for the operand of a WritePort to that port.
[[nodiscard]] std::string_view port_name(int address);

/// What the debug file stores when this instruction traps. It lasts as long as `program`.
[[nodiscard]] std::string_view trap_cause(const Instruction& instruction, const Program& program);

[[nodiscard]] constexpr bool is_arithmetic(Opcode opcode) {
    return opcode >= Opcode::Add && opcode <= Opcode::Max;
}

[[nodiscard]] constexpr bool is_jump(Opcode opcode) {
    return opcode == Opcode::Jump || opcode == Opcode::JumpUnless || opcode == Opcode::CountTest;
}

/// Whether the instruction can go on to the one after it.
[[nodiscard]] constexpr bool falls_through(Opcode opcode) {
    return opcode != Opcode::Jump && opcode != Opcode::Return && opcode != Opcode::Trap;
}

}  // namespace ognivo::ir
