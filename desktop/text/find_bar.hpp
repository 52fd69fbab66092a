// The bar for finding and replacing, which stays open beside the text that it works on.
#pragma once

#include <cstdint>

#include "common/message.hpp"
#include "desktop/keyboard.hpp"
#include "desktop/text/search.hpp"
#include "desktop/text/text_buffer.hpp"

namespace iskra::desktop {

class FindBar {
public:
    enum class Mode : std::uint8_t { Closed, Find, Replace };
    enum class Field : std::uint8_t { None, Wanted, Replacement };  // None: typing is in the text.

    /// What is selected within one line of `text` becomes the wanted text.
    void open(Mode mode, const TextBuffer& text);
    void close();
    [[nodiscard]] Mode mode() const { return mode_; }

    void focus(Field field);
    [[nodiscard]] Field focused() const { return focused_; }
    [[nodiscard]] TextBuffer* field();  // The focused one; may be null.

    [[nodiscard]] Query query() const { return {wanted.contents(), matches_case, is_whole_word}; }

    /// If the query has changed, selects its first match from the start of the selection on.
    void follow_query(TextBuffer& text);

    /// Each selects a match, going round the end. False if there is none.
    bool find_next(TextBuffer& text);
    bool find_previous(TextBuffer& text);

    /// Replaces the selection only if it is a match, and then selects the next one.
    void replace_one(TextBuffer& text);
    void replace_every(TextBuffer& text);

    /// Requires a focused field. Nothing is replaced unless `can_edit`.
    void press(KeyStroke stroke, TextBuffer& text, bool can_edit);

    /// "2 of 5", for as long as `text` is as the last search left it.
    [[nodiscard]] Message status(const TextBuffer& text) const;
    [[nodiscard]] bool has_failed() const { return report_.is_failure; }

    TextBuffer wanted;
    TextBuffer replacement;
    bool matches_case = true;
    bool is_whole_word = false;

private:
    struct Report {
        Message message{};
        bool is_failure = false;
        int revision = 0;
        Selection selection{};
    };

    bool select_match(TextBuffer& text, Position from, int step);
    void report(const TextBuffer& text, const Message& message, bool is_failure = false);

    Mode mode_ = Mode::Closed;
    Field focused_ = Field::None;
    Query followed_;
    Report report_;
};

}  // namespace iskra::desktop
