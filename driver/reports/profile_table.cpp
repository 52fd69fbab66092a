#include "driver/reports/profile_table.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "assembler/disassembler.hpp"
#include "common/columns.hpp"
#include "common/message.hpp"
#include "common/text.hpp"
#include "driver/reports/trace.hpp"

namespace iskra::driver {
namespace {

struct ProfileRow {
    std::uint64_t cycles;
    int bytes;
    std::string place;
    std::string text;
};

std::vector<ProfileRow> rows_by_line(const AddressCycles& cycles, const CodeMap& map,
                                     Language language) {
    const Sources& sources = map.debug().sources;
    std::vector<ProfileRow> rows;
    for (const auto& [line, line_cycles, bytes] : profile_by_line(cycles, map)) {
        if (line.line == 0) {
            rows.push_back({line_cycles, bytes, "", say("(outside any line)").in(language)});
        } else {
            rows.push_back({line_cycles, bytes, place_of(line, sources),
                            to_printable(sources[line.file].line(line.line))});
        }
    }
    int library_bytes = 0;
    int data_bytes = 0;
    for (const Placement& placement : map.debug().placements) {
        if (placement.address >= kRamSize) continue;
        if (placement.kind == Placement::Kind::Data) {
            data_bytes += placement.size;
        } else if (placement.in_library) {
            library_bytes += placement.size;
        }
    }
    if (library_bytes > 0) {
        rows.push_back({0, library_bytes, "",
                        say("(routines: their cycles count where they are called)").in(language)});
    }
    if (data_bytes > 0) rows.push_back({0, data_bytes, "", say("(data)").in(language)});
    return rows;
}

std::vector<ProfileRow> rows_by_address(const AddressCycles& cycles, const Machine& machine) {
    std::vector<ProfileRow> rows;
    for (int address = 0; address < kRamSize; ++address) {
        if (cycles[address] == 0) continue;
        const auto [text, size] = assembler::disassemble_at(machine.memory, address);
        rows.push_back({cycles[address], size, fmt::format("0x{:02X}", address), text});
    }
    return rows;
}

}  // namespace

std::string format_profile(const AddressCycles& cycles, const Machine& machine, const CodeMap& map,
                           Language language) {
    std::vector<ProfileRow> rows = map.debug().placements.empty()
                                       ? rows_by_address(cycles, machine)
                                       : rows_by_line(cycles, map, language);
    rows.push_back({machine.cycles, machine.floor, say_in("profile", "total").in(language), ""});
    std::size_t place_width = 0;
    for (const ProfileRow& row : rows) {
        place_width = std::max(place_width, width_of(row.place));
    }

    std::string table = fmt::format(
        "{:>10}  {:>6}  {:>5}  {}\n", say_in("profile", "cycles").in(language),
        say_in("profile", "share").in(language), say_in("profile", "bytes").in(language),
        say_in("profile", "where").in(language));
    const double total = static_cast<double>(std::max<std::uint64_t>(machine.cycles, 1));
    for (const ProfileRow& row : rows) {
        table += fmt::format("{:>10}  {:>5.1f}%  {:>5}  {}  {}", row.cycles,
                             100 * static_cast<double>(row.cycles) / total, row.bytes,
                             padded(row.place, place_width), row.text);
        table.erase(table.find_last_not_of(' ') + 1);
        table += '\n';
    }
    return table;
}

}  // namespace iskra::driver
