// Generated assembly before it becomes text: what every level's back end hands to the linker.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "common/debug_info.hpp"
#include "common/isa.hpp"
#include "common/source.hpp"
#include "ognivo/target/convention.hpp"

namespace ognivo::target {

using iskra::Byte;

/// `symbol + offset`, or just the number `offset` if the symbol is empty.
struct Operand {
    std::string symbol{};
    int offset = 0;

    bool operator==(const Operand&) const = default;
};

/// Where a variable or a list is to be found: an `iskra::Location` that has no addresses yet.
struct Home {
    int variable = 0;  // An index into the stack IR's variables, or into its lists.
    bool is_list = false;
    iskra::Location::Kind kind = iskra::Location::Kind::Memory;
    Operand index{};
    Operand negated_bias{};  // What is found there is the variable plus this.
    bool needs_store = false;

    bool operator==(const Home&) const = default;
};

/// What a line of assembly was made from. See `iskra::Placement`.
struct Origin {
    iskra::Span span{};
    bool starts_statement = false;
    /// In a routine that the optimiser made; `span` is then one of its uses.
    bool in_library = false;
    std::string function{};
    std::vector<iskra::InlinedCall> inlined_calls{};

    bool operator==(const Origin&) const = default;
};

struct Line {
    enum class Kind : std::uint8_t { Label, Instruction, Data };

    Kind kind = Kind::Instruction;
    std::string label{};  // The name that a Label defines, or that Data has if it has one.

    iskra::Op op = iskra::Op::Nop;
    Byte a = 0;
    Byte b = 0;
    Operand operand{};

    std::vector<Byte> data{};  // The symbol of `operand`, if it has one, is added to each.

    Origin origin{};
    std::string trap_cause{};
    std::vector<Home> homes{};  // Valid just before this instruction, besides `Assembly::homes`.
    std::string comment{};

    bool operator==(const Line&) const = default;
};

/// Its labels are private: they must differ from each other and from the symbols that it uses
/// without defining them (ports, runtime routines, the user's assembly routines).
struct Assembly {
    std::vector<Line> lines{};
    std::vector<Home> homes{};  // Valid at every address.
    /// By label, of its functions and the user's assembly routines. The top level's label is empty.
    std::map<std::string, Convention> conventions{};

    bool operator==(const Assembly&) const = default;
};

/// JMP, JZ, JNZ or JC.
[[nodiscard]] inline bool is_jump(const Line& line) {
    return line.op >= iskra::Op::Jmp && line.op <= iskra::Op::Jc;
}

/// In bytes, without the routines that are linked in later.
[[nodiscard]] int size_of(const Line& line);
[[nodiscard]] int size_of(const Assembly& assembly);

}  // namespace ognivo::target
