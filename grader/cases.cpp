#include "grader/cases.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "common/limits.hpp"
#include "common/paths.hpp"
#include "common/text.hpp"
#include "grader/grade.hpp"
#include "grader/toml_guard.hpp"
#include "grader/toml_mistakes.hpp"

namespace iskra::grader {
namespace {

constexpr std::uint64_t kAnyCount = std::numeric_limits<std::int64_t>::max();

// More than a file has room for, if each case has its heading, an input and an output.
constexpr std::size_t kMostCases = 40'000;

// Eight lines of `.` and `#`. Blanks around a line, and blank lines, are only layout.
std::optional<Screen> parse_screen(const SourceFile& picture) {
    Screen screen{};
    int y = 0;
    for (int number = 1; number <= picture.line_count(); ++number) {
        const std::string_view line = picture.line(number);
        const std::size_t start = line.find_first_not_of(" \t");
        if (start == std::string_view::npos) continue;
        const std::string_view row = line.substr(start, line.find_last_not_of(" \t") + 1 - start);
        const bool is_row = row.size() == kScreenSize && row.find_first_not_of(".#") == row.npos;
        if (!is_row || y == kScreenSize) return std::nullopt;
        for (const char pixel : row) screen[y] = to_byte(screen[y] << 1 | (pixel == '#' ? 1 : 0));
        ++y;
    }
    return y == kScreenSize ? std::optional(screen) : std::nullopt;
}

// After an error, each function returns some harmless value, so that the next error is found too.
class Reader {
public:
    Reader(const SourceFile& source, Diagnostics& diagnostics)
        : source_(source), diagnostics_(diagnostics) {}

    // toml++ counts columns in characters from 1.
    void error(const toml::source_region& place, Message message, Message hint = {}) {
        if (diagnostics_.is_full()) return;
        const int line = std::min(static_cast<int>(place.begin.line), source_.line_count());
        const std::u32string before =
            to_code_points(source_.line(line)).substr(0, std::max(place.begin.column, 1U) - 1);
        diagnostics_.error({0, line, static_cast<int>(to_utf8(before).size()), 1},
                           std::move(message), std::move(hint));
    }

    Suite read_suite(const toml::table& table) {
        Suite suite{.path = source_.name()};
        for (const auto& [key, value] : table) {
            if (key == "bytes") {
                suite.bytes.exactly = read_number(value, 0, kRamSize);
            } else if (key == "max_bytes") {
                suite.bytes.at_most = read_number(value, 0, kAnyCount);
            } else if (key == "allow_preloaded_screen") {
                if (!value.is_boolean()) error(value.source(), say("expected true or false"));
                suite.allow_preloaded_screen = value.value_or(false);
            } else if (key == "link") {
                suite.link = read_links(value);
            } else if (key == "case") {
                suite.cases = read_cases(value);
            } else {
                reject_key(key, suite_keys_, case_keys_, say("it belongs under a [[case]] line"));
            }
        }
        if (suite.cases.empty() && !diagnostics_.has_errors()) {
            diagnostics_.error({}, say("the file has no case"),
                               say("start each one with the line [[case]]"));
        }
        return suite;
    }

private:
    std::vector<Case> read_cases(const toml::node& node) {
        std::vector<Case> cases;
        if (!node.is_array_of_tables()) {
            error(node.source(), say("a case starts with the line [[case]], in double brackets"));
            return cases;
        }
        const toml::array& items = *node.as_array();
        if (items.size() > kMostCases) {
            error(items[kMostCases].source(),
                  say("there are more cases than the limit of {limit}", kMostCases),
                  say("to test on every input, use --against"));
            return cases;
        }
        for (const toml::node& item : items) {
            cases.push_back(read_case(*item.as_table()));
            std::string& name = cases.back().name;
            if (name.empty()) name = fmt::format("{}{}", kUnnamedCase, cases.size());
        }
        return cases;
    }

    Case read_case(const toml::table& table) {
        Case result{.status = table.contains("max_frames") ? Status::FrameLimit : Status::Halted};
        for (const auto& [key, value] : table) {
            if (key == "name") {
                result.name = read_text(value);
            } else if (key == "input") {
                result.settings.input = read_bytes(value);
            } else if (key == "keys") {
                result.settings.keys = read_bytes(value);
            } else if (key == "seed") {
                result.settings.seed =
                    static_cast<std::uint32_t>(read_number(value, 0, 0xFFFFFFFF));
            } else if (key == "max_frames") {
                result.settings.max_frames = read_number(value, 1, kAnyCount);
            } else if (key == "output") {
                result.output = read_text(value);
            } else if (key == "screen") {
                result.screen = read_screen(value);
            } else if (key == "status") {
                result.status = read_status(value);
            } else if (key == "cycles") {
                result.cycles.exactly = read_number(value, 0, kAnyCount);
            } else if (key == "max_cycles") {
                result.cycles.at_most = read_number(value, 1, kAnyCount);
            } else {
                reject_key(key, case_keys_, suite_keys_,
                           say("it belongs above the first [[case]]"));
            }
        }
        return result;
    }

    void reject_key(const toml::key& key, std::span<const std::string> known,
                    std::span<const std::string> known_elsewhere, Message hint) {
        if (diagnostics_.is_full()) return;
        if (std::ranges::find(known_elsewhere, key.str()) == known_elsewhere.end()) {
            const std::string nearest = nearest_word(key.str(), known);
            hint = nearest.empty() ? say("the keys here are {keys}", listed(known))
                                   : say("did you mean '{name}'?", nearest);
        }
        error(key.source(), say("unknown key '{key:.100}'", key.str()), std::move(hint));
    }

    std::uint64_t read_number(const toml::node& node, std::uint64_t least, std::uint64_t most) {
        const std::int64_t number = node.value_exact<std::int64_t>().value_or(-1);
        if (std::cmp_less(number, least) || std::cmp_greater(number, most)) {
            error(node.source(),
                  most == kAnyCount
                      ? say("expected a whole number of {least} or more", least)
                      : say("expected a whole number from {least} to {most}", least, most),
                  node.is_string() ? say("write it without quotes") : Message());
        }
        return static_cast<std::uint64_t>(number);
    }

    std::string read_text(const toml::node& node) {
        if (!node.is_string()) {
            error(node.source(), say("expected text in quotes"),
                  node.is_integer()
                      ? say("a number that a program prints looks like {example}", R"("12\n")")
                      : Message());
        }
        return node.value_or(std::string());
    }

    const toml::array& read_list(const toml::node& node, std::string_view example) {
        if (node.is_array()) return *node.as_array();
        error(node.source(), say("expected a list, such as {example}", example));
        return no_items_;
    }

    std::vector<Byte> read_bytes(const toml::node& node) {
        std::vector<Byte> bytes;
        for (const toml::node& item : read_list(node, "[3, 4]")) {
            bytes.push_back(to_byte(read_number(item, 0, 255)));
        }
        return bytes;
    }

    // One text of eight lines, or a list of eight texts as `iskra-emu --json` prints it.
    std::optional<Screen> read_screen(const toml::node& node) {
        std::string picture = node.value_or(std::string());
        if (node.is_array()) {
            for (const toml::node& row : *node.as_array()) picture += read_text(row) + '\n';
        }
        const std::optional<Screen> screen = parse_screen(SourceFile("", picture));
        if (!screen)
            error(node.source(), say("a screen is 8 lines of 8 characters, each '.' or '#'"));
        return screen;
    }

    Status read_status(const toml::node& node) {
        const std::optional<Status> status = status_named(node.value_or(std::string()));
        if (!status) {
            const std::vector<std::string> names(kStatusNames.begin() + 1, kStatusNames.end());
            error(node.source(), say("unknown status"),
                  say_in("statuses", "there are {names}", listed(names)));
        }
        return status.value_or(Status::Halted);
    }

    std::vector<std::string> read_links(const toml::node& node) {
        constexpr std::size_t kMostFiles = 20;  // Each is read for every submission.
        const toml::array& items = read_list(node, R"(["helpers.asm"])");
        if (items.size() > kMostFiles) {
            error(node.source(),
                  say_plural("this links more than the limit of {count} file",
                             "this links more than the limit of {count} files", kMostFiles));
        }
        std::vector<std::string> paths;
        for (const toml::node& item : items) {
            paths.push_back(beside(source_.name(), read_text(item)));
            const std::string extension = extension_of(paths.back());
            if (item.is_string() && extension != ".asm" && extension != ".s") {
                error(item.source(),
                      say("only assembly can be linked: a name must end in .asm or .s"));
            }
        }
        return paths;
    }

    static std::string listed(std::span<const std::string> words) {
        std::string text;
        for (const std::string& word : words) text += (text.empty() ? "" : ", ") + word;
        return text;
    }

    const SourceFile& source_;
    Diagnostics& diagnostics_;
    const toml::array no_items_{};
    const std::vector<std::string> suite_keys_{"case", "bytes", "max_bytes", "link",
                                               "allow_preloaded_screen"};
    const std::vector<std::string> case_keys_{"name",   "input",  "keys",   "seed",   "max_frames",
                                              "output", "screen", "status", "cycles", "max_cycles"};
};

}  // namespace

std::optional<Suite> parse_cases(const SourceFile& source, Diagnostics& diagnostics) {
    if (!check_is_source_text(source, 0, diagnostics) || !check_toml_shape(source, diagnostics)) {
        return std::nullopt;
    }
    std::string text;  // With plain line ends, also inside an expected output of several lines.
    for (int line = 1; line <= source.line_count(); ++line) text.append(source.line(line)) += '\n';

    Reader reader(source, diagnostics);
    try {
        Suite suite = reader.read_suite(toml::parse(text));
        if (!diagnostics.has_errors()) return suite;
    } catch (const toml::parse_error& error) {
        const std::string_view line = source.line(static_cast<int>(error.source().begin.line));
        const bool is_at_end = error.source().begin.column > to_code_points(line).size();
        reader.error(error.source(), explain_toml_mistake(error.description(), is_at_end),
                     line.find("\u00A0") == std::string_view::npos
                         ? Message()
                         : say("the line has a no-break space (U+00A0); type a plain one"));
    }
    return std::nullopt;
}

}  // namespace iskra::grader
