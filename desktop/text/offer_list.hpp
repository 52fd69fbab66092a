// The list of completions under the cursor. Whoever ignores it types the same as without it, so it
// never takes Enter, and takes the arrows only after it has been asked for.
#pragma once

#include <string>

#include "desktop/files/document.hpp"
#include "desktop/keyboard.hpp"
#include "workbench/views/help.hpp"

namespace iskra::desktop {

[[nodiscard]] workbench::TextPlace place_of(const Document& document, Position position);

class OfferList {
public:
    /// With what the session offers at the cursor. The session must have the latest text.
    void open(const workbench::Session& session, const Document& document, bool is_asked);
    void close() { view_ = {}; }

    /// It is over once the text or the cursor has changed in any other way.
    [[nodiscard]] bool is_open_in(const Document& document) const;

    // The rest require that it is open.

    [[nodiscard]] bool is_asked() const { return is_asked_; }
    [[nodiscard]] const workbench::CompletionView& view() const { return view_; }
    [[nodiscard]] int selected() const { return selected_; }

    /// Says whether the key was the list's own.
    bool press(KeyStroke stroke, TextBuffer& text);

    /// Undo takes back the completion alone.
    void accept(int offer, TextBuffer& text);

private:
    workbench::CompletionView view_;
    int selected_ = 0;
    bool is_asked_ = false;
    std::string path_;
    int revision_ = 0;
    Selection selection_;
};

}  // namespace iskra::desktop
