// The SDL window and the ImGui context that draws into it. ImGui works in real pixels here, so one
// scale covers both the user's zoom and a dense screen.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/result.hpp"
#include "desktop/settings.hpp"
#include "gui/imgui.hpp"
#include "gui/platform/fonts.hpp"

namespace iskra::gui {

class Display {
public:
    /// Fails if the window would not be seen.
    static Result<std::unique_ptr<Display>> open(const desktop::Settings& settings);

    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Follows a change of zoom, growing the window with it as far as the screen allows, and
    /// notes the window's size in `settings`. Fails if the renderer cannot hold the fonts.
    [[nodiscard]] std::optional<Failure> begin_frame(desktop::Settings& settings,
                                                     float seconds_passed);
    void end_frame();

    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] float text_zoom() const { return text_zoom_; }
    [[nodiscard]] const Fonts& fonts() const { return fonts_; }

    /// From the coordinates of SDL's mouse events.
    [[nodiscard]] ImVec2 to_pixels(int x, int y) const;

    void set_title(const std::string& title);

private:
    struct Handles;

    explicit Display(int zoom);
    [[nodiscard]] ImVec2 size_in_pixels() const;
    void resize(ImVec2 size);
    [[nodiscard]] std::optional<Failure> set_scale(float scale, float text_zoom);
    [[nodiscard]] bool upload_fonts();
    void show_mouse_cursor();

    std::unique_ptr<Handles> sdl_;
    float desktop_scale_;
    int zoom_;
    float scale_ = 0;
    float text_zoom_ = 1;
    Fonts fonts_;
    ImGuiMouseCursor mouse_cursor_ = ImGuiMouseCursor_Arrow;
};

}  // namespace iskra::gui
