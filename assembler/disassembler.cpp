#include "assembler/disassembler.hpp"

#include <algorithm>
#include <bitset>
#include <cassert>
#include <optional>
#include <vector>

#include <fmt/core.h>

#include "assembler/flow/walk.hpp"

namespace iskra::assembler {
namespace {

using Memory = std::span<const Byte, kMemorySize>;
using Addresses = std::bitset<kMemorySize>;

std::string hex(int value) {
    return fmt::format("0x{:02X}", value);
}

std::string name_of(Byte address, std::span<const Symbol> symbols) {
    for (const Symbol& symbol : symbols) {
        if (symbol.is_label && symbol.value == address) return symbol.name;
    }
    for (const NamedAddress& named : kNamedAddresses) {
        if (named.address == address) return std::string(named.name);
    }
    return address > kScreen ? fmt::format("SCREEN + {}", address - kScreen) : hex(address);
}

// Nothing unless a whole instruction lies between `address` and `end`.
std::optional<Instruction> instruction_at(Memory memory, int address, int end) {
    if (address >= end) return std::nullopt;
    const std::optional<Instruction> instruction =
        decode(memory[address], memory[to_byte(address + 1)]);
    return instruction && address + size_of(instruction->op) <= end ? instruction : std::nullopt;
}

// What following every jump from address 0 shows about an image.
struct Survey {
    Addresses code;          // Where instructions start.
    Addresses jump_targets;  // And routines.
    Addresses variables;     // What LD and ST name.
};

Survey survey(Memory memory, int end) {
    Survey found;
    std::vector<int> pending{0};
    while (!pending.empty()) {
        const int address = pending.back();
        pending.pop_back();
        const std::optional<Instruction> instruction = instruction_at(memory, address, end);
        if (!instruction || found.code[address]) continue;
        found.code.set(address);

        const Op op = instruction->op;
        if (info(op).form == Form::RegAddress) found.variables.set(instruction->operand);
        if (info(op).form == Form::Address) {
            found.jump_targets.set(instruction->operand);
            pending.push_back(instruction->operand);
        }
        if (op != Op::Jmp && op != Op::Ret && op != Op::Hlt && op != Op::Trap) {
            pending.push_back(address + size_of(op));
        }
    }
    return found;
}

struct Piece {
    enum class Kind : std::uint8_t { Instruction, Byte, Zeros };

    int address;
    int size;
    Kind kind;
};

// Bytes that no jump reaches are still shown as instructions where they can be.
std::vector<Piece> cut_into_pieces(Memory memory, int end, const Survey& found) {
    const Addresses boundaries = found.code | found.variables | found.jump_targets;
    std::vector<Piece> pieces;
    for (int address = 0; address < end; address += pieces.back().size) {
        int next = address + 1;
        while (next < end && !boundaries[next]) ++next;
        int zeros = 0;
        while (address + zeros < next && memory[address + zeros] == 0) ++zeros;

        const bool is_code = found.code[address];
        const std::optional<Instruction> instruction =
            instruction_at(memory, address, is_code ? end : next);
        if (!is_code && zeros > 1) {
            pieces.push_back({address, zeros, Piece::Kind::Zeros});
        } else if (instruction && (is_code || !found.variables[address])) {
            pieces.push_back({address, size_of(instruction->op), Piece::Kind::Instruction});
        } else {
            pieces.push_back({address, 1, Piece::Kind::Byte});
        }
    }
    return pieces;
}

// The addresses above which the text needs `.runnable`: what the assembler would object to without.
Addresses find_runnable(Image image, int end, const std::vector<Piece>& pieces,
                        std::span<const Symbol> labels) {
    image.bytes[Image::kFloorAddress] = to_byte(end);
    flow::Plan plan;
    for (const Piece& piece : pieces) {
        const bool is_code = piece.kind == Piece::Kind::Instruction;
        std::fill_n(&plan.cells[piece.address], piece.size,
                    flow::Cell{is_code ? flow::Cell::Role::Code : flow::Cell::Role::Data});
        plan.cells[piece.address].starts_instruction = is_code;
    }
    for (const Symbol& label : labels) plan.cells[label.value].has_label = true;

    Addresses directives;
    while (true) {
        const std::vector<flow::Mishap> mishaps = flow::find_mishaps(image, plan);
        if (mishaps.empty()) return directives;
        const int to = mishaps.front().to;
        int address = to < end
                          ? (std::ranges::upper_bound(pieces, to, {}, &Piece::address) - 1)->address
                          : end;
        assert(!directives[address]);
        directives.set(address);
        do {
            plan.cells[address++].is_runnable = true;
        } while (address < end && plan.cells[address].role == flow::Cell::Role::Data);
    }
}

std::string format_piece(Memory memory, const Piece& piece, std::span<const Symbol> labels) {
    const auto label = std::ranges::find(labels, piece.address, &Symbol::value);
    const std::string start = label == labels.end() ? "" : label->name + ":";
    const std::string text = piece.kind == Piece::Kind::Zeros ? fmt::format(".space {}", piece.size)
                             : piece.kind == Piece::Kind::Byte
                                 ? ".byte " + hex(memory[piece.address])
                                 : disassemble_at(memory, piece.address, labels).text;
    std::string bytes = fmt::format("{:02X}", memory[piece.address]);
    if (piece.size > 1) bytes += fmt::format(" {:02X}", memory[piece.address + 1]);
    if (piece.size > 2) bytes += " ...";
    return fmt::format("{:8}{:24}; {:02X}: {}\n", start, text, piece.address, bytes);
}

std::string format_screen(Memory memory) {
    const auto rows = memory.subspan<kScreen, kScreenSize>();
    if (std::ranges::count(rows, 0) == kScreenSize) return {};
    std::string text = "\n        .org SCREEN\n";
    for (const Byte row : rows) text += fmt::format("        .byte 0b{:08b}\n", row);
    return text;
}

}  // namespace

DisassembledLine disassemble_at(Memory memory, int address, std::span<const Symbol> symbols) {
    const std::optional<Instruction> instruction = instruction_at(memory, address, kMemorySize);
    if (!instruction) return {".byte " + hex(memory[address]), 1};
    const std::string operand = instruction->op == Op::Ldi ? std::to_string(instruction->operand)
                                                           : name_of(instruction->operand, symbols);
    return {format_instruction(*instruction, operand), size_of(instruction->op)};
}

std::string disassemble(const Image& image) {
    int end = kRamSize;
    while (end > image.floor() && image.bytes[end - 1] == 0) --end;
    const Survey found = survey(image.bytes, end);
    const std::vector<Piece> pieces = cut_into_pieces(image.bytes, end, found);

    std::vector<Symbol> labels;
    for (const Piece& piece : pieces) {
        const bool is_target = found.jump_targets[piece.address];
        if (!is_target && !found.variables[piece.address]) continue;
        labels.push_back(
            {fmt::format("{}_{:02X}", is_target ? "at" : "var", piece.address), piece.address});
    }

    std::string text;
    if (end > image.floor()) {
        text = fmt::format(
            "; The image has bytes above its stack floor, {}. Assembling this "
            "raises the floor.\n",
            hex(image.floor()));
    }
    constexpr std::string_view kRunnable = "        .runnable\n";
    const Addresses runnable = find_runnable(image, end, pieces, labels);
    for (const Piece& piece : pieces) {
        if (runnable[piece.address]) text += kRunnable;
        text += format_piece(image.bytes, piece, labels);
    }
    if (runnable[end]) text += kRunnable;
    return text + format_screen(image.bytes);
}

}  // namespace iskra::assembler
