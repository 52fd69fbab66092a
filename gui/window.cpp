// The main loop: it sleeps until there is input or work, and draws only when something changed.
#include "gui/window.hpp"

#include <cfloat>
#include <chrono>
#include <utility>

#include <SDL.h>

#include "desktop/files/user_folders.hpp"
#include "desktop/menus/file_menu.hpp"
#include "desktop/menus/menus.hpp"
#include "desktop/status.hpp"
#include "desktop/typing.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/display.hpp"
#include "gui/platform/endings.hpp"
#include "gui/platform/keys.hpp"

namespace iskra::gui {
namespace {

using namespace std::chrono_literals;
using desktop::Clock;
using desktop::Desk;

constexpr auto kShortestFrame = 15ms;
constexpr auto kTooltipDelay = 450ms;

// ImGui learns sizes and scroll positions from the frame before, so a change takes a few to settle.
constexpr int kFramesToSettle = 3;

std::string take_text(char* text) {
    std::string copy = text != nullptr ? text : "";
    SDL_free(text);
    return copy;
}

desktop::Clipboard system_clipboard() {
    return {[] { return take_text(SDL_GetClipboardText()); },
            [](const std::string& text) { SDL_SetClipboardText(text.c_str()); }};
}

class Window {
public:
    Window(Display& display, Desk& desk) : display_(display), desk_(desk) {}

    /// Until the user quits, the system ends it, or it cannot draw.
    [[nodiscard]] std::optional<Failure> run(const Endings& endings) {
        while (!desk_.has_quit && !is_dismissed_ && !endings.has_signal()) {
            wait_for_events();
            const Clock::time_point now = Clock::now();
            if (desk_.tick(now)) frames_owed_ = kFramesToSettle;
            if (tooltip_due_ && now >= *tooltip_due_) {
                tooltip_due_.reset();
                mouse_rests_ = true;
                frames_owed_ = kFramesToSettle;
            }
            if (frames_owed_ == 0) continue;
            if (std::optional<Failure> failure = draw(now)) return failure;
        }
        SDL_PumpEvents();  // The last keys may still be on their way.
        return std::nullopt;
    }

    /// Up to the last key that SDL has received. It needs no display.
    void keep_unsaved_text() {
        SDL_Event event;
        while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) > 0) {
            handle(event);
        }
        desk_.keep_unsaved_text();
    }

private:
    void wait_for_events() {
        const Clock::time_point now = Clock::now();
        Clock::time_point wake = frames_owed_ > 0 ? now : desk_.next_tick(now);
        wake = std::max(std::min(wake, tooltip_due_.value_or(wake)), last_frame_ + kShortestFrame);
        const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::max(wake, now) - now);

        SDL_Event event;
        int has_event = SDL_WaitEventTimeout(&event, static_cast<int>(wait.count()));
        for (; has_event != 0; has_event = SDL_PollEvent(&event)) {
            handle(event);
            frames_owed_ = kFramesToSettle;
            // ImGui 1.86 sees only one state of a button each frame, and would miss a quick click.
            if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) break;
        }
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
        switch (event.type) {
            case SDL_QUIT:
                // Without a click on the close button, as when Wayland is gone, nobody can answer.
                if (std::exchange(close_was_clicked_, false)) {
                    perform(desk_, desktop::Action::Quit);
                } else {
                    is_dismissed_ = true;
                }
                break;
            case SDL_KEYDOWN:
                forget_mouse();
                key_was_pressed_ = true;
                is_shortcut_down_ = to_key_press(event.key).stroke.ctrl;
                press_key(desk_, to_key_press(event.key));
                break;
            case SDL_KEYUP:
                is_shortcut_down_ = false;
                release_key(desk_, to_key_press(event.key).stroke.key);
                break;
            case SDL_TEXTINPUT:
                // X11 sends the text of Ctrl+Plus and the like too.
                if (!is_shortcut_down_) type_text(desk_, event.text.text);
                break;
            case SDL_DROPFILE: dropped_.push_back(take_text(event.drop.file)); break;
            case SDL_DROPTEXT: SDL_free(event.drop.file); break;
            case SDL_DROPCOMPLETE:
                if (!dropped_.empty()) open_files(desk_, std::exchange(dropped_, {}));
                break;
            case SDL_WINDOWEVENT:
                if (event.window.event == SDL_WINDOWEVENT_CLOSE) close_was_clicked_ = true;
                if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) desk_.release_all_keys();
                if (event.window.event == SDL_WINDOWEVENT_LEAVE) forget_mouse();
                break;
            default: handle_mouse(event);
        }
    }

    void handle_mouse(const SDL_Event& event) {
        if (event.type == SDL_MOUSEMOTION) {
            report_mouse_position(display_.to_pixels(event.motion.x, event.motion.y));
        } else if (event.type == SDL_MOUSEWHEEL && (modifiers_ & KMOD_CTRL) != 0) {
            zoom_text(event.wheel.preciseY);
        } else if (event.type == SDL_MOUSEWHEEL) {
            SDL_Point mouse{};
            SDL_GetMouseState(&mouse.x, &mouse.y);
            report_mouse_position(display_.to_pixels(mouse.x, mouse.y));
            const ImVec2 turn{-event.wheel.preciseX, event.wheel.preciseY};
            const bool is_sideways = (modifiers_ & KMOD_SHIFT) != 0;
            report_mouse_wheel(is_sideways ? ImVec2(turn.y, turn.x) : turn);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            const Uint8 button = event.button.button;
            if (button > SDL_BUTTON_RIGHT) return;
            report_mouse_position(display_.to_pixels(event.button.x, event.button.y));
            report_mouse_button(button == SDL_BUTTON_LEFT    ? ImGuiMouseButton_Left
                                : button == SDL_BUTTON_RIGHT ? ImGuiMouseButton_Right
                                                             : ImGuiMouseButton_Middle,
                                event.type == SDL_MOUSEBUTTONDOWN);
        } else {
            return;
        }

        mouse_rests_ = false;
        tooltip_due_ = Clock::now() + kTooltipDelay;
    }

    // A touchpad turns by fractions of a notch.
    void zoom_text(float notches) {
        zoom_notches_ += notches;
        for (; zoom_notches_ >= 1; --zoom_notches_) perform(desk_, desktop::Action::TextZoomIn);
        for (; zoom_notches_ <= -1; ++zoom_notches_) perform(desk_, desktop::Action::TextZoomOut);
    }

    // Until it moves again: while the keyboard is in use, the cursor is what points.
    void forget_mouse() {
        if (ImGui::IsAnyMouseDown()) return;
        report_mouse_position({-FLT_MAX, -FLT_MAX});
        hovered_ = {};
    }

    [[nodiscard]] std::optional<Failure> draw(Clock::time_point now) {
        desktop::Settings& settings = desk_.settings;
        const float seconds = std::chrono::duration<float>(now - last_frame_).count();
        if (auto failure = display_.begin_frame(settings, seconds)) return failure;
        last_frame_ = now;
        Ui ui{.desk = desk_,
              .session = desk_.session(),
              .run = desk_.run(),
              .theme = theme_for(settings.dark),
              .fonts = display_.fonts(),
              .scale = display_.scale(),
              .text_zoom = display_.text_zoom(),
              .mouse_rests = mouse_rests_,
              .shift_is_held = (modifiers_ & KMOD_SHIFT) != 0,
              .ctrl_is_held = (modifiers_ & KMOD_CTRL) != 0,
              .key_was_pressed = std::exchange(key_was_pressed_, false),
              .pointed = hovered_.from != Pointing::From::Cursor ? hovered_
                                                                 : Pointing{desk_.cursor_line()}};
        apply_style(ui.theme, ui.scale);
        ImGui::NewFrame();
        draw_layout(ui, panels_);
        display_.end_frame();
        display_.set_title(window_title(desk_));

        // Dragging may scroll while the mouse stands still.
        const bool is_unsettled = std::exchange(hovered_, ui.hovered) != ui.hovered ||
                                  !ui.deeds.empty() || ImGui::IsAnyMouseDown();
        frames_owed_ = is_unsettled ? kFramesToSettle : frames_owed_ - 1;
        for (const auto& deed : ui.deeds) deed(desk_);
        return std::nullopt;
    }

    Display& display_;
    Desk& desk_;
    Panels panels_;
    int frames_owed_ = kFramesToSettle;
    Clock::time_point last_frame_ = Clock::now();
    Uint16 modifiers_ = KMOD_NONE;  // As of the event in hand; SDL's own state may be ahead of it.
    bool key_was_pressed_ = false;
    bool is_shortcut_down_ = false;
    bool close_was_clicked_ = false;
    bool is_dismissed_ = false;

    std::optional<Clock::time_point> tooltip_due_;
    bool mouse_rests_ = false;
    float zoom_notches_ = 0;
    Pointing hovered_;
    std::vector<std::string> dropped_;
};

}  // namespace

std::optional<Failure> run_window(const desktop::Launch& launch) {
    std::optional<desktop::Project> project;
    if (!launch.paths.empty()) {
        Result<desktop::Project> opened = desktop::Project::open(launch.paths);
        if (!opened) return opened.failure();
        project = std::move(*opened);
    }
    const std::string settings_path = desktop::settings_path();
    const desktop::Settings settings = desktop::load_settings(settings_path);
    const Result<std::unique_ptr<Display>> display = Display::open(settings);
    if (!display) return display.failure();

    Desk desk(std::move(project), launch, settings, system_clipboard(), desktop::recovery_folder());
    Window window(**display, desk);
    const auto pack_up = [&] {
        window.keep_unsaved_text();
        // A configuration folder that cannot be written costs the settings, and is no failure.
        if (!settings_path.empty() && desk.settings != settings) {
            static_cast<void>(save_settings(desk.settings, settings_path));
        }
    };
    const Endings endings(pack_up);
    std::optional<Failure> failure = window.run(endings);
    pack_up();
    const bool has_text_to_keep = !desk.has_quit && !desk.project.unsaved().empty();
    if (has_text_to_keep && desk.keeper.failure()) return desk.keeper.failure();
    endings.obey_signal();
    return failure;
}

}  // namespace iskra::gui
