// Variables by name, each with its value and where it lives. A list has a row for every item.
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

struct Entry {
    const VariableValue* variable;
    int item;
};

std::optional<Place> place_of(const Entry& entry) {
    std::optional<Place> place = entry.variable->place;
    if (place) place->index = to_byte(place->index + entry.item);
    return place;
}

void draw_entry(Ui& ui, Area area, const Entry& entry, const Changes& changes) {
    const Debugger& debugger = ui.bench.debugger();
    const VariableValue& variable = *entry.variable;
    const workbench::Subject subject = workbench::VariableItem{variable.variable, entry.item};
    const std::optional<Place> place = place_of(entry);
    const bool is_register = place && place->kind == Place::Kind::Register;
    const bool has_changed =
        place && (is_register ? changes.registers[place->index] : changes.memory[place->index]);
    const bool is_watched = ui.bench.session().is_watched(*watchpoint_for(subject, debugger));

    if (has_changed) mark_change(ui, area.inset(ui.px(1)));
    inspect(ui, area, subject,
            (variable.function.empty() ? "Global" : "Local to " + variable.function) +
                (place ? ", in " + name_of(*place) : ""));
    area.cut_left(ui.px(4));
    area.cut_right(ui.px(4));
    if (variable.values.empty()) {
        const FontScope font(ui.fonts.small);
        draw_text(area.cut_right(width_of("optimised out")), ui.theme.faint, "optimised out");
    } else {
        const workbench::Base base = ui.bench.settings().base;
        const float width = width_of(format_byte(255, base));
        draw_text(area.cut_right(width), has_changed ? ui.theme.changed : ui.theme.text,
                  format_byte(variable.values[entry.item], base), kRight);
        area.cut_right(ui.px(10));
    }
    const std::string name = describe(subject, debugger);
    if (place && width_of(name + " " + name_of(*place)) < area.width()) {
        draw_text(area, ui.theme.faint, name_of(*place), kRight);
    }
    draw_text(area,
              is_watched                  ? ui.theme.error
              : variable.function.empty() ? ui.theme.variable_bytes
                                          : ui.theme.definition,
              name);
}

// In the colour of its locals.
void draw_function(const Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const std::string function = ui.bench.debugger().call_stack().front().function;
    strip.cut_right(ui.px(6));
    if (!function.empty()) draw_text(strip, ui.theme.definition, "in " + function, kRight);
}

}  // namespace

void draw_variables(Ui& ui, Area area) {
    draw_function(ui, draw_card(ui, area, "Variables"));
    const std::vector<VariableValue> variables = ui.bench.debugger().variables();
    if (variables.empty()) {
        draw_placeholder(ui, area, "There are none here.");
        return;
    }
    std::vector<Entry> entries;
    for (const VariableValue& variable : variables) {
        const int items = std::max(1, workbench::length_of(variable.values));
        for (int item = 0; item < items; ++item) entries.push_back({&variable, item});
    }
    std::ranges::stable_partition(entries,
                                  [](const Entry& entry) { return !entry.variable->is_list; });

    const FontScope font(ui.fonts.small_code);
    const Scroller scroller("variables", area, ui.px(6, 0));
    const Changes changes = ui.bench.debugger().changes();
    Rows(workbench::length_of(entries), ui.px(20)).for_each_visible([&](int row, Area strip) {
        draw_entry(ui, strip, entries[row], changes);
    });
}

}  // namespace iskra::gui
