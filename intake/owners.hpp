// Whose a file or folder at the top of a class is, going by its name.
#pragma once

#include <string>

namespace iskra::intake {

struct Owner {
    std::string name{};
    std::string id{};    // That a learning system gave, which tells namesakes apart.
    std::string rest{};  // What the student called it; empty for the student's own folder.
    bool may_be_numbered = false;  // Canvas calls a file that is sent again "gcd-2.py".
};

/// | Moodle | `NAME_ID_assignsubmission_file`, as a folder or in front of a file's name |
/// | Canvas | `NAME_ID_NUMBER_gcd.py`, maybe with `_LATE` after the name               |
/// | others | the folder's name, or the file's without its extension                   |
[[nodiscard]] Owner owner_of(const std::string& name, bool is_folder);

/// "gcd.py" for "gcd-2.py".
[[nodiscard]] std::string without_number(const std::string& file);

}  // namespace iskra::intake
