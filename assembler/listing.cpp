#include "assembler/listing.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include "assembler/disassembler.hpp"
#include "common/text.hpp"

namespace iskra::assembler {
namespace {

constexpr int kBytesInRow = 4;

struct Row {
    std::string bytes;  // "0C  10 2A"
    std::string instruction;
};

std::vector<Row> rows_of(const Placement& placement, const Program& program) {
    std::vector<Row> rows;
    for (int i = 0; i < placement.size; ++i) {
        const int address = placement.address + i;
        if (i % kBytesInRow == 0) rows.push_back({fmt::format("{:02X} ", address), ""});
        rows.back().bytes += fmt::format(" {:02X}", program.image.bytes[address]);
    }
    if (placement.kind == Placement::Kind::Code) {
        rows[0].instruction =
            disassemble_at(program.image.bytes, placement.address, program.debug.symbols).text;
    }
    return rows;
}

std::string format_row(std::string_view bytes, std::string_view number, std::string_view text) {
    std::string row = fmt::format("{:16}{:>5}  {}", bytes, number, to_printable(text));
    row.erase(row.find_last_not_of(' ') + 1);
    return row + '\n';
}

// A line that made several instructions is a macro's use; they are listed under it, after a `+`.
std::string format_line(int number, std::string_view text, const std::vector<Row>& rows) {
    const bool is_expanded = rows.size() > 1 && std::ranges::any_of(rows, [](const Row& row) {
                                 return !row.instruction.empty();
                             });
    const bool shares_row = !rows.empty() && !is_expanded;
    std::string result = format_row(shares_row ? rows[0].bytes : "", std::to_string(number), text);
    for (std::size_t i = shares_row ? 1 : 0; i < rows.size(); ++i) {
        result +=
            format_row(rows[i].bytes, is_expanded ? "+" : "", "            " + rows[i].instruction);
    }
    return result;
}

}  // namespace

std::string format_listing(const Program& program) {
    std::map<SourceLine, std::vector<Row>> rows;
    for (const Placement& placement : program.debug.placements) {
        for (const Row& row : rows_of(placement, program)) rows[placement.origin].push_back(row);
    }

    const std::vector<Row> none;
    std::string text;
    int file = 0;
    for (const SourceFile& source : program.debug.sources) {
        text += fmt::format("{}; {}\n", file == 0 ? "" : "\n", to_printable(source.name()));
        for (int line = 1; line <= source.line_count(); ++line) {
            const auto made = rows.find({file, line});
            text += format_line(line, source.line(line), made == rows.end() ? none : made->second);
        }
        ++file;
    }
    return text + fmt::format("\n; {} of {} bytes\n", program.image.floor(), kRamSize);
}

std::string format_symbols(const Program& program) {
    std::vector<Symbol> symbols = program.debug.symbols;
    std::ranges::stable_sort(symbols, {}, [](const Symbol& symbol) {
        return symbol.is_label ? std::tuple(0, symbol.value, std::string_view())
                               : std::tuple(1, 0, std::string_view(symbol.name));
    });
    std::string text;
    for (const Symbol& symbol : symbols) {
        const bool is_byte = symbol.value >= -128 && symbol.value <= 255;
        text += fmt::format("{:4} {:>5}  {:8}  {}\n",
                            is_byte ? fmt::format("0x{:02X}", to_byte(symbol.value)) : "",
                            symbol.value, symbol.is_label ? "label" : "constant", symbol.name);
    }
    return text;
}

}  // namespace iskra::assembler
