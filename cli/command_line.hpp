// A command's options. CLI11 parses them; it takes long to compile, so only one file includes it.
//
//     CommandLine line(console, "Assembles a program.", "iskra-asm demo.asm -o demo.bin");
//     line.files("FILE", paths, "Assembly sources");
//     line.flag("--listing", listing, "Print addresses and bytes");
//     if (const std::optional<int> status = line.parse(argc, argv)) return *status;
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"

namespace CLI {
class App;
}

namespace iskra::cli {

/// Decimal digits and nothing else, so `010` is ten.
[[nodiscard]] Result<std::uint64_t> parse_decimal(std::string_view text, std::uint64_t most);

/// Each option fills a variable of the caller's, which keeps its value if the option is not given.
/// `names` is as "-o,--output". Of an option given twice, the last counts.
class CommandLine {
public:
    /// Takes an option's value, or says what is wrong with it.
    using Reader = std::function<std::optional<Failure>(const std::string& value)>;

    /// Adds --help, which ends with `example` (one command a line), and --version.
    CommandLine(const Console& console, const std::string& description, const std::string& example);
    ~CommandLine();

    /// The arguments that are not options: any number of them, none included.
    void files(const std::string& name, std::vector<std::string>& target, const std::string& help);

    void flag(const std::string& names, bool& target, const std::string& help);

    /// Refuses an empty value, so an empty `target` means that the option was not given.
    void path(const std::string& names, std::string& target, const std::string& help);

    void choice(const std::string& names, std::string& target,
                const std::vector<std::string>& choices, const std::string& help);

    template <typename Number>
    void number(const std::string& names, Number& target, const std::string& help,
                std::uint64_t most = std::numeric_limits<Number>::max()) {
        option(names, "N", help, [&target, most](const std::string& value) {
            const Result<std::uint64_t> parsed = parse_decimal(value, most);
            if (!parsed) return std::optional(parsed.failure());
            target = static_cast<Number>(*parsed);
            return std::optional<Failure>();
        });
    }

    /// Any other option with a value. `reader` sees each value that is given, in order.
    void option(const std::string& names, const std::string& value_name, const std::string& help,
                Reader reader);

    /// In --help, the options added from here on stand under this heading.
    void heading(const std::string& title);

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
    [[nodiscard]] int refuse(std::string_view message) const;

private:
    const Console& console_;
    std::unique_ptr<CLI::App> app_;
    std::vector<std::function<std::optional<Failure>()>> rules_;
};

}  // namespace iskra::cli
