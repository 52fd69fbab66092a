// What every panel is given: the desk and its session to show, and the means to draw it.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <vector>

#include "desktop/actions.hpp"
#include "desktop/desk.hpp"
#include "gui/imgui.hpp"
#include "gui/platform/fonts.hpp"
#include "gui/theme.hpp"

namespace iskra::gui {

/// A rectangle of the window, in pixels.
struct Area {
    ImVec2 from{};
    ImVec2 to{};

    [[nodiscard]] ImVec2 size() const { return to - from; }
    [[nodiscard]] float width() const { return to.x - from.x; }
    [[nodiscard]] float height() const { return to.y - from.y; }
    [[nodiscard]] ImVec2 centre() const { return (from + to) / 2; }

    [[nodiscard]] Area inset(float margin) const {
        return {from + ImVec2(margin, margin), to - ImVec2(margin, margin)};
    }

    /// Each of these takes a strip off one side, and returns it.
    Area cut_left(float width) {
        from.x += width;
        return {{from.x - width, from.y}, {from.x, to.y}};
    }
    Area cut_right(float width) {
        to.x -= width;
        return {{to.x, from.y}, {to.x + width, to.y}};
    }
    Area cut_top(float height) {
        from.y += height;
        return {{from.x, from.y - height}, {to.x, from.y}};
    }
    Area cut_bottom(float height) {
        to.y -= height;
        return {{from.x, to.y}, {to.x, to.y + height}};
    }
};

[[nodiscard]] inline Area area_at(ImVec2 corner, ImVec2 size) {
    return {corner, corner + size};
}

/// A count, for use in geometry.
template <typename Integer>
[[nodiscard]] constexpr float real(Integer count) {
    return static_cast<float>(count);
}

/// The source line that the user points at, which every stage lights.
struct Pointing {
    enum class From : std::uint8_t { Cursor, Editor, Stages, Memory };

    SourceLine line{};
    From from = From::Cursor;  // Otherwise the panel under the mouse, which must not scroll.

    bool operator==(const Pointing&) const = default;
};

/// Lives for one frame.
struct Ui {
    desktop::Desk& desk;
    const workbench::Session& session;  // For views.
    workbench::RunView run;             // The view that nearly every panel needs.
    const Theme& theme;
    const Fonts& fonts;
    float scale;
    float text_zoom;   // Of the editor, on top of `scale`.
    bool mouse_rests;  // For long enough to deserve a tooltip.
    bool shift_is_held;
    bool ctrl_is_held;
    bool key_was_pressed;  // Since the frame before. It closes menus.
    Pointing pointed;
    Pointing hovered{};  // Found during this frame, for the next.

    /// Run when the frame is drawn. Panels change the desk through these, so that nothing
    /// they are looking at goes away meanwhile.
    std::vector<std::function<void(desktop::Desk&)>> deeds{};

    /// A length given at 100%, in whole pixels.
    [[nodiscard]] float px(float length) const {
        return std::max(1.0F, std::round(length * scale));
    }
    [[nodiscard]] ImVec2 px(float x, float y) const {
        return {std::round(x * scale), std::round(y * scale)};
    }

    /// The same for a length that grows with the editor's text.
    [[nodiscard]] float text_px(float length) const { return px(length * text_zoom); }

    /// In the user's language.
    [[nodiscard]] std::string word(const Message& message) const;

    void later(std::function<void(desktop::Desk&)> deed) { deeds.push_back(std::move(deed)); }
    void perform(desktop::Action action);
    void send(workbench::Command command);
    void go_to(SourceLine line);
};

}  // namespace iskra::gui
