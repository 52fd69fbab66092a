#include "cli/command_line.hpp"

#include <algorithm>
#include <cassert>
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

std::string last_name(const std::string& names) {
    return names.substr(names.rfind(',') + 1);
}

}  // namespace

CommandLine::CommandLine(const Console& console, const Message& description,
                         const std::string& example)
    : console_(console),
      app_(std::make_unique<CLI::App>()),
      help_{.description = description, .example = example} {
    app_->set_help_flag();  // Removes CLI11's own.
    app_->allow_extras();
    heading();
    flag("-h,--help", wants_help_, say("Print this help message and exit"));
    flag("--version", wants_version_, say("Display program version information and exit"));
    choice(
        "--lang", language_code_, {"ru", "en"},
        say("Speak Russian or English (default: as LANGUAGE, LC_ALL, LC_MESSAGES or LANG says)"));
}

CommandLine::~CommandLine() = default;

void CommandLine::files(std::vector<std::string>& target, const Message& help) {
    help_.files = help;
    app_->add_option("FILE", target);
}

void CommandLine::flag(const std::string& names, bool& target, const Message& help) {
    help_.options.push_back({heading_, names, {}, help});
    const CLI::Option* option = app_->add_flag(names);
    readings_.emplace_back([option, &target]() -> std::optional<Failure> {
        if (option->empty()) return std::nullopt;
        const std::string& value = option->results().back();  // As in --stats=false.
        if (CLI::detail::lexical_cast(value, target)) return std::nullopt;
        return Failure{
            say("{option} is a switch, and cannot be set to '{value}'", option->get_name(), value)};
    });
}

void CommandLine::path(const std::string& names, std::string& target, const Message& help) {
    option(names, say("FILE"), help, [&target](const std::string& value) -> std::optional<Failure> {
        if (value.empty()) return Failure{say("the file name is empty")};
        target = value;
        return std::nullopt;
    });
}

void CommandLine::choice(const std::string& names, std::string& target,
                         const std::vector<std::string>& choices, const Message& help) {
    const auto reader = [&target, choices](const std::string& value) -> std::optional<Failure> {
        if (std::ranges::find(choices, value) == choices.end()) {
            return Failure{
                say("'{value}' is not one of {choices}", value, CLI::detail::join(choices, ", "))};
        }
        target = value;
        return std::nullopt;
    };
    option(names, verbatim(CLI::detail::join(choices, "|")), help, reader);
}

void CommandLine::option(const std::string& names, const Message& value_name, const Message& help,
                         Reader reader) {
    help_.options.push_back({heading_, names, value_name, help});
    const CLI::Option* option =
        app_->add_option(names)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    readings_.emplace_back([option, names, reader = std::move(reader)]() -> std::optional<Failure> {
        for (const std::string& value : option->results()) {
            if (const std::optional<Failure> failure = reader(value)) {
                return Failure{joined(std::vector{verbatim(names), failure->message}, ": ")};
            }
        }
        return std::nullopt;
    });
}

void CommandLine::heading(const Message& title) {
    heading_ = title;
}

void CommandLine::needs(const std::string& name, const std::string& other) {
    option_named(name).needs.push_back(other);
}

void CommandLine::excludes(const std::string& name, const std::string& other) {
    option_named(name).excludes.push_back(other);
    option_named(other).excludes.push_back(name);
}

void CommandLine::check(std::function<std::optional<Failure>()> rule) {
    rules_.push_back(std::move(rule));
}

std::optional<int> CommandLine::parse(int argc, char** argv) {
    if (const std::optional<Failure> failure = sort_words(argc, argv))
        return refuse(failure->message);
    const std::optional<Failure> failure = read_and_check();
    if (wants_version_ || wants_help_) {
        print(wants_version_ ? console_.command() + " " ISKRA_VERSION "\n"
                             : format_help(console_.command(), help_, console_.language()));
        return kSuccess;
    }
    return failure ? std::optional(refuse(failure->message)) : std::nullopt;
}

bool CommandLine::given(const std::string& name) const {
    return app_->count(name) > 0;
}

int CommandLine::refuse(const Message& message) const {
    console_.error(message);
    const Message pointer = say("Run '{command} --help' to see the options.", console_.command());
    print_message(pointer.in(console_.language()) + "\n");
    return kBadCall;
}

OptionHelp& CommandLine::option_named(const std::string& name) {
    const auto option = std::ranges::find_if(
        help_.options, [&](const OptionHelp& other) { return last_name(other.names) == name; });
    assert(option != help_.options.end());
    return *option;
}

// CLI11 has been given no rules, so all that it can miss is the value of the last word, which is an
// option or a run of short ones.
std::optional<Failure> CommandLine::sort_words(int argc, char** argv) {
    try {
        app_->parse(words_for(*app_, argc, argv));
        return std::nullopt;
    } catch (const CLI::ParseError&) {
        const std::string word = argv[argc - 1];
        const bool is_short = word.starts_with('-') && !word.starts_with("--");
        const CLI::Option* option =
            app_->get_option_no_throw(is_short ? std::string{'-', word.back()} : word);
        if (option == nullptr) return Failure{say("the options cannot be understood")};
        const std::string name = option->get_name();
        return Failure{
            say("{option}: 1 required {value} missing", name, option_named(name).value_name)};
    }
}

std::optional<Failure> CommandLine::check_combination() const {
    for (const OptionHelp& option : help_.options) {
        const std::string name = last_name(option.names);
        if (!given(name)) continue;
        for (const std::string& other : option.needs) {
            if (!given(other)) return Failure{say("{option} requires {other}", name, other)};
        }
        for (const std::string& other : option.excludes) {
            if (given(other)) return Failure{say("{option} excludes {other}", name, other)};
        }
    }
    return std::nullopt;
}

std::optional<Failure> CommandLine::check_all_known() const {
    std::vector<std::string> unknown = app_->remaining();
    std::erase(unknown, "--");
    if (unknown.empty()) return std::nullopt;
    const std::string words = CLI::detail::join(unknown, " ");
    return Failure{unknown.size() == 1
                       ? say("The following argument was not expected: {word}", words)
                       : say("The following arguments were not expected: {words}", words)};
}

// --help and --version are read first, so they are known even after a failure.
std::optional<Failure> CommandLine::read_and_check() const {
    for (const Step& reading : readings_) {
        if (std::optional<Failure> failure = reading()) return failure;
    }
    if (std::optional<Failure> failure = check_combination()) return failure;
    if (std::optional<Failure> failure = check_all_known()) return failure;
    for (const Step& rule : rules_) {
        if (std::optional<Failure> failure = rule()) return failure;
    }
    return std::nullopt;
}

}  // namespace iskra::cli
