#include <csignal>
#include <cstdio>

#include <unistd.h>

#include "cli/terminal.hpp"

namespace iskra::cli {

std::vector<std::string> start_command(int argc, char** argv) {
    return {argv, argv + argc};
}

bool is_terminal(Stream stream) {
    return isatty(static_cast<int>(stream)) != 0;  // Streams are numbered as descriptors are.
}

bool enable_escape_codes(Stream stream) {
    return is_terminal(stream);
}

void write_to(Stream stream, std::string_view text) {
    if (!text.empty())
        std::fwrite(text.data(), 1, text.size(), stream == Stream::Output ? stdout : stderr);
}

void outlive_readers() {
    std::signal(SIGPIPE, SIG_IGN);
}

std::string_view language_of_system() {
    return {};
}

}  // namespace iskra::cli
