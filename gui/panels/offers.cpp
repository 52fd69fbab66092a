// The list of completions. It is a window of its own, since it may be larger than the editor.
#include "desktop/menus/edit_menu.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using workbench::Offer;
using workbench::WordKind;

constexpr int kOffersShown = 7;

ImU32 colour_of(const Ui& ui, WordKind kind) {
    switch (kind) {
        case WordKind::Keyword:
        case WordKind::Instruction:
        case WordKind::Directive: return ui.theme.keyword;
        case WordKind::Builtin:
        case WordKind::Type:
        case WordKind::Register: return ui.theme.builtin;
        case WordKind::Variable:
        case WordKind::Constant: return ui.theme.text;
        default: return ui.theme.definition;
    }
}

void draw_offer(Ui& ui, Area row, int index) {
    const desktop::OfferList& list = ui.desk.offers;
    const Offer& offer = list.view().offers[index];
    if (index == list.selected()) fill(row, faded(ui.theme.accent, 0.24F), ui.px(3));
    if (is_clicked(row)) {
        ui.later([index](desktop::Desk& desk) {
            if (shows_offers(desk)) desk.offers.accept(index, desk.project.shown()->text());
        });
    }
    row.cut_left(ui.px(4));
    row.cut_right(ui.px(4));
    draw_text(row.cut_left(std::min(row.width(), width_of(offer.text))), colour_of(ui, offer.kind),
              offer.text);
    const FontScope font(ui.fonts.small_code);
    row.cut_left(ui.px(12));
    if (offer.heading != offer.text && row.width() > ui.px(24))
        draw_text(row, ui.theme.muted, offer.heading, kRight);
}

}  // namespace

void draw_offers(Ui& ui, Area word) {
    const desktop::OfferList& list = ui.desk.offers;
    const std::vector<Offer>& offers = list.view().offers;
    const int count = std::min(length_of(offers), kOffersShown);
    const int first = std::clamp(list.selected() - count / 2, 0, length_of(offers) - count);
    const std::string& meaning = offers[list.selected()].meaning;
    const std::string keys = ui.word(length_of(offers) == 1 ? say("Tab accepts")
                                     : list.is_asked()      ? say("Tab accepts, ↑ ↓ choose")
                                                       : say("Tab accepts, Ctrl+Space to choose"));

    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float padding = ui.px(4);
    const float width = std::min(std::max(ui.px(330), ui.text_px(330)), screen.x);
    const float wrap = width - 4 * padding;
    float meaning_height = 0;
    if (!meaning.empty()) {
        const FontScope font(ui.fonts.small);
        meaning_height = std::min(height_of(meaning, wrap), 4 * ImGui::GetFontSize()) + padding;
    }
    const float height = word.height() * real(count) + meaning_height + ui.px(18) + 2 * padding;
    const float below = word.to.y + height <= screen.y ? word.to.y : word.from.y - height;
    Area area = area_at(
        {std::clamp(word.from.x - 2 * padding, 0.0F, screen.x - width), std::max(0.0F, below)},
        {width, height});

    ImGui::SetNextWindowPos(area.from);
    ImGui::SetNextWindowSize(area.size());
    ImGui::Begin("offers", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings);
    ImGui::PushClipRect(area.from, area.to, false);
    fill(area, ui.theme.control, padding);
    outline(ui, area, ui.theme.border, padding);
    area = area.inset(padding);
    for (int index = first; index < first + count; ++index)
        draw_offer(ui, area.cut_top(word.height()), index);
    {
        const FontScope font(ui.fonts.small);
        area.cut_left(padding);
        area.cut_right(padding);
        Area footer = area.cut_bottom(ui.px(18));
        if (length_of(offers) > count) {
            const std::string place =
                ui.word(say("{number} of {total}", list.selected() + 1, offers.size()));
            draw_text(footer.cut_right(width_of(place)), ui.theme.faint, place);
        }
        draw_text(footer, ui.theme.faint, keys);
        ImGui::PushClipRect(area.from, area.to, true);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, area.from + ImVec2(0, padding),
                                            ui.theme.text, meaning.c_str(), nullptr, wrap);
        ImGui::PopClipRect();
    }
    ImGui::PopClipRect();
    ImGui::End();
}

}  // namespace iskra::gui
