// A command's options. CLI11 sorts the words into options and files; it takes long to compile, so
// only one file includes it. Help, values and rules are ours, since CLI11 speaks only English.
//
//     CommandLine line(console, say("Assembles a program."), "iskra-asm demo.asm -o demo.bin");
//     line.files(paths, say("Assembly sources"));
//     line.flag("--listing", listing, say("Print addresses and bytes"));
//     if (const std::optional<int> status = line.parse(argc, argv)) return *status;
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/help.hpp"
#include "driver/numbers.hpp"

namespace CLI {
class App;
}

namespace iskra::cli {

/// Each option fills a variable of the caller's, which keeps its value if the option is not given.
/// `names` is as "-o,--output", and the last of them stands for the option everywhere else. Of an
/// option given twice, the last counts.
class CommandLine {
public:
    /// Takes an option's value, or says what is wrong with it.
    using Reader = std::function<std::optional<Failure>(const std::string& value)>;

    /// Adds --help, which ends with `example` (one command a line), --version and --lang.
    CommandLine(const Console& console, const Message& description, const std::string& example);
    ~CommandLine();

    /// The arguments that are not options: any number of them, none included.
    void files(std::vector<std::string>& target, const Message& help);

    void flag(const std::string& names, bool& target, const Message& help);

    /// Refuses an empty value, so an empty `target` means that the option was not given.
    void path(const std::string& names, std::string& target, const Message& help);

    void choice(const std::string& names, std::string& target,
                const std::vector<std::string>& choices, const Message& help);

    template <typename Number>
    void number(const std::string& names, Number& target, const Message& help,
                std::uint64_t most = std::numeric_limits<Number>::max()) {
        option(names, verbatim("N"), help, [&target, most](const std::string& value) {
            const Result<std::uint64_t> parsed = driver::parse_decimal(value, most);
            if (!parsed) return std::optional(parsed.failure());
            target = static_cast<Number>(*parsed);
            return std::optional<Failure>();
        });
    }

    /// Any other option with a value. `reader` sees each value that is given, in order.
    void option(const std::string& names, const Message& value_name, const Message& help,
                Reader reader);

    /// In --help, the options added from here on stand under this heading.
    void heading(const Message& title = say_in("heading in --help", "Options"));

    /// Rules between options that have been added.
    void needs(const std::string& name, const std::string& other);
    void excludes(const std::string& name, const std::string& other);

    /// Any other rule; it is applied once all options have been read.
    void check(std::function<std::optional<Failure>()> rule);

    /// The exit status if the command has nothing more to do: after --help, --version or a mistake.
    [[nodiscard]] std::optional<int> parse(int argc, char** argv);

    /// Whether the option was on the command line.
    [[nodiscard]] bool given(const std::string& name) const;

    /// Reports a mistake in the call with a pointer to --help, and returns kBadCall.
    [[nodiscard]] int refuse(const Message& message) const;

private:
    using Step = std::function<std::optional<Failure>()>;

    OptionHelp& option_named(const std::string& name);
    std::optional<Failure> sort_words(int argc, char** argv);
    [[nodiscard]] std::optional<Failure> check_combination() const;
    [[nodiscard]] std::optional<Failure> check_all_known() const;
    [[nodiscard]] std::optional<Failure> read_and_check() const;

    const Console& console_;
    std::unique_ptr<CLI::App> app_;
    Help help_;
    Message heading_;
    std::vector<Step> readings_;  // One for each option.
    std::vector<Step> rules_;
    bool wants_help_ = false;
    bool wants_version_ = false;
    std::string language_code_;  // The console has found it already.
};

}  // namespace iskra::cli
