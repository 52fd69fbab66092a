#include "cli/help.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/columns.hpp"
#include "common/source.hpp"

namespace iskra::cli {
namespace {

// The text goes on a line of its own if the name leaves it no room.
std::string help_row(const std::string& name, const std::string& text) {
    constexpr std::size_t kTextColumn = 30;
    const std::string start = "  " + name;
    return (width_of(start) < kTextColumn ? padded(start, kTextColumn)
                                          : start + '\n' + padded("", kTextColumn)) +
           text + '\n';
}

Message spaced(const std::vector<std::string>& names) {
    std::vector<Message> words(names.size());
    std::ranges::transform(names, words.begin(), verbatim);
    return joined(words, " ");
}

std::string option_row(const OptionHelp& option, Language language) {
    std::vector<Message> parts{verbatim(option.names), option.value_name};
    if (!option.needs.empty()) parts.push_back(say("Needs: {options}", spaced(option.needs)));
    if (!option.excludes.empty()) {
        parts.push_back(say("Excludes: {options}", spaced(option.excludes)));
    }
    return help_row(joined(parts, " ").in(language), option.text.in(language));
}

std::string option_sections(const std::vector<OptionHelp>& options, Language language) {
    std::string text;
    for (auto first = options.begin(); first != options.end(); ++first) {
        if (std::ranges::find(options, first->heading, &OptionHelp::heading) != first) continue;
        text += fmt::format("{}{}:\n", text.empty() ? "" : "\n\n", first->heading.in(language));
        for (const OptionHelp& option : options) {
            if (option.heading == first->heading) text += option_row(option, language);
        }
    }
    return text;
}

}  // namespace

std::string format_help(const std::string& command, const Help& help, Language language) {
    std::string text =
        fmt::format("{}\n{}\n\n{}\n{}\n{}\n{}\n", help.description.in(language),
                    say("Usage: {command} [OPTIONS] [FILE...]", command).in(language),
                    say("Positionals:").in(language),
                    help_row(say("FILE ...").in(language), help.files.in(language)),
                    option_sections(help.options, language), say("Example:").in(language));
    const SourceFile commands("", help.example);
    for (int line = 1; line <= commands.line_count(); ++line) {
        text += fmt::format("  {}\n", commands.line(line));
    }
    return text;
}

}  // namespace iskra::cli
