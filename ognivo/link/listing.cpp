#include "ognivo/link/listing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assembler/disassembler.hpp"
#include "assembler/lexer.hpp"
#include "assembler/vocabulary.hpp"
#include "common/text.hpp"
#include "ognivo/line_builder.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::link {
namespace {

using iskra::Ink;

constexpr int kBytesInRow = 4;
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
void add_disassembly(LineBuilder& line, const std::string& code) {
    const iskra::assembler::Line lexed = iskra::assembler::lex(code, {});
    std::size_t done = 0;
    for (const iskra::assembler::Token& token : lexed.tokens) {
        const auto start = static_cast<std::size_t>(token.text.data() - code.data());
        line.add({code.substr(done, start - done), Piece(std::string(token.text), ink_of(token))});
        done = start + token.text.size();
    }
    line.add({code.substr(done)});
}

LineBuilder row(const iskra::Program& program, const iskra::Placement& placement, int address) {
    const auto& bytes = program.image.bytes;
    const int end = std::min(address + kBytesInRow, placement.address + placement.size);
    LineBuilder line{ink::margin(fmt::format("{:02X} ", address))};
    for (int next = address; next < end; ++next) {
        line.add({ink::margin(fmt::format(" {:02X}", bytes[next]))});
    }
    line.pad_to(kCodeColumn, Ink::Margin);

    if (placement.kind == iskra::Placement::Kind::Code) {
        add_disassembly(
            line, iskra::assembler::disassemble_at(bytes, address, program.debug.symbols).text);
        return line;
    }
    line.add({ink::keyword(".byte")});
    for (int next = address; next < end; ++next) {
        line.add({next == address ? " " : ", ", ink::number(bytes[next])});
    }
    return line;
}

// The Ognivo file's lines need no name. The runtime library's would only repeat the instructions.
std::string source_of(const iskra::Placement& placement, const iskra::Sources& sources) {
    const iskra::SourceLine origin = placement.origin;
    if (origin.line == 0 || placement.in_library) return "";
    return (origin.file == 0 ? "" : iskra::to_printable(sources[origin.file].name()) + ":") +
           quote_line(origin, sources);
}

}  // namespace

StageText to_listing(const iskra::Program& program) {
    StageText text;
    iskra::SourceLine quoted;
    for (const iskra::Placement& placement : program.debug.placements) {
        for (const iskra::Symbol& symbol : program.debug.symbols) {
            if (symbol.is_label && symbol.value == placement.address) {
                LineBuilder label;
                label.pad_to(kLabelColumn, Ink::Margin).add({ink::definition(symbol.name), ":"});
                text.push_back(label.finish(placement.origin));
            }
        }
        for (int offset = 0; offset < placement.size; offset += kBytesInRow) {
            LineBuilder line = row(program, placement, placement.address + offset);
            const std::string source = source_of(placement, program.debug.sources);
            if (placement.origin != quoted && !source.empty()) {
                line.pad_to(kSourceColumn - 1, Ink::Quote).add({Piece(" ; " + source, Ink::Quote)});
            }
            quoted = placement.origin;
            text.push_back(line.finish(placement.origin));
        }
    }
    return text;
}

}  // namespace ognivo::link
