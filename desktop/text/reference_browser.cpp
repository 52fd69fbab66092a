#include "desktop/text/reference_browser.hpp"

#include <algorithm>

#include "desktop/text/editing.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {

ReferenceBrowser::ReferenceBrowser(const workbench::Session& session, std::string_view topic)
    : session_(&session) {
    const std::vector<workbench::ReferenceEntry>& all = entries();
    const auto found = std::ranges::find(all, topic, &workbench::ReferenceEntry::heading);
    if (found != all.end()) selected_ = static_cast<int>(found - all.begin());
}

const std::vector<workbench::ReferenceEntry>& ReferenceBrowser::entries() {
    if (searched_ != query_.contents()) {
        searched_ = query_.contents();
        entries_ = reference_view(*session_, *searched_);
        selected_ = 0;
    }
    return entries_;
}

int ReferenceBrowser::selected() {
    return entries().empty() ? 0 : selected_;
}

void ReferenceBrowser::select(int entry) {
    const int last = length_of(entries()) - 1;
    selected_ = std::max(0, std::min(entry, last));
}

void ReferenceBrowser::press(KeyStroke stroke) {
    constexpr int kPageRows = 10;
    if (const int rows = rows_moved_by(stroke.key, kPageRows)) {
        select(selected() + rows);
    } else if (!navigate(query_, stroke)) {
        erase(query_, stroke);
    }
}

}  // namespace iskra::desktop
