#include "gui/widgets.hpp"

#include "desktop/menus/menus.hpp"

namespace iskra::gui {

Area draw_card(const Ui& ui, Area& area, const Message& name) {
    fill(area, ui.theme.panel, ui.px(6));
    Area heading = area.cut_top(ui.px(30)).inset(ui.px(4));
    area.cut_bottom(ui.px(4));
    if (name.empty()) return heading;
    const std::string title = ui.word(name);
    const FontScope font(ui.fonts.small);
    heading.cut_left(ui.px(6));
    draw_text(heading.cut_left(std::min(heading.width(), width_of(title) + ui.px(10))),
              ui.theme.muted, title);
    return heading;
}

Scroller::Scroller(const char* id, Area area, ImVec2 padding) {
    ImGui::SetCursorScreenPos(area.from);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    begin_padded_child(id, {std::max(1.0F, area.width()), std::max(1.0F, area.height())},
                       ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleVar();
}

Rows::Rows(int count, float height, float least_width)
    : count_(count),
      origin_(ImGui::GetCursorScreenPos()),
      row_size_(std::max(least_width, ImGui::GetContentRegionAvail().x), height) {
    ImGui::Dummy({least_width, height * real(count)});
}

Area Rows::area_of(int row) const {
    return area_at(origin_ + ImVec2(0, row_size_.y * real(row)), row_size_);
}

int Rows::row_at(float y) const {
    return static_cast<int>(
        std::floor(std::clamp((y - origin_.y) / row_size_.y, -1.0F, real(count_))));
}

void Rows::for_each_visible(const std::function<void(int, Area)>& draw) const {
    const float top = ImGui::GetWindowPos().y;
    const int last = std::min(count_ - 1, row_at(top + ImGui::GetWindowHeight()));
    for (int row = std::max(0, row_at(top)); row <= last; ++row) draw(row, area_of(row));
}

void Rows::reveal(int row) const {
    const float height = ImGui::GetWindowHeight() - ImGui::GetStyle().ScrollbarSize;
    const float margin = std::clamp((height - row_size_.y) / 2, 0.0F, 2 * row_size_.y);
    const float top = row_size_.y * real(row);
    const float scroll = ImGui::GetScrollY();
    if (top + row_size_.y < scroll - margin || top > scroll + height + margin) {
        ImGui::SetScrollY(row_size_.y * std::floor((top - height / 3) / row_size_.y));
    } else if (top - margin < scroll) {
        ImGui::SetScrollY(top - margin);
    } else if (top + row_size_.y + margin > scroll + height) {
        ImGui::SetScrollY(top + row_size_.y + margin - height);
    }
}

bool is_hovered(Area area) {
    return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(area.from, area.to);
}

bool is_clicked(Area area, ImGuiMouseButton button) {
    return is_hovered(area) && ImGui::IsMouseClicked(button);
}

bool is_double_clicked(Area area) {
    return is_hovered(area) && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

bool hit_area(const char* id, Area area) {
    ImGui::SetCursorScreenPos(area.from);
    return ImGui::InvisibleButton(id,
                                  {std::max(1.0F, area.width()), std::max(1.0F, area.height())});
}

ImU32 ink_of(const Ui& ui, Look look) {
    switch (look) {
        case Look::Flat: return ui.theme.muted;
        case Look::Primary: return ui.theme.on_accent;
        case Look::Disabled: return faded(ui.theme.faint, 0.8F);
        default: return ui.theme.text;
    }
}

bool blank_button(const Ui& ui, const char* id, Area area, Look look) {
    const bool was_clicked = hit_area(id, area) && look != Look::Disabled;
    const float rounding = ui.px(4);
    if (look == Look::Primary) {
        fill(area, ui.theme.accent, rounding);
    } else if (look == Look::Chosen) {
        fill(area, faded(ui.theme.accent, 0.24F), rounding);
    } else if (look != Look::Flat) {
        fill(area, faded(ui.theme.control, look == Look::Disabled ? 0.5F : 1.0F), rounding);
        outline(ui, area, faded(ui.theme.border, look == Look::Disabled ? 0.5F : 1.0F), rounding);
    }
    if (look != Look::Disabled && ImGui::IsItemHovered()) {
        fill(area, faded(ui.theme.text, ImGui::IsItemActive() ? 0.16F : 0.08F), rounding);
    }
    return was_clicked;
}

bool button(const Ui& ui, Area area, const std::string& label, Look look) {
    const bool was_clicked = blank_button(ui, label.c_str(), area, look);
    draw_text(area, ink_of(ui, look), label, kCentre);
    return was_clicked;
}

bool tab(const Ui& ui, Area& strip, const std::string& label, bool is_chosen) {
    const Area area = strip.cut_left(std::min(strip.width(), width_of(label) + ui.px(14)));
    return area.width() > ui.px(14) &&
           button(ui, area, label, is_chosen ? Look::Chosen : Look::Flat);
}

std::optional<float> slider(const Ui& ui, const char* id, Area area, float share) {
    hit_area(id, area);
    const float radius = ui.px(6);
    const Area track{{area.from.x + radius, area.centre().y - ui.px(2)},
                     {area.to.x - radius, area.centre().y + ui.px(2)}};
    draw_gauge(ui, track, share, ui.theme.accent);
    fill_circle({track.from.x + track.width() * share, track.centre().y},
                ImGui::IsItemHovered() ? radius + ui.px(1) : radius, ui.theme.accent);
    if (!ImGui::IsItemActive()) return std::nullopt;
    return std::clamp((ImGui::GetMousePos().x - track.from.x) / track.width(), 0.0F, 1.0F);
}

bool text_field(const Ui& ui, Area area, desktop::TextBuffer& text, bool has_focus) {
    const FontScope font(ui.fonts.code);
    hit_area("field", area);
    fill(area, ui.theme.panel, ui.px(4));
    outline(ui, area, has_focus ? ui.theme.accent : ui.theme.border, ui.px(4));

    const std::string_view line = text.line(0);
    const auto width_to = [&](desktop::Position position) {
        return cell_width() * real(column_at(line, position.offset));
    };
    Area inside = area.inset(ui.px(4));
    ImGui::PushClipRect(inside.from, inside.to, true);
    inside.from.x += ui.px(3) - std::max(0.0F, width_to(text.cursor()) + ui.px(8) - inside.width());
    const auto stretch = [&](float left, float right) {
        return Area{inside.from + ImVec2(left, 0), {inside.from.x + right, inside.to.y}};
    };
    fill(stretch(width_to(text.selection().start()), width_to(text.selection().end())),
         faded(ui.theme.pointed, 0.35F));
    const std::array spans{InkSpan{length_of(line)}};
    draw_code(ui, inside, line, spans);
    if (has_focus) {
        fill(stretch(width_to(text.cursor()), width_to(text.cursor()) + ui.px(2)), ui.theme.accent);
    }
    ImGui::PopClipRect();

    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const float column = std::round((ImGui::GetMousePos().x - inside.from.x) / cell_width());
        const desktop::Position at{0, offset_at(line, static_cast<int>(column))};
        text.select(ImGui::IsItemActivated() ? at : text.selection().anchor, at);
    }
    return ImGui::IsItemActivated();
}

void write(ImU32 colour, std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
}

void write_wrapped(ImU32 colour, std::string_view text) {
    ImGui::PushTextWrapPos();
    write(colour, text);
    ImGui::PopTextWrapPos();
}

void draw_placeholder(const Ui& ui, Area area, std::string_view text) {
    const FontScope font(ui.fonts.small);
    const Scroller scroller("placeholder", area, ui.px(10, 4));
    write_wrapped(ui.theme.faint, text);
}

void draw_no_machine(const Ui& ui, Area area) {
    draw_placeholder(ui, area,
                     ui.word(say("There is no machine while the program runs as written.")));
}

void tooltip(const Ui& ui, Area area, const std::function<void()>& contents) {
    if (!ui.mouse_rests || !is_hovered(area)) return;
    const FontScope font(ui.fonts.text);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ui.px(420));
    contents();
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void tooltip(const Ui& ui, Area area, std::string_view text) {
    tooltip(ui, area, [&] { write(ui.theme.text, text); });
}

void context_menu(const Ui& ui, const std::string& id, Area area,
                  const std::function<void()>& items) {
    if (is_clicked(area, ImGuiMouseButton_Right)) ImGui::OpenPopup(id.c_str());
    if (!ImGui::IsPopupOpen(id.c_str())) return;
    const FontScope font(ui.fonts.text);
    if (ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove)) {
        items();
        if (ui.key_was_pressed) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
}

void menu_item(Ui& ui, desktop::Action action) {
    const desktop::ActionInfo& entry = info(action);
    if (ImGui::MenuItem(ui.word(entry.label).c_str(), name_of(entry.shortcut).c_str(),
                        is_checked(ui.desk, ui.run, action), is_enabled(ui.desk, ui.run, action))) {
        ui.perform(action);
    }
}

}  // namespace iskra::gui
