// The dialog of the reference: a field to search by, the entries found, and the one that is shown.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "desktop/keyboard.hpp"
#include "desktop/text/text_buffer.hpp"
#include "workbench/views/help.hpp"

namespace iskra::desktop {

class ReferenceBrowser {
public:
    /// With every entry, and `topic`'s selected if there is one. `session` must outlive this.
    ReferenceBrowser(const workbench::Session& session, std::string_view topic);

    [[nodiscard]] TextBuffer& query() { return query_; }

    /// These first search again, and select the best entry, if the query has changed.
    [[nodiscard]] const std::vector<workbench::ReferenceEntry>& entries();
    [[nodiscard]] int selected();  // 0 if there are no entries.
    void select(int entry);
    void press(KeyStroke stroke);

private:
    const workbench::Session* session_;
    TextBuffer query_;
    std::optional<std::string> searched_;
    std::vector<workbench::ReferenceEntry> entries_;
    int selected_ = 0;
};

}  // namespace iskra::desktop
