// Errors and warnings about a user's program, as data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/message.hpp"
#include "common/source.hpp"

namespace iskra {

/// A note is about a run, and not about the text.
enum class Severity : std::uint8_t { Error, Warning, Note };

/// A second place that a diagnostic is about.
struct Note {
    Span span{};
    Message message{};
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Span span{};
    Message message{};
    Message hint{};  // What to write instead; may be empty, or several lines.
    std::vector<Note> notes{};
};

/// Collects diagnostics in the order of their places. Keeps the first 20 errors and the first 20
/// warnings that it is given, and drops exact repeats.
class Diagnostics {
public:
    void add(Diagnostic diagnostic);
    void error(Span span, Message message, Message hint = {});
    void warning(Span span, Message message, Message hint = {});

    [[nodiscard]] bool has_errors() const { return errors_ > 0; }

    /// Whether further errors would be dropped, so that looking for them is a waste.
    [[nodiscard]] bool is_full() const;

    [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }

private:
    std::vector<Diagnostic> all_;
    int errors_ = 0;
    int warnings_ = 0;
};

/// Reports a file that no parser should read (too long, UTF-16, binary), and returns false for it.
bool check_is_source_text(const SourceFile& source, int file, Diagnostics& diagnostics);

enum class Colour : bool { Off, On };

/// `FILE:LINE:COL: error: message`, the source line with a caret, and the hint. A `Severity::Note`
/// has neither column nor source line. Scripts look for `error:`, `warning:` and `note:`, so those
/// are the same in every language.
[[nodiscard]] std::string render(const Diagnostic& diagnostic, const Sources& sources,
                                 Colour colour = Colour::Off,
                                 Language language = Language::English);
[[nodiscard]] std::string render(const Diagnostics& diagnostics, const Sources& sources,
                                 Colour colour = Colour::Off,
                                 Language language = Language::English);

}  // namespace iskra
