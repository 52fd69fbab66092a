// What the mouse does alike in many panels: pointing at source lines, and at values.
#pragma once

#include "gui/widgets.hpp"

namespace iskra::gui {

/// Lights a row if it came from the line that is pointed at, or else from the one that runs next.
void light_row(const Ui& ui, Area row, SourceLine origin, bool is_current);

/// Hovering over a stage's row points at its source line, and a click puts the cursor there.
void point_from(Ui& ui, Area row, SourceLine origin);

/// Gives a value its tooltip, its double click to change it, and its menu.
void inspect(Ui& ui, Area area, const workbench::Subject& subject);

/// The mark on whatever changed last.
void mark_change(const Ui& ui, Area area);

void draw_breakpoint(const Ui& ui, ImVec2 centre, bool has_condition, bool has_code);

}  // namespace iskra::gui
