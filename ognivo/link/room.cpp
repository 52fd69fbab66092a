#include "ognivo/link/room.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/core.h>

#include "common/text.hpp"

namespace ognivo::link {
namespace {

using iskra::kRamSize;
using iskra::Message;
using iskra::say;
using iskra::say_in;
using iskra::say_plural;

constexpr int kSizeColumn = 5;  // In characters.

Message title_of(const Part& part) {
    using Kind = Part::Kind;
    const std::string name = iskra::to_printable(part.name);
    switch (part.kind) {
        case Kind::TopLevel: return say_in("room", "top level");
        case Kind::Function: return say_in("room", "function {name}", name);
        case Kind::Routine: return say_in("room", "routine {name}", name);
        case Kind::Variables: return say_in("room", "variables");
        case Kind::List: return say_in("room", "list {name}", name);
        case Kind::Text: return say_in("room", "text");
        case Kind::UnlabelledCode:
        case Kind::UnlabelledData: return say("assembly without a label");
        case Kind::Gaps: return say("gaps left by .org");
        case Kind::LabelledData: break;
    }
    return iskra::verbatim(name);
}

Message row(int size, const Message& title, std::string_view gap = "  ") {
    const std::array cells{iskra::verbatim(fmt::format("{:{}}", size, kSizeColumn)), title};
    return iskra::joined(cells, gap);
}

// The total of the code or of the data, and under it each part.
Message section(const Message& heading, const std::vector<Part>& parts, bool of_code) {
    int total = 0;
    std::vector<Message> rows;
    for (const Part& part : parts) {
        if (part.is_code() != of_code) continue;
        total += part.size;
        rows.push_back(row(part.size, title_of(part), "    "));
    }
    return iskra::lines_of({row(total, heading), iskra::lines_of(rows)});
}

Message describe_misfit(const Footprint& footprint) {
    const int excess = footprint.size + footprint.stack - kRamSize;
    if (footprint.stack == 0) {
        return say_plural(
            "the program does not fit, by {count} byte: it takes {size} bytes, and the machine has "
            "{ram}",
            "the program does not fit, by {count} bytes: it takes {size} bytes, and the machine "
            "has {ram}",
            excess, footprint.size, kRamSize);
    }
    return say_plural(
        "the program does not fit, by {count} byte: it takes {size} bytes and {stack} of stack, "
        "and the machine has {ram}",
        "the program does not fit, by {count} bytes: it takes {size} bytes and {stack} of stack, "
        "and the machine has {ram}",
        excess, footprint.size, footprint.stack, kRamSize);
}

}  // namespace

std::string format_room(const Footprint& footprint, const std::vector<Part>& parts,
                        iskra::Language language) {
    const int free = kRamSize - footprint.size - footprint.stack;
    const Message rows = iskra::lines_of({
        section(say_in("room", "code"), parts, true),
        section(say_in("room", "data"), parts, false),
        row(footprint.size, say_in("room", "size")),
        row(footprint.stack, say("stack, before any recursion")),
        free >= 0 ? row(free, say("free, of {ram}", kRamSize))
                  : row(-free, say("more than the {ram} of RAM", kRamSize)),
    });
    // fmt pads by characters, not by bytes.
    return fmt::format("{:>{}}\n{}\n", say_in("room", "bytes").in(language), kSizeColumn,
                       rows.in(language));
}

void report_misfit(const Footprint& footprint, std::vector<Part> parts, const Options& options,
                   iskra::Diagnostics& diagnostics) {
    constexpr std::size_t kNamedParts = 6;
    std::ranges::stable_sort(parts, std::greater{}, &Part::size);
    std::vector<Message> hint{say("what takes the room:")};
    int rest = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i < kNamedParts) {
            hint.push_back(row(parts[i].size, title_of(parts[i])));
        } else {
            rest += parts[i].size;
        }
    }
    if (rest > 0) hint.push_back(row(rest, say_in("room", "the rest")));
    // -O2 has tried the smallest code by itself.
    if (options.level < Level::O2) hint.push_back(say("-Os makes the smallest code"));
    if (!options.unchecked) {
        hint.push_back(say("--unchecked leaves out any checks of indexes, divisors and overflow"));
    }
    hint.emplace_back(kInterpretHint);

    diagnostics.error(parts.front().span.line > 0 ? parts.front().span : iskra::Span{.line = 1},
                      describe_misfit(footprint), iskra::lines_of(hint));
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

    diagnostics.error({.line = 1},
                      say_plural("the program does not fit, by far: it has {count} operation and "
                                 "{data} bytes of data, and the machine has {ram} bytes",
                                 "the program does not fit, by far: it has {count} operations and "
                                 "{data} bytes of data, and the machine has {ram} bytes",
                                 operations, data, kRamSize),
                      kInterpretHint);
    return false;
}

}  // namespace ognivo::link
