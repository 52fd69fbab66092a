#include "ognivo/link/misfit.hpp"

#include <algorithm>
#include <limits>

#include "ognivo/ir/interpreter.hpp"
#include "ognivo/link/room_report.hpp"

namespace ognivo::link {
namespace {

using iskra::kRamSize;
using iskra::Message;
using iskra::say;
using iskra::say_plural;

Message describe_misfit(const Footprint& footprint) {
    const int excess = footprint.total() - kRamSize;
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

Message describe_saving(const Alternative& other, const Footprint& present) {
    const int saved = present.total() - other.footprint.total();
    if (saved <= 0) return {};
    if (other.footprint.fits()) {
        return say_plural("{options} saves {count} byte, and then the program fits",
                          "{options} saves {count} bytes, and then the program fits", other.options,
                          saved);
    }
    return say_plural("{options} saves {count} byte, which leaves {excess} too many",
                      "{options} saves {count} bytes, which leaves {excess} too many",
                      other.options, saved, other.footprint.total() - kRamSize);
}

Options without_checks(Options options) {
    options.unchecked = true;
    return options;
}

iskra::Span costliest_line(const Room& room, const iskra::Sources& sources) {
    if (room.lines.empty()) return {.line = 1};
    const auto [file, line] = std::ranges::max(room.lines, {}, &LineBytes::total).line;
    const std::string_view text = sources[file].line(line);
    const std::size_t indent = std::min(text.find_first_not_of(" \t"), text.size());
    return {file, line, static_cast<int>(indent), static_cast<int>(text.size() - indent)};
}

}  // namespace

std::vector<Alternative> try_alternatives(const Options& present, const Trial& trial) {
    std::vector<Alternative> tried;
    const auto attempt = [&](const char* typed, const Options& options) {
        if (const auto footprint = trial(options)) tried.push_back({typed, *footprint});
    };
    // Where its fast code does not fit, -O2 becomes -Os by itself.
    const bool is_literal = present.level < Level::O2;
    if (is_literal) attempt("-O2", with_level(present, Level::O2));
    if (present.unchecked) return tried;
    const bool can_be_optimised = !tried.empty();

    attempt("--unchecked", without_checks(present));
    int least = std::numeric_limits<int>::max();
    for (const Alternative& other : tried) least = std::min(least, other.footprint.total());
    if (!is_literal || !can_be_optimised || least <= kRamSize) return tried;

    const Options both = without_checks(with_level(present, Level::O2));
    if (const auto footprint = trial(both); footprint && footprint->total() < least)
        tried.push_back({"-O2 --unchecked", *footprint});
    return tried;
}

iskra::Diagnostic misfit_error(const Footprint& footprint, const Room& room,
                               const ir::Program& program, const iskra::Sources& sources,
                               std::span<const Alternative> alternatives) {
    std::vector<Message> hint{say("what takes the room:"), largest_in(room, sources)};
    for (const Alternative& other : alternatives) hint.push_back(describe_saving(other, footprint));
    hint.push_back(interpreter_hint(program));
    return {.span = costliest_line(room, sources),
            .message = describe_misfit(footprint),
            .hint = iskra::lines_of(hint)};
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
                      interpreter_hint(program));
    return false;
}

Message interpreter_hint(const ir::Program& program) {
    if (ir::find_assembly_routine(program) != nullptr) return {};
    return say(
        "without the machine, 'ognivo --interpret' runs a program of any size, and the debugger "
        "steps it");
}

}  // namespace ognivo::link
