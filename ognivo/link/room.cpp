#include "ognivo/link/room.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "common/text.hpp"

namespace ognivo::link {
namespace {

using iskra::kRamSize;

constexpr std::string_view kInterpretHint =
    "'ognivo --interpret' runs a program of any size, without the machine";

std::string in_bytes(int count) {
    return fmt::format("{} {}", count, count == 1 ? "byte" : "bytes");
}

std::string row(int size, std::string_view name) {
    return fmt::format("{:5}  {}\n", size, iskra::to_printable(name));
}

std::string rows_of(Part::Kind kind, std::string_view heading, const std::vector<Part>& parts) {
    int total = 0;
    std::string rows;
    for (const Part& part : parts) {
        if (part.kind != kind) continue;
        total += part.size;
        rows += row(part.size, "  " + part.name);
    }
    return row(total, heading) + rows;
}

}  // namespace

std::string format_room(const Footprint& footprint, const std::vector<Part>& parts) {
    const int free = kRamSize - footprint.size - footprint.stack;
    return "bytes\n" + rows_of(Part::Kind::Code, "code", parts) +
           rows_of(Part::Kind::Data, "data", parts) + row(footprint.size, "size") +
           row(footprint.stack, "stack, before any recursion") +
           (free >= 0 ? row(free, fmt::format("free, of {}", kRamSize))
                      : row(-free, fmt::format("more than the {} of RAM", kRamSize)));
}

void report_misfit(const Footprint& footprint, std::vector<Part> parts, const Options& options,
                   iskra::Diagnostics& diagnostics) {
    constexpr std::size_t kNamedParts = 6;
    std::ranges::stable_sort(parts, std::greater{}, &Part::size);
    std::string hint = "what takes the room:\n";
    int rest = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i < kNamedParts) {
            hint += row(parts[i].size, parts[i].name);
        } else {
            rest += parts[i].size;
        }
    }
    if (rest > 0) hint += row(rest, "the rest");
    // -O2 has tried the smallest code by itself.
    if (options.level < Level::O2) hint += "-Os makes the smallest code\n";
    if (!options.unchecked) hint += "--unchecked leaves out any checks of indexes and divisors\n";
    hint += kInterpretHint;

    const int excess = footprint.size + footprint.stack - kRamSize;
    diagnostics.error(
        parts.front().span.line > 0 ? parts.front().span : iskra::Span{.line = 1},
        fmt::format("the program does not fit, by {}: it takes {}{}, and the machine has {}",
                    in_bytes(excess), in_bytes(footprint.size),
                    footprint.stack == 0 ? "" : fmt::format(" and {} of stack", footprint.stack),
                    kRamSize),
        hint);
}

bool check_is_worth_generating(const ir::Program& program, iskra::Diagnostics& diagnostics) {
    constexpr std::size_t kMostItems = 10'000;
    std::size_t operations = 0;
    std::size_t data = 0;
    std::vector<bool> is_printed(program.texts.size());
    for (const ir::List& list : program.lists) data += list.is_screen ? 0 : list.initial.size();
    for (const ir::Function& function : program.functions) {
        if (!function.code.empty()) data += function.parameters.size();
        for (const ir::Instruction& instruction : function.code) {
            if (instruction.opcode != ir::Opcode::Label) ++operations;
            if (instruction.opcode == ir::Opcode::PrintText && !is_printed[instruction.operand]) {
                is_printed[instruction.operand] = true;
                data += program.texts[instruction.operand].size();
            }
        }
    }
    if (operations + data <= kMostItems) return true;

    report_far_too_big(fmt::format("{} operations and {} bytes of data", operations, data),
                       diagnostics);
    return false;
}

void report_far_too_big(const std::string& contents, iskra::Diagnostics& diagnostics) {
    diagnostics.error(
        {.line = 1},
        fmt::format("the program does not fit, by far: it has {}, and the machine has {} bytes",
                    contents, kRamSize),
        std::string(kInterpretHint));
}

}  // namespace ognivo::link
