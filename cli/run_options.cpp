#include "cli/run_options.hpp"

#include <cstdio>

namespace iskra::cli {
namespace {

bool is_separator(int character) {
    return std::string_view(", \t\r\n\v\f").find(static_cast<char>(character)) != std::string::npos;
}

// The next number of a list whose characters, and then EOF, come from `next`.
template <typename Next>
Result<std::optional<Byte>> read_number(Next next) {
    constexpr std::size_t kLongestWord = 32;
    std::string word;
    for (int character = next(); character != EOF; character = next()) {
        if (!is_separator(character)) {
            word += static_cast<char>(character);
        } else if (!word.empty()) {
            break;
        }
        if (word == "\xEF\xBB\xBF") word.clear();  // A byte order mark.
        if (word == "\xFF\xFE" || word == "\xFE\xFF") return Failure{"it is UTF-16, not UTF-8"};
        if (word.size() > kLongestWord) {
            word += "...";
            break;
        }
    }
    if (word.empty()) return std::optional<Byte>();
    const Result<std::uint64_t> number = parse_decimal(word, 255);
    if (!number) return number.failure();
    return std::optional(to_byte(*number));
}

std::optional<Failure> read_list(const std::string& text, std::vector<Byte>& numbers) {
    numbers.clear();
    std::size_t position = 0;
    const auto next = [&] { return position < text.size() ? to_byte(text[position++]) : EOF; };
    while (true) {
        const Result<std::optional<Byte>> number = read_number(next);
        if (!number) return number.failure();
        if (!*number) return std::nullopt;
        numbers.push_back(**number);
    }
}

}  // namespace

void add_run_options(CommandLine& line, RunOptions& options) {
    line.heading("Running");
    line.option("--input", "N,...", "The numbers to read (default: from standard input)",
                [&](const std::string& text) { return read_list(text, options.input.emplace()); });
    line.option("--keys", "N,...", "The keys held during each frame in turn, then none",
                [&](const std::string& text) { return read_list(text, options.keys); });
    line.number("--seed", options.seed, "Where the random numbers start (default: 0)");
    line.number("--max-frames", options.max_frames, "Stop, successfully, after this many frames");
    line.number("--max-cycles", options.max_cycles,
                "Give up after this many instructions (default: 100000000; 0: never)");
    line.flag("--screen", options.screen, "Print the final screen");
    line.heading("Options");
}

Result<std::optional<Byte>> read_standard_input() {
    std::fflush(stdout);  // Whoever answers may be waiting for the question.
    Result<std::optional<Byte>> number = read_number([] { return std::getchar(); });
    if (!number) return Failure{"standard input: " + number.failure().message};
    return number;
}

void print_final_screen(const Screen& screen, const RunOptions& options, bool mid_line) {
    const bool in_blocks = is_terminal(Stream::Output);
    if (!options.screen && (!in_blocks || screen == Screen{})) return;

    const std::string_view lit = in_blocks ? "██" : "#";
    const std::string_view dark = in_blocks ? "· " : ".";
    std::string picture = mid_line ? "\n" : "";
    for (int y = 0; y < kScreenSize; ++y) {
        for (int x = 0; x < kScreenSize; ++x) picture += is_lit(screen, x, y) ? lit : dark;
        picture += '\n';
    }
    print(picture);
}

}  // namespace iskra::cli
