// The parts that panels are made of.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "desktop/text/text_buffer.hpp"
#include "gui/drawing.hpp"

namespace iskra::gui {

/// Draws a panel's card, takes its heading's strip off `area`, and returns what the title leaves
/// of that strip.
Area draw_card(const Ui& ui, Area& area, const Message& title = {});

/// An area whose contents scroll, until the end of the scope.
class Scroller {
public:
    Scroller(const char* id, Area area, ImVec2 padding = {});
    Scroller(const Scroller&) = delete;
    Scroller& operator=(const Scroller&) = delete;
    ~Scroller() { ImGui::EndChild(); }
};

/// Rows of one height that fill a Scroller, of which only those in sight are drawn.
class Rows {
public:
    Rows(int count, float height, float least_width = 0);

    [[nodiscard]] Area area_of(int row) const;
    void for_each_visible(const std::function<void(int row, Area area)>& draw) const;
    [[nodiscard]] int row_at(float y) const;  // May lie outside the list.

    /// Scrolls, if need be, so that a row is in sight with a little of its surroundings.
    void reveal(int row) const;

private:
    int count_;
    ImVec2 origin_;
    ImVec2 row_size_;
};

/// Whether the mouse is over this part of the current window, with nothing in between.
[[nodiscard]] bool is_hovered(Area area);
[[nodiscard]] bool is_clicked(Area area, ImGuiMouseButton button = ImGuiMouseButton_Left);
[[nodiscard]] bool is_double_clicked(Area area);

/// Makes an area ImGui's latest item, which can be pressed and dragged. True when it was clicked.
bool hit_area(const char* id, Area area);

enum class Look : std::uint8_t { Flat, Raised, Chosen, Primary, Disabled };

/// The colour that a button of this look has its label in.
[[nodiscard]] ImU32 ink_of(const Ui& ui, Look look);

bool button(const Ui& ui, Area area, const std::string& label, Look look);

/// Draws the background alone.
bool blank_button(const Ui& ui, const char* id, Area area, Look look);

/// A button as wide as its label, taken off the left of `strip`.
bool tab(const Ui& ui, Area& strip, const std::string& label, bool is_chosen);

/// A track with a handle at `share` of its length. Returns where the user drags it, if they do.
std::optional<float> slider(const Ui& ui, const char* id, Area area, float share);

/// One line of editable text. The desk does the typing. True when it was clicked.
bool text_field(const Ui& ui, Area area, desktop::TextBuffer& text, bool has_focus);

/// These flow from ImGui's cursor, as in tooltips and dialogs.
void write(ImU32 colour, std::string_view text);
void write_wrapped(ImU32 colour, std::string_view text);

/// Fills an empty panel with the reason why it is so.
void draw_placeholder(const Ui& ui, Area area, std::string_view text);

/// The same, for a part of the machine while the interpreter runs the program.
void draw_no_machine(const Ui& ui, Area area);

/// Shows a tooltip if the mouse rests on `area`.
void tooltip(const Ui& ui, Area area, const std::function<void()>& contents);
void tooltip(const Ui& ui, Area area, std::string_view text);

/// A menu that the right button opens on `area`. `id` must be unique in its window.
void context_menu(const Ui& ui, const std::string& id, Area area,
                  const std::function<void()>& items);

/// A menu's entry for an action.
void menu_item(Ui& ui, desktop::Action action);

}  // namespace iskra::gui
