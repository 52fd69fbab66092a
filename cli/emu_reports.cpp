#include "cli/emu_reports.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "assembler/disassembler.hpp"
#include "common/text.hpp"
#include "emulator/devices.hpp"

namespace iskra::cli {
namespace {

std::string place_of(SourceLine line, const Sources& sources) {
    return fmt::format("{}:{}", to_printable(sources[line.file].name()), line.line);
}

struct ProfileRow {
    std::uint64_t cycles;
    int bytes;
    std::string place;
    std::string text;
};

std::vector<ProfileRow> rows_by_line(const AddressCycles& cycles, const CodeMap& map) {
    const Sources& sources = map.debug().sources;
    std::vector<ProfileRow> rows;
    for (const auto& [line, line_cycles, bytes] : profile_by_line(cycles, map)) {
        if (line.line == 0) {
            rows.push_back({line_cycles, bytes, "", "(outside any line)"});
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
        rows.push_back(
            {0, library_bytes, "", "(routines: their cycles count where they are called)"});
    }
    if (data_bytes > 0) rows.push_back({0, data_bytes, "", "(data)"});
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

using Json = nlohmann::ordered_json;

Json json_of(const Span& span, const std::string& message, const Sources& sources) {
    const bool has_line = span.line > 0;
    return {{"file", sources[span.file].name()},
            {"line", has_line ? Json(span.line) : Json()},
            {"column", has_line ? Json(column_of(span, sources)) : Json()},
            {"message", message}};
}

Json json_of(const Diagnostics& diagnostics, const Sources& sources) {
    Json list = Json::array();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        Json object = json_of(diagnostic.span, diagnostic.message, sources);
        object["severity"] = diagnostic.severity == Severity::Error ? "error" : "warning";
        object["hint"] = diagnostic.hint;
        object["notes"] = Json::array();
        for (const Note& note : diagnostic.notes) {
            object["notes"].push_back(json_of(note.span, note.message, sources));
        }
        list.push_back(object);
    }
    return list;
}

std::string to_line(const Json& object) {
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string trace_instruction(const Machine& machine, const CodeMap& map) {
    const Byte pc = machine.cpu.pc;
    const auto [text, size] = assembler::disassemble_at(machine.memory, pc, map.debug().symbols);
    const std::string second =
        size == 2 ? fmt::format("{:02X}", machine.memory[to_byte(pc + 1)]) : "";
    return fmt::format("{:>7}  {:02X}: {:02X} {:2}  {:<22}", machine.cycles + 1, pc,
                       machine.memory[pc], second, to_printable(text));
}

std::string trace_outcome(const Cpu& cpu, Byte address, const CodeMap& map) {
    const SourceLine line = map.path(address).back();
    return fmt::format(" R0={:02X} R1={:02X} R2={:02X} R3={:02X} SP={:02X} {}{}{}{}\n", cpu.reg[0],
                       cpu.reg[1], cpu.reg[2], cpu.reg[3], cpu.sp, cpu.z ? 'Z' : '-',
                       cpu.c ? 'C' : '-', cpu.n ? 'N' : '-',
                       line.line > 0 ? "  " + place_of(line, map.debug().sources) : "");
}

std::string format_profile(const AddressCycles& cycles, const Machine& machine,
                           const CodeMap& map) {
    std::vector<ProfileRow> rows = map.debug().placements.empty() ? rows_by_address(cycles, machine)
                                                                  : rows_by_line(cycles, map);
    rows.push_back({machine.cycles, machine.floor, "total", ""});
    std::size_t place_width = 0;
    for (const ProfileRow& row : rows) {
        place_width = std::max(place_width, to_code_points(row.place).size());
    }

    std::string table = "    cycles   share  bytes  where\n";
    const double total = static_cast<double>(std::max<std::uint64_t>(machine.cycles, 1));
    for (const ProfileRow& row : rows) {
        table += fmt::format("{:>10}  {:>5.1f}%  {:>5}  {:<{}}  {}", row.cycles,
                             100 * static_cast<double>(row.cycles) / total, row.bytes, row.place,
                             place_width, row.text);
        table.erase(table.find_last_not_of(' ') + 1);
        table += '\n';
    }
    return table;
}

std::string format_json(Status status, const Machine& machine, std::string_view output,
                        const Diagnostics& warnings, const Sources& sources) {
    const SourceFile picture("", screen_to_text(machine.screen()));
    std::vector<std::string> screen;
    for (int row = 1; row <= picture.line_count(); ++row) screen.emplace_back(picture.line(row));

    const Cpu& cpu = machine.cpu;
    return to_line({
        {"status", std::string(name_of(status))},
        {"cycles", machine.cycles},
        {"output", to_valid_utf8(output)},
        {"screen", screen},
        {"registers", cpu.reg},
        {"pc", cpu.pc},
        {"sp", cpu.sp},
        {"flags", {{"z", cpu.z}, {"c", cpu.c}, {"n", cpu.n}}},
        {"memory", machine.memory},
        {"diagnostics", json_of(warnings, sources)},
    });
}

std::string format_json(const Diagnostics& diagnostics, const Sources& sources) {
    return to_line({{"status", "build-error"}, {"diagnostics", json_of(diagnostics, sources)}});
}

}  // namespace iskra::cli
