#include "desktop/text/offer_list.hpp"

namespace iskra::desktop {

workbench::TextPlace place_of(const Document& document, Position position) {
    return {document.path(), position.row + 1, position.offset};
}

void OfferList::open(const workbench::Session& session, const Document& document, bool is_asked) {
    const TextBuffer& text = document.text();
    view_ = completion_view(session, place_of(document, text.cursor()), is_asked);
    selected_ = 0;
    is_asked_ = is_asked;
    path_ = document.path();
    revision_ = text.revision();
    selection_ = text.selection();
}

bool OfferList::is_open_in(const Document& document) const {
    const TextBuffer& text = document.text();
    return !view_.offers.empty() && document.path() == path_ && text.revision() == revision_ &&
           text.selection() == selection_;
}

bool OfferList::press(KeyStroke stroke, TextBuffer& text) {
    if (stroke.ctrl || stroke.shift) return false;
    const int count = length_of(view_.offers);
    if (stroke.key == Key::Tab) {
        accept(selected_, text);
    } else if (stroke.key == Key::Escape) {
        close();
    } else if (is_asked_ && (stroke.key == Key::Up || stroke.key == Key::Down)) {
        selected_ = (selected_ + (stroke.key == Key::Down ? 1 : count - 1)) % count;
    } else {
        return false;
    }
    return true;
}

void OfferList::accept(int offer, TextBuffer& text) {
    const Position cursor = text.cursor();
    text.end_undo_step();
    text.replace({cursor.row, cursor.offset - length_of(view_.typed)}, cursor,
                 view_.offers[offer].text);
    close();
}

}  // namespace iskra::desktop
