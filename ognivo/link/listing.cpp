#include "ognivo/link/listing.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "assembler/disassembler.hpp"
#include "assembler/lexer.hpp"
#include "assembler/vocabulary.hpp"
#include "ognivo/line_builder.hpp"
#include "ognivo/link/room_report.hpp"

namespace ognivo::link {
namespace {

using iskra::Ink;

constexpr int kBytesInRow = 4;
constexpr int kLongestListing = 0x10000;  // In bytes of the program.
// For addresses of two digits.
constexpr std::size_t kLabelColumn = 17;
constexpr std::size_t kCodeColumn = 21;
constexpr std::size_t kSourceColumn = 48;

Ink ink_of(const iskra::assembler::Token& token) {
    using iskra::assembler::WordKind;
    if (token.kind == iskra::assembler::Token::Kind::Number) return Ink::Number;
    switch (iskra::assembler::kind_of_word(token.text)) {
        case WordKind::Instruction:
        case WordKind::Directive: return Ink::Keyword;
        case WordKind::Register:
        case WordKind::Address: return Ink::Builtin;
        case WordKind::Other: break;
    }
    return Ink::Plain;
}

// The disassembler writes assembly, so it is the assembler that knows its words.
LineBuilder inked(const std::string& code) {
    LineBuilder line;
    const iskra::assembler::Line lexed = iskra::assembler::lex(code, {});
    std::size_t done = 0;
    for (const iskra::assembler::Token& token : lexed.tokens) {
        const auto start = static_cast<std::size_t>(token.text.data() - code.data());
        line.add({code.substr(done, start - done), Piece(std::string(token.text), ink_of(token))});
        done = start + token.text.size();
    }
    line.add({code.substr(done)});
    return line;
}

// A byte cannot tell which of several labels it stands for, so the operand is shown as written.
LineBuilder instruction_in(const iskra::assembler::Contents& contents) {
    const iskra::Instruction instruction = iskra::decode(contents.bytes[0], 0).value();
    const bool is_number = instruction.op == iskra::Op::Ldi;
    const Piece operand = !contents.operand_name.empty()
                              ? ink::symbol(contents.operand_name)
                              : Piece(is_number ? std::to_string(contents.operand)
                                                : fmt::format("0x{:02X}", contents.operand),
                                      Ink::Number);
    LineBuilder line;
    line.add_instruction(instruction, {operand});
    return line;
}

std::string figure(int bytes, std::string_view more = "") {
    return fmt::format("[{} byte{}{}]", bytes, bytes == 1 ? "" : "s", more);
}

class Lister {
public:
    Lister(const iskra::Sources& sources, const std::vector<iskra::Symbol>& symbols,
           const Room& room, int size)
        : sources_(sources),
          digits_(fmt::formatted_size("{:02X}", std::max(std::min(size, kLongestListing) - 1, 0))) {
        for (const iskra::Symbol& symbol : symbols) {
            if (symbol.is_label) labels_.emplace(symbol.value, symbol.name);
        }
        for (const LineBytes& bytes : room.lines)
            figures_[bytes.address] =
                quote_with_file(bytes.line, sources) + "  " + figure(bytes.total());
        for (const SharedBytes& shared : room.shared) {
            if (!shared.users.empty())
                figures_[shared.address] = figure(shared.part.size, ", shared");
        }
    }

    /// `instruction` is empty for data.
    void add(const iskra::Placement& placement, std::span<const iskra::Byte> bytes,
             const LineBuilder& instruction) {
        add_labels(placement);
        for (int offset = 0; offset < placement.size; offset += kBytesInRow) {
            const auto some = bytes.subspan(offset, std::min(kBytesInRow, placement.size - offset));
            LineBuilder line{
                ink::margin(fmt::format("{:0{}X} ", placement.address + offset, digits_))};
            for (const iskra::Byte byte : some)
                line.add({ink::margin(fmt::format(" {:02X}", byte))});
            line.pad_to(column(kCodeColumn), Ink::Margin)
                .append(instruction.empty() ? directive_for(some) : instruction);
            if (const std::string remark = take_remark(placement); !remark.empty()) {
                line.pad_to(column(kSourceColumn) - 1, Ink::Quote)
                    .add({Piece(" ; " + remark, Ink::Quote)});
            }
            text_.push_back(line.finish(placement.origin));
        }
    }

    void add_comment(std::string_view words) {
        text_.push_back(LineBuilder{ink::comment(words)}.finish());
    }

    StageText take() { return std::move(text_); }

private:
    [[nodiscard]] std::size_t column(std::size_t usual) const { return usual + digits_ - 2; }

    void add_labels(const iskra::Placement& placement) {
        const auto [first, last] = labels_.equal_range(placement.address);
        for (auto label = first; label != last; ++label) {
            LineBuilder line;
            line.pad_to(column(kLabelColumn), Ink::Margin)
                .add({ink::definition(label->second), ":"});
            text_.push_back(line.finish(placement.origin));
        }
        labels_.erase(first, last);
    }

    static LineBuilder directive_for(std::span<const iskra::Byte> bytes) {
        LineBuilder line{ink::keyword(".byte")};
        for (std::size_t i = 0; i < bytes.size(); ++i)
            line.add({i == 0 ? " " : ", ", ink::number(bytes[i])});
        return line;
    }

    // The runtime library's lines would only repeat the instructions.
    std::string take_remark(const iskra::Placement& placement) {
        const bool is_new_line = std::exchange(quoted_, placement.origin) != placement.origin;
        if (const auto first = figures_.extract(placement.address)) return first.mapped();
        if (!is_new_line || placement.origin.line == 0 || placement.in_library) return "";
        return quote_with_file(placement.origin, sources_);
    }

    const iskra::Sources& sources_;
    const std::size_t digits_;  // Of an address.
    // By address, until they are listed.
    std::multimap<int, std::string> labels_;
    std::map<int, std::string> figures_;
    iskra::SourceLine quoted_;
    StageText text_;
};

}  // namespace

StageText to_listing(const iskra::Program& program, const Room& room) {
    const iskra::DebugInfo& debug = program.debug;
    const auto& memory = program.image.bytes;
    Lister lister(debug.sources, debug.symbols, room, iskra::kMemorySize);
    for (const iskra::Placement& placement : debug.placements) {
        const int address = placement.address;
        lister.add(
            placement, std::span(memory).subspan(address, placement.size),
            placement.kind == iskra::Placement::Kind::Code
                ? inked(iskra::assembler::disassemble_at(memory, address, debug.symbols).text)
                : LineBuilder{});
    }
    return lister.take();
}

StageText to_listing(const iskra::assembler::Assembled& misfit, const iskra::Sources& sources,
                     const Room& room) {
    Lister lister(sources, misfit.symbols, room, misfit.size);
    bool is_past_ram = false;
    for (std::size_t i = 0; i < misfit.placements.size(); ++i) {
        const iskra::Placement& placement = misfit.placements[i];
        const iskra::assembler::Contents& contents = misfit.contents[i];
        const int end = placement.address + placement.size;
        if (end > kLongestListing) {
            lister.add_comment("; the rest is left out");
            break;
        }
        if (end > iskra::kRamSize && !contents.is_on_screen && !std::exchange(is_past_ram, true))
            lister.add_comment("; what follows runs past the end of RAM");
        lister.add(placement, contents.bytes,
                   placement.kind == iskra::Placement::Kind::Code ? instruction_in(contents)
                                                                  : LineBuilder{});
    }
    return lister.take();
}

}  // namespace ognivo::link
