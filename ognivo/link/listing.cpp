#include "ognivo/link/listing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assembler/disassembler.hpp"
#include "common/text.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::link {
namespace {

constexpr int kBytesInRow = 4;

std::string row(const iskra::Program& program, const iskra::Placement& placement, int address) {
    std::string bytes;
    std::string assembly = ".byte ";
    const int end = std::min(address + kBytesInRow, placement.address + placement.size);
    for (int next = address; next < end; ++next) {
        bytes += fmt::format("{:02X} ", program.image.bytes[next]);
        assembly += fmt::format("{}{}", next == address ? "" : ", ", program.image.bytes[next]);
    }
    if (placement.kind == iskra::Placement::Kind::Code) {
        assembly =
            iskra::assembler::disassemble_at(program.image.bytes, address, program.debug.symbols)
                .text;
    }
    return fmt::format("{:02X}  {:12}     {}", address, bytes, assembly);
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
                text.push_back({fmt::format("{:17}{}:", "", symbol.name), placement.origin});
            }
        }
        for (int offset = 0; offset < placement.size; offset += kBytesInRow) {
            std::string line = row(program, placement, placement.address + offset);
            const std::string source = source_of(placement, program.debug.sources);
            if (placement.origin != quoted && !source.empty()) {
                line = fmt::format("{:47} ; {}", line, source);
            }
            quoted = placement.origin;
            text.push_back({line, placement.origin});
        }
    }
    return text;
}

}  // namespace ognivo::link
