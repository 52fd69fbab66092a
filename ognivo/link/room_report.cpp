#include "ognivo/link/room_report.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include <fmt/core.h>

#include "common/columns.hpp"
#include "common/text.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::link {
namespace {

using iskra::kRamSize;
using iskra::Message;
using iskra::say;
using iskra::say_in;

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
        case Kind::Tables: return say_in("room", "lookup tables");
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

std::string format_parts(const Footprint& footprint, const std::vector<Part>& parts,
                         iskra::Language language) {
    const int free = kRamSize - footprint.total();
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

std::string file_prefix(iskra::SourceLine line, const iskra::Sources& sources) {
    return line.file == 0 ? "" : iskra::to_printable(sources[line.file].name()) + ":";
}

Message title_of(const Part& part, const std::set<iskra::SourceLine>& users,
                 const iskra::Sources& sources) {
    constexpr std::size_t kMostNamed = 6;
    if (users.empty()) return title_of(part);
    std::vector<Message> lines;
    for (const iskra::SourceLine user : users) {
        if (lines.size() == kMostNamed) {
            lines.push_back(iskra::verbatim("..."));
            break;
        }
        lines.push_back(iskra::verbatim(file_prefix(user, sources) + std::to_string(user.line)));
    }
    return say_in("room", "{part}, shared by lines {lines}", title_of(part), joined(lines, ", "));
}

// A line, or all that is shared of one part.
struct Cost {
    LineBytes bytes{};
    Message title{};
};

std::vector<Cost> costs_in(const Room& room, const iskra::Sources& sources) {
    std::vector<Cost> costs;
    costs.reserve(room.lines.size());
    for (const LineBytes& bytes : room.lines)
        costs.push_back({bytes, iskra::verbatim(quote_with_file(bytes.line, sources))});

    for (const Part& part : room.parts) {
        LineBytes bytes;
        std::set<iskra::SourceLine> users;
        for (const SharedBytes& shared : room.shared) {
            if (shared.part.kind != part.kind || shared.part.name != part.name) continue;
            bytes.add_used(shared.part);
            users.insert(shared.users.begin(), shared.users.end());
        }
        if (bytes.total() > 0) costs.push_back({bytes, title_of(part, users, sources)});
    }
    return costs;
}

std::string format_lines(const std::vector<Cost>& costs, iskra::Language language) {
    const std::array headings{say_in("room", "bytes"), say_in("room", "code"),
                              say_in("room", "data"), say_in("room", "routines")};
    std::array<std::size_t, headings.size()> widths{};
    std::string table;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const std::string heading = headings[i].in(language);
        widths[i] = std::max<std::size_t>(iskra::width_of(heading), kSizeColumn);
        table += fmt::format("{:>{}}  ", heading, widths[i]);
    }
    table += say_in("room", "line").in(language) + "\n";
    for (const auto& [bytes, title] : costs) {
        const std::array figures{bytes.total(), bytes.code, bytes.data, bytes.routines};
        for (std::size_t i = 0; i < figures.size(); ++i)
            table += fmt::format("{:>{}}  ", figures[i] > 0 ? std::to_string(figures[i]) : "",
                                 widths[i]);
        table += title.in(language) + "\n";
    }
    return table;
}

}  // namespace

std::string format_room(const Footprint& footprint, const Room& room, const iskra::Sources& sources,
                        iskra::Language language) {
    return format_parts(footprint, room.parts, language) + "\n" +
           format_lines(costs_in(room, sources), language);
}

Message largest_in(const Room& room, const iskra::Sources& sources) {
    constexpr std::size_t kMostNamed = 6;
    std::vector<Cost> costs = costs_in(room, sources);
    std::ranges::stable_sort(costs, std::greater{},
                             [](const Cost& cost) { return cost.bytes.total(); });
    std::vector<Message> rows;
    int rest = 0;
    for (const auto& [bytes, title] : costs) {
        if (rows.size() < kMostNamed) {
            // With no heading over them, two numbers in a row would puzzle.
            const bool is_numbered = bytes.line.line > 0 && bytes.line.file == 0;
            rows.push_back(
                row(bytes.total(), is_numbered ? say_in("room", "line {title}", title) : title));
        } else {
            rest += bytes.total();
        }
    }
    if (rest > 0) rows.push_back(row(rest, say_in("room", "the rest")));
    return iskra::lines_of(rows);
}

std::string quote_with_file(iskra::SourceLine line, const iskra::Sources& sources) {
    return file_prefix(line, sources) + quote_line(line, sources);
}

}  // namespace ognivo::link
