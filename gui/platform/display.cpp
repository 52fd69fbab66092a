#include "gui/platform/display.hpp"

#include <algorithm>
#include <clocale>
#include <cmath>
#include <string_view>

#include <SDL.h>

namespace iskra::gui {
namespace {

template <typename Object, void (*destroy)(Object*)>
struct Destroyer {
    void operator()(Object* object) const { destroy(object); }
};

template <typename Object, void (*destroy)(Object*)>
using Owned = std::unique_ptr<Object, Destroyer<Object, destroy>>;

ImVec2 to_vector(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

ImVec2 size_of(SDL_Window* window) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return to_vector(width, height);
}

// A window of this size, or as large as fits, in the middle of a screen.
SDL_Rect centred_on(int screen, ImVec2 size) {
    SDL_Rect room{0, 0, static_cast<int>(std::lround(size.x)),
                  static_cast<int>(std::lround(size.y))};
    const SDL_Rect wanted = room;
    SDL_GetDisplayUsableBounds(screen, &room);
    const int width = std::min(room.w, wanted.w);
    const int height = std::min(room.h, wanted.h);
    return {room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
}

bool is_video_driver(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

// Wayland and macOS give a window more pixels on a dense screen, but X11 only states a density for
// programs to follow. SDL passes that on (Xft.dpi) only if it was started without XRandR, which the
// window needs to tell monitors apart: hence a start of its own.
float stated_density() {
    float dots_an_inch = 96;
    SDL_SetHint(SDL_HINT_VIDEO_X11_XRANDR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && is_video_driver("x11")) {
        SDL_GetDisplayDPI(0, nullptr, &dots_an_inch, nullptr);
    }
    SDL_Quit();
    return std::clamp(std::round(dots_an_inch / 96 * 4) / 4, 1.0F, 4.0F);
}

// Distributions leave out ImGui's own backend for SDL_Renderer.
void render(const ImDrawList& list, SDL_Renderer* renderer, SDL_Texture* texture) {
    constexpr int kStride = sizeof(ImDrawVert);
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& clip = command.ClipRect;
        const SDL_Rect area{static_cast<int>(clip.x), static_cast<int>(clip.y),
                            static_cast<int>(clip.z - clip.x), static_cast<int>(clip.w - clip.y)};
        if (command.ElemCount == 0 || SDL_RectEmpty(&area) == SDL_TRUE) continue;
        SDL_RenderSetClipRect(renderer, &area);
        const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset];
        SDL_RenderGeometryRaw(renderer, texture, &first.pos.x, kStride,
                              reinterpret_cast<const SDL_Color*>(&first.col), kStride, &first.uv.x,
                              kStride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                              list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

SDL_SystemCursor system_cursor(ImGuiMouseCursor cursor) {
    switch (cursor) {
        case ImGuiMouseCursor_TextInput: return SDL_SYSTEM_CURSOR_IBEAM;
        case ImGuiMouseCursor_ResizeEW: return SDL_SYSTEM_CURSOR_SIZEWE;
        case ImGuiMouseCursor_ResizeNS: return SDL_SYSTEM_CURSOR_SIZENS;
        case ImGuiMouseCursor_Hand: return SDL_SYSTEM_CURSOR_HAND;
        default: return SDL_SYSTEM_CURSOR_ARROW;
    }
}

Failure no_window(const Message& reason) {
    return {say("cannot open a window: {reason}; add --headless to run without one", reason)};
}

}  // namespace

struct Display::Handles {
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    Owned<SDL_Texture, SDL_DestroyTexture> font_texture;
    Owned<SDL_Cursor, SDL_FreeCursor> cursor;
};

Display::Display(int zoom)
    : sdl_(std::make_unique<Handles>()), desktop_scale_(stated_density()), zoom_(zoom) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;  // It would go in the working folder.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Display::~Display() {
    ImGui::DestroyContext();
    sdl_.reset();
    SDL_Quit();
}

Result<std::unique_ptr<Display>> Display::open(const desktop::Settings& settings) {
#ifdef __linux__
    // SDL would look for one all the same, and Wayland's library would print errors of its own.
    if (SDL_getenv("DISPLAY") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
        return no_window(say("there is no display"));
    }
#endif
    std::unique_ptr<Display> display(new Display(settings.zoom));
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Finding no display, SDL falls back without a word on drivers that draw nowhere.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_video_driver("offscreen") || is_video_driver("dummy") ||
        is_video_driver("evdev")) {
        return no_window(say("there is no display"));
    }

    Handles& sdl = *display->sdl_;
    const ImVec2 size =
        to_vector(std::max(settings.width, desktop::kLeastWidth * settings.zoom / 100),
                  std::max(settings.height, desktop::kLeastHeight * settings.zoom / 100));
    const SDL_Rect place = centred_on(0, size * display->desktop_scale_);
    sdl.window.reset(
        SDL_CreateWindow("Iskra-8", place.x, place.y, place.w, place.h,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (!sdl.window) return no_window(verbatim(SDL_GetError()));

    sdl.renderer.reset(SDL_CreateRenderer(sdl.window.get(), -1, 0));
    if (!sdl.renderer) return no_window(verbatim(SDL_GetError()));
    SDL_ShowWindow(sdl.window.get());
    SDL_StartTextInput();
    return display;
}

void Display::resize(ImVec2 size) {
    SDL_Window* window = sdl_->window.get();
    const SDL_Rect place = centred_on(std::max(0, SDL_GetWindowDisplayIndex(window)), size);
    SDL_SetWindowSize(window, place.w, place.h);
    SDL_SetWindowPosition(window, place.x, place.y);
}

ImVec2 Display::size_in_pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(sdl_->renderer.get(), &width, &height);
    return to_vector(width, height);
}

ImVec2 Display::to_pixels(int x, int y) const {
    return to_vector(x, y) * size_in_pixels() / size_of(sdl_->window.get());
}

// A renderer has a largest texture. Letters that overflow it are drawn smaller, and stretched.
std::optional<Failure> Display::set_scale(float scale, float text_zoom) {
    constexpr float kLeastDetail = 0.5F;  // Below this they cannot be read.
    constexpr float kShrink = 0.7F;       // Halves the area.
    scale_ = scale;
    text_zoom_ = text_zoom;
    for (float detail = scale;; detail = std::max(detail * kShrink, kLeastDetail)) {
        fonts_ = load_fonts(scale, text_zoom, detail);
        if (upload_fonts()) return std::nullopt;
        if (detail <= kLeastDetail) break;
    }
    return Failure{say(
        "the graphics driver has no room for the fonts ({reason}); set SDL_RENDER_DRIVER=software",
        SDL_GetError())};
}

bool Display::upload_fonts() {
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    SDL_Texture* texture = SDL_CreateTexture(sdl_->renderer.get(), SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    sdl_->font_texture.reset(texture);
    if (texture == nullptr || SDL_UpdateTexture(texture, nullptr, pixels, 4 * width) != 0)
        return false;
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    set_font_texture(texture);
    return true;
}

std::optional<Failure> Display::begin_frame(desktop::Settings& settings, float seconds_passed) {
    SDL_Window* window = sdl_->window.get();
    if (settings.zoom != zoom_ && (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) == 0) {
        const auto zoomed = [&](int length, int standard) {
            return desktop::length_after_zoom(length, standard, zoom_, settings.zoom);
        };
        const desktop::Settings standard;
        resize(to_vector(zoomed(settings.width, standard.width),
                         zoomed(settings.height, standard.height)) *
               desktop_scale_);
    }
    zoom_ = settings.zoom;
    const ImVec2 standard_size = size_of(window) / desktop_scale_;
    settings.width = static_cast<int>(std::lround(standard_size.x));
    settings.height = static_cast<int>(std::lround(standard_size.y));

    const float density = std::round(size_in_pixels().x / standard_size.x * 20) / 20;
    const float scale = std::clamp(density * static_cast<float>(zoom_) / 100, 0.5F, 6.0F);
    ImGui::GetIO().DisplaySize = size_in_pixels();
    ImGui::GetIO().DeltaTime = std::max(seconds_passed, 0.001F);
    const float text_zoom = static_cast<float>(settings.text_zoom) / 100;
    return scale == scale_ && text_zoom == text_zoom_ ? std::nullopt : set_scale(scale, text_zoom);
}

void Display::end_frame() {
    ImGui::Render();
    SDL_Renderer* renderer = sdl_->renderer.get();
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_RenderClear(renderer);
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int list = 0; list < data.CmdListsCount; ++list) {
        render(*data.CmdLists[list], renderer, sdl_->font_texture.get());
    }
    SDL_RenderPresent(renderer);
    show_mouse_cursor();
}

void Display::show_mouse_cursor() {
    if (ImGui::GetMouseCursor() == mouse_cursor_) return;
    mouse_cursor_ = ImGui::GetMouseCursor();
    sdl_->cursor.reset(SDL_CreateSystemCursor(system_cursor(mouse_cursor_)));
    SDL_SetCursor(sdl_->cursor.get());
}

void Display::set_title(const std::string& title) {
    if (title == SDL_GetWindowTitle(sdl_->window.get())) return;
    // SDL hands Xlib the title as if it were in the locale's encoding, so Russian needs UTF-8. An
    // ASCII title keeps the C locale, whose encoding every X11 tool can read.
    const bool is_ascii = std::ranges::all_of(title, [](char c) { return to_byte(c) < 0x80; });
    if (!is_ascii) std::setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetWindowTitle(sdl_->window.get(), title.c_str());
    if (!is_ascii) std::setlocale(LC_CTYPE, "C");
}

}  // namespace iskra::gui
