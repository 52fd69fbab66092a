#include "common/diagnostic.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/columns.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace iskra {
namespace {

constexpr std::string_view kBold = "1";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kGreen = "1;32";
constexpr std::string_view kMagenta = "1;35";
constexpr std::string_view kCyan = "1;36";

std::string paint(std::string_view text, std::string_view style, Colour colour) {
    return colour == Colour::On ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
}

// The source line and a caret under the span. Of a very long line, only the part around the span.
std::string excerpt(const Span& span, const Sources& sources, Colour colour) {
    constexpr std::size_t kContext = 80;
    const std::string_view line = sources[span.file].line(span.line);
    const std::size_t offset = std::min<std::size_t>(span.offset, line.size());

    std::u32string before = to_code_points(line.substr(0, offset));
    if (before.size() > kContext) before.replace(0, before.size() - kContext, U"...");
    std::u32string after = to_code_points(line.substr(offset));
    if (after.size() > kContext) after = after.substr(0, kContext) + U"...";

    std::string indent;  // Keeps the tabs, so that the caret lines up at any tab width.
    for (const char32_t c : before) indent += c == '\t' ? '\t' : ' ';
    std::string caret = "^";
    caret.resize(std::clamp<std::size_t>(width_of(line.substr(offset, span.length)), 1, kContext),
                 '~');
    return fmt::format("    {}\n    {}{}\n", to_printable(to_utf8(before + after)), indent,
                       paint(caret, kGreen, colour));
}

std::string located(const Span& span, std::string_view label, std::string_view message,
                    const Sources& sources, Colour colour) {
    std::string place = to_printable(sources[span.file].name());
    if (span.line > 0) place += fmt::format(":{}:{}", span.line, column_of(span, sources));
    return fmt::format("{} {} {}\n{}", paint(place + ":", kBold, colour), label,
                       to_printable(message), span.line > 0 ? excerpt(span, sources, colour) : "");
}

std::string heading_of(const Diagnostic& diagnostic, const Sources& sources, Colour colour,
                       Language language) {
    const Span& span = diagnostic.span;
    const std::string message = diagnostic.message.in(language);
    if (diagnostic.severity == Severity::Note) {
        const std::string place = fmt::format("{}:{}:", sources[span.file].name(), span.line);
        return fmt::format("{} {} {}\n", paint(to_printable(place), kBold, colour),
                           paint("note:", kCyan, colour), to_printable(message));
    }
    const std::string label = diagnostic.severity == Severity::Error
                                  ? paint("error:", kRed, colour)
                                  : paint("warning:", kMagenta, colour);
    return located(span, label, message, sources, colour);
}

}  // namespace

void Diagnostics::add(Diagnostic diagnostic) {
    int& count = diagnostic.severity == Severity::Error ? errors_ : warnings_;
    const auto repeats = [&](const Diagnostic& other) {
        return other.span == diagnostic.span && other.message == diagnostic.message;
    };
    if (count == limits::kReportedErrors || std::ranges::any_of(all_, repeats)) return;
    ++count;
    const auto place = std::ranges::upper_bound(all_, diagnostic.span, {}, &Diagnostic::span);
    all_.insert(place, std::move(diagnostic));
}

void Diagnostics::error(Span span, Message message, Message hint) {
    add({Severity::Error, span, std::move(message), std::move(hint)});
}

void Diagnostics::warning(Span span, Message message, Message hint) {
    add({Severity::Warning, span, std::move(message), std::move(hint)});
}

bool Diagnostics::is_full() const {
    return errors_ == limits::kReportedErrors;
}

bool check_is_source_text(const SourceFile& source, int file, Diagnostics& diagnostics) {
    const std::string& text = source.text();
    const Span whole_file{.file = file};
    if (text.size() > limits::kSourceBytes) {
        diagnostics.error(whole_file, say("the file is longer than the limit of 1 MiB"));
    } else if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        diagnostics.error(whole_file, say("the file is saved as UTF-16"),
                          say("save it as UTF-8 (in Notepad: File, Save As, Encoding)"));
    } else if (text.find('\0') != std::string::npos) {
        diagnostics.error(whole_file,
                          say("the file has zero bytes in it, so it is UTF-16 or not text"),
                          say("save it as UTF-8 plain text"));
    } else {
        return true;
    }
    return false;
}

std::string render(const Diagnostic& diagnostic, const Sources& sources, Colour colour,
                   Language language) {
    std::string text = heading_of(diagnostic, sources, colour, language);
    const SourceFile hint("", diagnostic.hint.in(language));
    const std::string hint_label = say("hint:").in(language);
    const std::string indent(width_of(hint_label), ' ');
    for (int line = 1; line <= hint.line_count(); ++line) {
        text += fmt::format("{} {}\n", line == 1 ? paint(hint_label, kCyan, colour) : indent,
                            to_printable(hint.line(line)));
    }
    for (const Note& note : diagnostic.notes) {
        text += located(note.span, paint("note:", kCyan, colour), note.message.in(language),
                        sources, colour);
    }
    return text;
}

std::string render(const Diagnostics& diagnostics, const Sources& sources, Colour colour,
                   Language language) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        text += render(diagnostic, sources, colour, language);
    }
    if (diagnostics.is_full()) {
        text += say_plural("stopped after {count} error", "stopped after {count} errors",
                           limits::kReportedErrors)
                    .in(language) +
                "\n";
    }
    return text;
}

}  // namespace iskra
