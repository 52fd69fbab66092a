#include "grader/cases.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "assembler/lexer.hpp"
#include "assembler/vocabulary.hpp"
#include "common/paths.hpp"
#include "common/text.hpp"
#include "driver/load.hpp"
#include "grader/rules.hpp"
#include "grader/toml_guard.hpp"
#include "grader/toml_mistakes.hpp"
#include "grader/toml_values.hpp"

namespace iskra::grader {
namespace {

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

class SuiteReader {
public:
    SuiteReader(const std::string& path, TomlValues& values)
        : suite_{.path = path}, read_(values) {}

    Suite read(const toml::table& table) {
        if (const toml::node* compare = table.get("compare")) compare_ = read_compare(*compare);
        for (const auto& [key, value] : table) {
            if (key == "file") {
                suite_.file = read_file_name(value);
            } else if (key == "language") {
                suite_.language = static_cast<SourceLanguage>(1 + read_.choice(value, languages_));
            } else if (key == "forbid") {
                read_forbidden(value);
            } else if (key == "bytes") {
                suite_.bytes.exactly = read_.number(value, 0, kRamSize);
            } else if (key == "max_bytes") {
                suite_.bytes.at_most = read_.number(value, 0, kAnyCount);
            } else if (key == "allow_preloaded_screen") {
                suite_.allow_preloaded_screen = read_.truth(value);
            } else if (key == "link") {
                read_links(value);
            } else if (key == "case") {
                read_cases(value);
            } else if (key == "against") {
                read_against(value);
            } else if (key != "compare") {
                read_.reject_key(key, suite_keys_,
                                 is_among(key, case_keys_) ? say("it belongs under a [[case]] line")
                                                           : Message());
            }
        }
        return std::move(suite_);
    }

private:
    void read_cases(const toml::node& node) {
        if (!node.is_array_of_tables()) {
            return read_.error(node.source(),
                               say("a case starts with the line [[case]], in double brackets"));
        }
        const toml::array& items = *node.as_array();
        if (items.size() > kMostCases) {
            return read_.error(items[kMostCases].source(),
                               say("there are more cases than the limit of {limit}", kMostCases),
                               say("to test on every input, use --against"));
        }
        for (const toml::node& item : items) {
            suite_.cases.push_back(read_case(*item.as_table()));
            std::string& name = suite_.cases.back().name;
            if (name.empty()) name = fmt::format("{}{}", kUnnamedCase, suite_.cases.size());
        }
    }

    Case read_case(const toml::table& table) {
        Case test{.status = table.contains("max_frames") ? Status::FrameLimit : Status::Halted,
                  .compare = compare_};
        for (const auto& [key, value] : table) {
            if (key == "name") {
                test.name = read_.text(value);
            } else if (key == "input") {
                test.settings.input = read_.bytes(value);
            } else if (key == "keys") {
                test.settings.keys = read_.bytes(value);
            } else if (key == "seed") {
                test.settings.seed = static_cast<std::uint32_t>(read_.number(value, 0, 0xFFFFFFFF));
            } else if (key == "max_frames") {
                test.settings.max_frames = read_.number(value, 1, kAnyCount);
            } else if (key == "set") {
                test.set = read_holdings(value);
            } else if (key == "expect") {
                test.expect = read_holdings(value);
            } else if (key == "output") {
                test.output = read_.text(value);
            } else if (key == "compare") {
                test.compare = read_compare(value);
            } else if (key == "screen") {
                test.screen = read_screen(value);
            } else if (key == "status") {
                test.status = read_status(value);
            } else if (key == "cycles") {
                test.cycles.exactly = read_.number(value, 0, kAnyCount);
            } else if (key == "max_cycles") {
                test.cycles.at_most = read_.number(value, 1, kAnyCount);
            } else if (!read_terms(key, value, test.terms)) {
                reject_inner_key(key, case_keys_);
            }
        }
        return test;
    }

    void read_against(const toml::node& node) {
        const toml::table* table = node.as_table();
        if (table == nullptr || !table->contains("reference") || !table->contains("inputs")) {
            return read_.error(node.source(), say("[against] needs a reference and its inputs"),
                               verbatim("[against]\nreference = \"max.py\"\n"
                                        "inputs = [[0, 255], [1, 255]]"));
        }
        Against& against = suite_.against.emplace(Against{.compare = compare_});
        for (const auto& [key, value] : *table) {
            if (key == "reference") {
                against.reference = beside(suite_.path, read_.text(value));
            } else if (key == "source") {
                against.source = read_.text(value);
            } else if (key == "inputs") {
                against.inputs = read_inputs(value);
            } else if (key == "compare") {
                against.compare = read_compare(value);
            } else if (!read_terms(key, value, against.terms)) {
                reject_inner_key(key, against_keys_);
            }
        }
    }

    // False for any other key.
    bool read_terms(const toml::key& key, const toml::node& value, Terms& terms) {
        if (key == "points") {
            terms.points = read_points(value);
        } else if (key == "hidden") {
            terms.is_hidden = read_.truth(value);
        } else if (key == "hint") {
            terms.hint = read_.text(value);
        } else {
            return false;
        }
        return true;
    }

    Points read_points(const toml::node& node) {
        constexpr int kMost = 1'000'000;
        const double hundredths = node.is_number() ? node.value_or(-1.0) * 100 : -1;
        const double whole = std::round(hundredths);
        if (hundredths >= 0 && hundredths <= kMost * 100.0 && std::abs(hundredths - whole) < 1e-6) {
            return {static_cast<std::int64_t>(whole)};
        }
        read_.error(node.source(),
                    say("points are a number from 0 to {most}, with at most two decimals", kMost),
                    say("write it without quotes, and with a dot: 2 or 0.5"));
        return {};
    }

    Inputs read_inputs(const toml::node& node) {
        Inputs inputs;
        for (const toml::node& item : read_.list(node, "[[0, 255], [1, 255]]")) {
            const std::vector<Byte> ends =
                item.is_array() ? read_.bytes(item) : std::vector<Byte>();
            if (ends.size() == 2 && ends[0] <= ends[1]) {
                inputs.ranges.push_back({ends[0], ends[1]});
            } else {
                read_.error(item.source(), say("expected a number's least and greatest values"),
                            say("for one number from 1 to 9, write {example}", "[[1, 9]]"));
            }
        }
        if (const std::optional<Failure> excess = inputs.check_limits()) {
            read_.error(node.source(), excess->message);
        }
        return inputs;
    }

    std::vector<Holding> read_holdings(const toml::node& node) {
        std::vector<Holding> holdings;
        if (!node.is_table()) {
            read_.error(node.source(), say("expected labels and registers, such as {example}",
                                           "{ v_a = 3, R1 = 4 }"));
            return holdings;
        }
        for (const auto& [key, value] : *node.as_table()) {
            Holding& holding = holdings.emplace_back(Holding{std::string(key.str())});
            const std::vector<assembler::Token> words = assembler::lex(holding.name, {}).tokens;
            const bool is_name = words.size() == 1 && words[0].text == holding.name &&
                                 words[0].kind == assembler::Token::Kind::Name;
            if (is_name) holding.register_number = assembler::register_of(words[0]);
            if (!holding.register_number &&
                !(is_name && assembler::kind_of_word(holding.name) == assembler::WordKind::Other)) {
                read_.error(key.source(),
                            say("'{name:.100}' is neither a register nor a label", holding.name));
            }
            const bool is_list = value.is_array() && !value.as_array()->empty();
            holding.bytes = is_list && !holding.register_number
                                ? read_.bytes(value)
                                : std::vector{to_byte(read_.number(value, 0, 255))};
        }
        return holdings;
    }

    Compare read_compare(const toml::node& node) {
        return static_cast<Compare>(read_.choice(node, comparisons_));
    }

    // One text of eight lines, or a list of eight texts as `iskra-emu --json` prints it.
    std::optional<Screen> read_screen(const toml::node& node) {
        std::string picture = node.value_or(std::string());
        if (node.is_array()) {
            for (const toml::node& row : *node.as_array()) picture += read_.text(row) + '\n';
        }
        const std::optional<Screen> screen = parse_screen(SourceFile("", picture));
        if (!screen) {
            read_.error(node.source(), say("a screen is 8 lines of 8 characters, each '.' or '#'"));
        }
        return screen;
    }

    Status read_status(const toml::node& node) {
        const std::optional<Status> status = status_named(node.value_or(std::string()));
        if (!status) {
            const std::vector<std::string> names(kStatusNames.begin() + 1, kStatusNames.end());
            read_.error(node.source(), say("unknown status"),
                        say_in("statuses", "there are {names}", TomlValues::listed(names)));
        }
        return status.value_or(Status::Halted);
    }

    std::string read_file_name(const toml::node& node) {
        std::string name = node.value_or(std::string());
        const bool is_program = driver::is_source_path(name) || extension_of(name) == ".bin";
        if (!is_program || name.find_first_of("/\\") != name.npos) {
            read_.error(
                node.source(),
                say("expected a program's name with no folder, such as {example}", R"("max.asm")"));
        }
        return name;
    }

    // A misspelt name would forbid nothing, and nobody would notice.
    void read_forbidden(const toml::node& node) {
        for (const toml::node& item : read_.list(node, R"(["__mul", "SHL", "max"])")) {
            const std::string name = read_.text(item);
            if (item.is_string() && !can_be_forbidden(name)) {
                read_.error(
                    item.source(),
                    say("'{name:.100}' is no library routine, instruction or built-in", name),
                    say("write it as a program does: {example}", "__mul, SHL, max"));
            }
            if (!is_among(name, suite_.forbidden) && can_be_forbidden(name)) {
                suite_.forbidden.push_back(name);
            }
        }
    }

    void read_links(const toml::node& node) {
        constexpr std::size_t kMostFiles = 20;  // Each is read for every submission.
        const toml::array& items = read_.list(node, R"(["helpers.asm"])");
        if (items.size() > kMostFiles) {
            read_.error(node.source(),
                        say_plural("this links more than the limit of {count} file",
                                   "this links more than the limit of {count} files", kMostFiles));
        }
        for (const toml::node& item : items) {
            suite_.link.push_back(beside(suite_.path, read_.text(item)));
            const std::string extension = extension_of(suite_.link.back());
            if (item.is_string() && extension != ".asm" && extension != ".s") {
                read_.error(item.source(),
                            say("only assembly can be linked: a name must end in .asm or .s"));
            }
        }
    }

    void reject_inner_key(const toml::key& key, std::span<const std::string> known) {
        read_.reject_key(
            key, known,
            is_among(key, suite_keys_) ? say("it belongs above the first [[case]]") : Message());
    }

    static bool is_among(std::string_view word, std::span<const std::string> words) {
        return std::ranges::find(words, word) != words.end();
    }

    using Words = const std::vector<std::string>;

    Suite suite_;
    TomlValues& read_;
    Compare compare_ = Compare::Exact;  // For the checks that do not say.
    Words comparisons_{kCompareNames.begin(), kCompareNames.end()};
    Words languages_{"assembly", "ognivo", "core"};
    Words suite_keys_{"case",    "against", "file",      "language", "forbid",
                      "compare", "bytes",   "max_bytes", "link",     "allow_preloaded_screen"};
    Words case_keys_{"name",       "input",  "keys",    "seed",   "max_frames", "set",
                     "expect",     "output", "compare", "screen", "status",     "cycles",
                     "max_cycles", "points", "hidden",  "hint"};
    Words against_keys_{"reference", "source", "inputs", "compare", "points", "hidden", "hint"};
};

}  // namespace

bool Suite::has_hidden_checks() const {
    return (against && against->terms.is_hidden) ||
           std::ranges::any_of(cases, [](const Case& test) { return test.terms.is_hidden; });
}

std::vector<std::string> Suite::private_files() const {
    std::vector<std::string> files;
    if (against) files.push_back(against->reference);
    if (path.empty()) return files;
    files.push_back(path);
    for (const char* extension : {".py", ".asm", ".s"}) {
        files.push_back(with_extension(path, extension));
    }
    return files;
}

std::optional<Suite> parse_cases(const SourceFile& source, Diagnostics& diagnostics) {
    if (!check_is_source_text(source, 0, diagnostics) || !check_toml_shape(source, diagnostics)) {
        return std::nullopt;
    }
    std::string text;  // With plain line ends, also inside an expected output of several lines.
    for (int line = 1; line <= source.line_count(); ++line) text.append(source.line(line)) += '\n';

    TomlValues values(source, diagnostics);
    try {
        Suite suite = SuiteReader(source.name(), values).read(toml::parse(text));
        if (suite.cases.empty() && !suite.against && !diagnostics.has_errors()) {
            diagnostics.error({}, say("the file has no case"),
                              say("start each one with the line [[case]]"));
        }
        if (!diagnostics.has_errors()) return suite;
    } catch (const toml::parse_error& error) {
        const std::string_view line = source.line(static_cast<int>(error.source().begin.line));
        const bool is_at_end = error.source().begin.column > to_code_points(line).size();
        values.error(error.source(), explain_toml_mistake(error.description(), is_at_end),
                     line.find("\u00A0") == std::string_view::npos
                         ? Message()
                         : say("the line has a no-break space (U+00A0); type a plain one"));
    }
    return std::nullopt;
}

}  // namespace iskra::grader
