#include "cli/command_line.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <CLI/CLI.hpp>

namespace iskra::cli {
namespace {

// The words after the command's name, last first, as CLI11 wants them. It reads `--input=` as
// `--input`, and takes the next word for the value; so that becomes `--input ''`.
std::vector<std::string> words_for(const CLI::App& app, int argc, char** argv) {
    std::vector<std::string> words;
    bool are_options = true;
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        if (word == "--") are_options = false;
        const std::string name = word.substr(0, word.size() - 1);
        const CLI::Option* option = are_options && word.starts_with("--") && word.ends_with('=')
                                        ? app.get_option_no_throw(name)
                                        : nullptr;
        if (option != nullptr && option->get_items_expected_min() > 0) {
            words.insert(words.end(), {name, ""});
        } else {
            words.push_back(word);
        }
    }
    std::ranges::reverse(words);
    return words;
}

}  // namespace

Result<std::uint64_t> parse_decimal(std::string_view text, std::uint64_t most) {
    std::uint64_t number = 0;
    const char* end = text.data() + text.size();
    const std::from_chars_result parsed = std::from_chars(text.data(), end, number);
    if (parsed.ec == std::errc() && parsed.ptr == end && number <= most) return number;
    return Failure{"'" + std::string(text) + "' is not a whole number from 0 to " +
                   std::to_string(most)};
}

CommandLine::CommandLine(const Console& console, const std::string& description,
                         const std::string& example)
    : console_(console), app_(std::make_unique<CLI::App>(description, console.command())) {
    std::string footer = "Example:";
    const SourceFile commands("", example);
    for (int line = 1; line <= commands.line_count(); ++line) {
        footer.append("\n  ").append(commands.line(line));
    }
    app_->footer(footer);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
    app_->get_formatter()->enable_footer_formatting(false);  // It would drop the indentation.
#endif
    app_->set_version_flag("--version", console.command() + " " ISKRA_VERSION);
}

CommandLine::~CommandLine() = default;

void CommandLine::files(const std::string& name, std::vector<std::string>& target,
                        const std::string& help) {
    app_->add_option(name, target, help)->type_name("");
}

void CommandLine::flag(const std::string& names, bool& target, const std::string& help) {
    app_->add_flag(names, target, help);
}

void CommandLine::path(const std::string& names, std::string& target, const std::string& help) {
    option(names, "FILE", help, [&target](const std::string& value) -> std::optional<Failure> {
        if (value.empty()) return Failure{"the file name is empty"};
        target = value;
        return std::nullopt;
    });
}

void CommandLine::choice(const std::string& names, std::string& target,
                         const std::vector<std::string>& choices, const std::string& help) {
    const auto reader = [&target, choices](const std::string& value) -> std::optional<Failure> {
        if (std::ranges::find(choices, value) == choices.end()) {
            return Failure{"'" + value + "' is not one of " + CLI::detail::join(choices, ", ")};
        }
        target = value;
        return std::nullopt;
    };
    option(names, CLI::detail::join(choices, "|"), help, reader);
}

void CommandLine::option(const std::string& names, const std::string& value_name,
                         const std::string& help, Reader reader) {
    const auto read_all = [names, reader = std::move(reader)](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (const std::optional<Failure> failure = reader(value)) {
                throw CLI::ValidationError(names, failure->message);
            }
        }
        return true;
    };
    app_->add_option(names, CLI::callback_t(read_all), help)
        ->type_name(value_name)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void CommandLine::heading(const std::string& title) {
    app_->option_defaults()->group(title);
}

void CommandLine::needs(const std::string& name, const std::string& other) {
    app_->get_option(name)->needs(app_->get_option(other));
}

void CommandLine::excludes(const std::string& name, const std::string& other) {
    app_->get_option(name)->excludes(app_->get_option(other));
}

void CommandLine::check(std::function<std::optional<Failure>()> rule) {
    rules_.push_back(std::move(rule));
}

std::optional<int> CommandLine::parse(int argc, char** argv) {
    try {
        app_->parse(words_for(*app_, argc, argv));
    } catch (const CLI::Success& request) {  // --help or --version
        return app_->exit(request);
    } catch (const CLI::ParseError& mistake) {
        return refuse(mistake.what());
    }
    for (const auto& rule : rules_) {
        if (const std::optional<Failure> failure = rule()) return refuse(failure->message);
    }
    return std::nullopt;
}

bool CommandLine::given(const std::string& name) const {
    return app_->count(name) > 0;
}

int CommandLine::refuse(std::string_view message) const {
    console_.error(message);
    print_message("Run '" + console_.command() + " --help' to see the options.\n");
    return kBadCall;
}

}  // namespace iskra::cli
