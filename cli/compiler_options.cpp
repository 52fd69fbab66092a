#include "cli/compiler_options.hpp"

#include <algorithm>
#include <array>

namespace iskra::cli {
namespace {

using ognivo::Level;

std::optional<Failure> read_level(const std::string& name, Level& level) {
    constexpr std::string_view kNames = "012s";  // In the order of `Level`.
    if (name.size() != 1 || kNames.find(name) == std::string_view::npos) {
        return Failure{say("the levels are -O0, -O1, -O2 and -Os")};
    }
    level = static_cast<Level>(kNames.find(name));
    return std::nullopt;
}

std::optional<Failure> read_passes(const std::string& list, ognivo::CoursePasses& passes) {
    if (list.empty()) return std::nullopt;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        const std::string name = list.substr(start, end - start);
        if (name == "fold") {
            passes.fold = true;
        } else if (name == "peephole") {
            passes.peephole = true;
        } else if (name == "registers") {
            passes.registers = true;
        } else {
            return Failure{
                say("'{value}' is not one of {choices}", name, "fold, peephole, registers")};
        }
        start = end + 1;
    }
    return std::nullopt;
}

std::optional<Failure> read_standard(const std::string& name, bool& core_only) {
    if (name != "core" && name != "full") {
        return Failure{say("'{value}' is not core or full", name)};
    }
    core_only = name == "core";
    return std::nullopt;
}

}  // namespace

void add_compiler_options(CommandLine& line, ognivo::Options& options,
                          const Message& default_level) {
    const std::array level_help{
        say("Translate literally; add the course's optimisations; optimise for cycles; "
            "optimise for bytes"),
        default_level};
    line.heading(say_in("heading in --help", "Compiling"));
    line.option("-O", verbatim("0|1|2|s"), joined(level_help, " "),
                [&](const std::string& name) { return read_level(name, options.level); });
    line.option("--enable", say("PASS,..."), say("Add to -O0 any of: fold, peephole, registers"),
                [&](const std::string& list) { return read_passes(list, options.enabled); });
    line.option("--std", verbatim("core|full"),
                say("Accept only the course's language, or all of Ognivo"),
                [&](const std::string& name) { return read_standard(name, options.core_only); });
    line.flag("--unchecked", options.unchecked,
              say("Leave out the checks of indexes, divisors and overflow"));
    line.heading();

    line.check([&]() -> std::optional<Failure> {
        if (!line.given("--enable")) return std::nullopt;
        if (line.given("-O") && options.level != Level::O0) {
            return Failure{say("--enable goes with -O0: the other levels choose their own passes")};
        }
        options.level = Level::O0;
        return std::nullopt;
    });
}

bool is_level_given(const CommandLine& line) {
    return line.given("-O") || line.given("--enable");
}

}  // namespace iskra::cli
