#include "workbench/output_rows.hpp"

#include "common/text.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {

std::vector<std::string> output_rows(std::string_view output, int columns) {
    std::vector<std::string> rows;
    if (output.size() > kShownOutputBytes) {
        output.remove_prefix(output.size() - kShownOutputBytes);
        rows.emplace_back("(cut short)");
    }
    std::u32string row;
    for (const char32_t character : to_code_points(output)) {
        if (character == '\n' || length_of(row) >= columns) {
            rows.push_back(to_utf8(row));
            row.clear();
        }
        if (character != '\n') row += character;
    }
    if (!row.empty()) rows.push_back(to_utf8(row));
    return rows;
}

}  // namespace iskra::workbench
