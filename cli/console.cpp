#include "cli/console.hpp"

#include <cstdio>
#include <exception>
#include <new>
#include <vector>

#include <fmt/core.h>

#include "common/text.hpp"
#include "host/os.hpp"

namespace iskra::cli {
namespace {

void print_labelled(const std::string& command, std::string_view label, std::string_view style,
                    std::string_view message) {
    const std::string painted = colour_of(Stream::Error) == Colour::On
                                    ? fmt::format("\x1B[{}m{}\x1B[0m", style, label)
                                    : std::string(label);
    print_message(fmt::format("{}: {} {}\n", command, painted, to_printable(message)));
}

int run_body(const Console& console, int argc, char** argv, CommandBody body) {
    try {
        const int status = body(console, argc, argv);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
        return console.refuse({say("cannot write to standard output")});
    } catch (const std::bad_alloc&) {
        return console.refuse({say("out of memory")});
    }
}

}  // namespace

bool takes_escape_codes(Stream stream) {
    return os::variable("TERM") != "dumb" && enable_escape_codes(stream);
}

Colour colour_of(Stream stream) {
    const bool refused = !os::variable("NO_COLOR").empty();
    return takes_escape_codes(stream) && !refused ? Colour::On : Colour::Off;
}

bool print(std::string_view text) {
    write_to(Stream::Output, text);
    return std::ferror(stdout) == 0;
}

bool print_message(std::string_view text) {
    std::fflush(stdout);
    write_to(Stream::Error, text);
    std::fflush(stderr);
    return std::ferror(stderr) == 0;
}

void Console::note(const Message& message) const {
    print_labelled(command_, "note:", "1;36", message.in(language()));
}

void Console::error(const Message& message) const {
    print_labelled(command_, "error:", "1;31", message.in(language()));
}

int Console::refuse(const Failure& failure) const {
    error(failure.message);
    return kBadCall;
}

void Console::report(const Diagnostic& diagnostic, const Sources& sources) const {
    print_message(render(diagnostic, sources, colour_of(Stream::Error), language()));
}

void Console::report(const Diagnostics& diagnostics, const Sources& sources) const {
    print_message(render(diagnostics, sources, colour_of(Stream::Error), language()));
}

int run_command(const char* name, int argc, char** argv, CommandBody body) noexcept {
    try {
        std::vector<std::string> texts = start_command(argc, argv);
        std::vector<char*> words;
        words.reserve(texts.size());
        for (std::string& text : texts) words.push_back(text.data());
        const int count = static_cast<int>(words.size());
        return run_body(Console(name, find_language_choice(count, words.data())), count,
                        words.data(), body);
    } catch (const std::exception& exception) {  // A bug, or no memory even to word a message.
        std::fprintf(stderr, "%s: error: %s\n", name, exception.what());
        return kBadCall;
    }
}

}  // namespace iskra::cli
