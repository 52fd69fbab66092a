// Offering the unsaved text of windows that are gone. Only "Discard", confirmed, loses any.
#pragma once

#include "desktop/menus/file_menu.hpp"

namespace iskra::desktop {

/// Goes on with `otherwise` if there is none, or the user restores none.
void offer_leftovers(Desk& desk, const Sequel& otherwise);

}  // namespace iskra::desktop
