#include "workbench/help/reference.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/core.h>

#include "assembler/instruction.hpp"
#include "assembler/spelling.hpp"
#include "assembler/statement.hpp"
#include "common/memory_map.hpp"
#include "common/number_type.hpp"
#include "ognivo/check/builtins.hpp"
#include "runtime-lib/routines.hpp"

namespace iskra::workbench::help {
namespace {

using assembler::Directive;

// The switches have no default, and the tables are checked, so that nothing can be left out.

Message description_of(Op op) {
    switch (op) {
        case Op::Hlt: return say("Stops the machine.");
        case Op::Nop: return say("Does nothing.");
        case Op::Trap: return say("Stops the machine with a fault: a check has failed.");
        case Op::Ldi: return say("Puts the number n in Ra.");
        case Op::Ld: return say("Loads Ra from memory or from a port.");
        case Op::St: return say("Stores Ra in memory, or sends it to a port.");
        case Op::LdIndirect: return say("Loads Ra from the address that is in Rb.");
        case Op::StIndirect: return say("Stores Ra at the address that is in Rb.");
        case Op::Mov: return say("Copies Rb to Ra.");
        case Op::Add: return say("Adds Rb to Ra. C is set if the sum is over 255.");
        case Op::Sub: return say("Subtracts Rb from Ra. C is set if Ra was less than Rb.");
        case Op::And: return say("Keeps the bits of Ra that Rb has too. C is cleared.");
        case Op::Or: return say("Sets the bits of Ra that Rb has. C is cleared.");
        case Op::Xor: return say("Flips the bits of Ra that Rb has. C is cleared.");
        case Op::Cmp:
            return say("Compares Ra with Rb. Z is set if they are equal, and C if Ra is less.");
        case Op::Shl: return say("Shifts Ra left, which doubles it. Its top bit goes to C.");
        case Op::Shr: return say("Shifts Ra right, which halves it. Its bottom bit goes to C.");
        case Op::Inc: return say("Adds 1 to Ra. C is set if Ra was 255.");
        case Op::Dec: return say("Subtracts 1 from Ra. C is set if Ra was 0.");
        case Op::Jmp: return say("Jumps to the address.");
        case Op::Jz: return say("Jumps if Z is set: after a result of 0, or CMP of equal numbers.");
        case Op::Jnz:
            return say(
                "Jumps if Z is clear: after a result other than 0, or CMP of unequal numbers.");
        case Op::Jc: return say("Jumps if C is set: after a carry, or CMP with Ra less than Rb.");
        case Op::Push: return say("Pushes Ra on the stack.");
        case Op::Pop: return say("Pops the top of the stack into Ra.");
        case Op::Call:
            return say("Calls a routine: pushes the next instruction's address, and jumps.");
        case Op::Ret: return say("Returns from a routine: pops an address, and jumps to it.");
    }
    return {};
}

std::string_view operands_in(Form form) {
    switch (form) {
        case Form::None: break;
        case Form::Reg: return " Ra";
        case Form::RegReg: return " Ra, Rb";
        case Form::RegIndirect: return " Ra, [Rb]";
        case Form::RegValue: return " Ra, n";
        case Form::RegAddress: return " Ra, [addr]";
        case Form::Address: return " addr";
    }
    return "";
}

std::string heading_of(const OpInfo& op) {
    return fmt::format("{}{}", op.mnemonic, operands_in(op.form));
}

// "0111 aabb"
std::string first_byte_of(const OpInfo& op) {
    std::string bits = fmt::format("{:08b}", op.opcode);
    if (has_register_a(op.form)) bits.replace(4, 2, "aa");
    if (has_register_b(op.form)) bits.replace(6, 2, "bb");
    return bits.insert(4, " ");
}

Entry instruction_entry(const OpInfo& op) {
    Entry entry{.kind = WordKind::Instruction,
                .heading = heading_of(op),
                .description = description_of(op.op),
                .facts = {sets_flags(op.op) ? say("Sets Z and N from the result.")
                                            : say("Leaves the flags as they are."),
                          say("Bytes: {bytes}. Cycles: 1. First byte: {bits}.", size_of(op.op),
                              first_byte_of(op))}};
    for (const std::string& word : assembler::all_mnemonics()) {
        const bool names_it = std::ranges::count(assembler::operations_named(word), op.op) > 0;
        if (names_it && std::ranges::count(entry.words, word) == 0) entry.words.push_back(word);
    }
    return entry;
}

Entry directive_entry(Directive directive) {
    const auto entry = [](const char* heading, const Message& description, const char* code) {
        return Entry{WordKind::Directive, {}, heading, description, {}, code};
    };
    constexpr const char* kMacro =
        ".macro wait count\n        LDI R3, count\n.spin:  DEC R3\n        JNZ .spin\n.endm\n\n"
        "        wait 10\n";
    constexpr const char* kCondition =
        "FAST = 1\n.if FAST\n        LDI R0, 1\n.else\n        LDI R0, 30\n.endif\n";
    switch (directive) {
        case Directive::Byte:
            return entry(".byte n, ...", say("Puts numbers or text in memory, as data."),
                         "        LD R0, [count]\n        HLT\ncount:  .byte 3\n"
                         "hello:  .byte \"Hi\", 10\n");
        case Directive::Space:
            return entry(".space n", say("Reserves n bytes of memory, filled with zeros."),
                         "        HLT\nbuffer: .space 8\n");
        case Directive::Org:
            return entry(".org addr", say("Puts what follows at this address."),
                         "        HLT\n        .org SCREEN\n        .byte 0b10000001\n");
        case Directive::Runnable:
            return entry(".runnable",
                         say("Allows the data that follows to be run as instructions."),
                         "        .runnable\n        .byte 0x01          ; NOP\n        HLT\n");
        case Directive::Equ:
            return entry(".equ NAME, n", say("Defines a constant, as NAME = n does."),
                         ".equ WIDTH, 8\nLAST = WIDTH - 1\n        LDI R0, LAST\n");
        case Directive::Macro:
            return entry(".macro name a, b",
                         say("Starts a macro: lines that are put in wherever its name is used."),
                         kMacro);
        case Directive::Endm: return entry(".endm", say("Ends a macro."), kMacro);
        case Directive::If:
            return entry(".if n", say("Assembles what follows only if n is not 0."), kCondition);
        case Directive::Else:
            return entry(".else", say("Assembles what follows only if the number after .if is 0."),
                         kCondition);
        case Directive::Endif: return entry(".endif", say("Ends what .if began."), kCondition);
        case Directive::Include:
            return entry(".include \"file\"",
                         say("Puts in the lines of another file, found from this file's folder."),
                         "");
        case Directive::None:
        case Directive::Assign: break;  // These have no word.
    }
    return {};
}

struct Described {
    std::string_view name;
    Phrase description;
    std::string_view example{};
};

constexpr std::array kPortTexts{
    Described{"SCREEN",
              phrase("The first of the screen's 8 rows. Bit 7 is a row's leftmost pixel."),
              "LDI R0, 0b11110000\nST R0, [SCREEN + 2]\n"},
    Described{"HOST", phrase("Belongs to a program that embeds the machine. Otherwise it reads 0 "
                             "and ignores writes.")},
    Described{"DIGITS", phrase("Writing here prints a number in decimal, and stays on the line."),
              "LDI R0, 42\nST R0, [DIGITS]\n"},
    Described{"FRAME", phrase("Writing n here shows the finished picture for n/60 s."),
              "LDI R0, 30\nST R0, [FRAME]\n"},
    Described{"KEYS",
              phrase("Reading here gives the sum of the keys held: 1 up, 2 down, 4 left, 8 right, "
                     "16 A, 32 B."),
              "LD R0, [KEYS]\n"},
    Described{"RANDOM", phrase("Reading here gives a random number from 0 to 255."),
              "LD R0, [RANDOM]\n"},
    Described{"CHAR", phrase("Writing here prints a character: one byte of UTF-8 text."),
              "LDI R0, 'A'\nST R0, [CHAR]\n"},
    Described{"IN", phrase("Reading here gives the next input number."), "LD R0, [IN]\n"},
    Described{"OUT", phrase("Writing here prints a number in decimal, and ends the line."),
              "LDI R0, 42\nST R0, [OUT]\n"},
};
static_assert(std::ranges::equal(kPortTexts, kNamedAddresses, {}, &Described::name,
                                 &NamedAddress::name),
              "describe each of kNamedAddresses, in its order");

constexpr std::array kRoutineTexts{
    Described{"__mul", phrase("Multiplies R0 by R1, modulo 256.")},
    Described{"__div", phrase("Divides R0 by R1, rounding down. R0 becomes 0 if R1 is 0.")},
    Described{"__mod", phrase("Leaves in R0 the remainder of dividing it by R1. R0 stays as it is "
                              "if R1 is 0.")},
    Described{"__shl", phrase("Shifts R0 left by R1 bits.")},
    Described{"__shr", phrase("Shifts R0 right by R1 bits.")},
    Described{"__plot", phrase("Lights the pixel with x in R0 and y in R1, both modulo 8.")},
    Described{"__unplot", phrase("Puts out the pixel with x in R0 and y in R1, both modulo 8.")},
    Described{"__pixel", phrase("Leaves 1 in R0 if the pixel with x in R0 and y in R1 is lit, or "
                                "else 0.")},
    Described{"__clear", phrase("Puts out every pixel.")},
    Described{"__print", phrase("Prints the text at the address in R0. Its first byte is its "
                                "length, which must be at least 1.")},
    Described{"__digits", phrase("Prints 256 * R1 + R0 in decimal.")},
};
static_assert(std::ranges::equal(kRoutineTexts, runtime::kRoutines, {}, &Described::name,
                                 &runtime::Routine::name),
              "describe each of kRoutines, in its order");

Entry named_entry(WordKind kind, std::string_view word, const Message& description) {
    return {kind, {std::string(word)}, std::string(word), description};
}

Entry port_entry(const NamedAddress& port, const Described& text) {
    Entry entry = named_entry(WordKind::Port, port.name, text.description);
    entry.facts = {say("Address: 0x{address:02X}.", port.address)};
    entry.code = text.example;
    return entry;
}

Entry routine_entry(const runtime::Routine& routine, const Described& text) {
    std::string changed;
    for (int number = 0; number < kRegisterCount; ++number) {
        if ((routine.changed_registers >> number & 1) == 0) continue;
        changed += fmt::format("{}R{}", changed.empty() ? "" : ", ", number);
    }
    Entry entry = named_entry(WordKind::Routine, routine.name, text.description);
    entry.facts = {say("Changes {registers} and the flags.", changed),
                   say_plural("CALL {name} adds its {count} byte to the program, once.",
                              "CALL {name} adds its {count} bytes to the program, once.",
                              routine.name, routine.size)};
    entry.code = runtime::source_of(routine);
    return entry;
}

Entry builtin_entry(const ognivo::check::BuiltinInfo& builtin) {
    Entry entry = named_entry(WordKind::Builtin, builtin.name, builtin.description);
    entry.heading = builtin.example;
    if (needs_import(builtin.builtin)) {
        entry.facts.push_back(say("Needs the line: from random import {name}", builtin.name));
    }
    if (is_core(builtin.builtin)) entry.facts.push_back(say("Core Ognivo has it too."));
    return entry;
}

Entry type_entry(const NumberTypeInfo& type) {
    Entry entry = named_entry(
        WordKind::Type, type.name,
        say("Declares a number from {low} to {high}, which never wraps.", type.low, type.high));
    entry.facts = {say("For example: {code}", fmt::format("total: {} = 0", type.name))};
    return entry;
}

void add_directives(std::vector<Entry>& entries) {
    for (const std::string& word : assembler::all_keywords()) {
        const Directive directive = assembler::find_directive(word);
        if (directive == Directive::None) continue;
        const Entry entry = directive_entry(directive);
        auto same = std::ranges::find(entries, entry.heading, &Entry::heading);
        if (same == entries.end()) same = entries.insert(same, entry);
        same->words.push_back(word);
    }
}

std::vector<Entry> all_entries() {
    namespace check = ognivo::check;
    std::vector<Entry> entries;
    std::ranges::transform(check::kBuiltins, std::back_inserter(entries), builtin_entry);
    entries.push_back(
        named_entry(WordKind::Builtin, check::kScreenName, check::kScreenDescription));
    for (const NumberTypeInfo& type : kNumberTypes) {
        const bool declares = &type != &info(NumberType::Byte) && &type != &info(NumberType::Exact);
        if (declares) entries.push_back(type_entry(type));
    }
    std::ranges::transform(kOps, std::back_inserter(entries), instruction_entry);
    add_directives(entries);
    std::ranges::transform(kNamedAddresses, kPortTexts, std::back_inserter(entries), port_entry);
    std::ranges::transform(runtime::kRoutines, kRoutineTexts, std::back_inserter(entries),
                           routine_entry);
    for (Entry& entry : entries) {
        for (std::size_t other = 1; other < entry.words.size(); ++other) {
            entry.facts.push_back(say("Also written {name}.", entry.words[other]));
        }
    }
    return entries;
}

}  // namespace

Meaning Entry::meaning() const {
    return {.kind = kind,
            .word = words.front(),
            .heading = heading,
            .description = description,
            .is_in_reference = true};
}

const std::vector<Entry>& reference() {
    static const std::vector<Entry> kEntries = all_entries();
    return kEntries;
}

const Entry* find_entry(WordKind kind, std::string_view word) {
    const bool takes_any_case = kind == WordKind::Instruction || kind == WordKind::Directive;
    for (const Entry& entry : reference()) {
        if (entry.kind != kind) continue;
        for (const std::string& name : entry.words) {
            if (takes_any_case ? assembler::equal_ignoring_case(name, word) : name == word)
                return &entry;
        }
    }
    return nullptr;
}

const Entry& entry_of(Op op) {
    return *std::ranges::find(reference(), heading_of(info(op)), &Entry::heading);
}

Message section_of(WordKind kind) {
    switch (kind) {
        case WordKind::Builtin: return say_in("reference", "Built-ins");
        case WordKind::Type: return say_in("reference", "Types");
        case WordKind::Instruction: return say_in("reference", "Instructions");
        case WordKind::Directive: return say_in("reference", "Directives");
        case WordKind::Port: return say_in("reference", "Ports");
        case WordKind::Routine: return say_in("reference", "Routines");
        default: return {};
    }
}

}  // namespace iskra::workbench::help
