// The text of --help. CLI11's own has English in it, lines up by bytes, and changes with its
// version.
#pragma once

#include <string>
#include <vector>

#include "common/message.hpp"

namespace iskra::cli {

struct OptionHelp {
    Message heading{};
    std::string names{};   // As "-o,--output".
    Message value_name{};  // Empty for a flag.
    Message text{};
    std::vector<std::string> needs{};
    std::vector<std::string> excludes{};
};

struct Help {
    Message description{};
    Message files{};  // About the arguments that are not options.
    std::vector<OptionHelp> options{};
    std::string example{};  // One command a line.
};

/// Headings come in the order of their first options.
[[nodiscard]] std::string format_help(const std::string& command, const Help& help,
                                      Language language);

}  // namespace iskra::cli
