// Whose a file or folder at the top of a class is, going by its name.
#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

namespace iskra::intake {

struct Owner {
    std::string name{};
    std::string id{};           // That a learning system gave, which tells namesakes apart.
    std::string rest{};         // What the student called it; empty for the student's own folder.
    std::string file_number{};  // From Canvas, which calls a file that is sent again "gcd-2.py".
};

/// | Moodle | `NAME_ID_assignsubmission_file`, as a folder or in front of a file's name |
/// | Canvas | `NAME_ID_NUMBER_gcd.py`, maybe with `_LATE` after the name               |
/// | others | the folder's name, or the file's without its extension                   |
[[nodiscard]] Owner owner_of(const std::string& name, bool is_folder);

/// `owner_of`, for one who has seen all the files. "hw_1_2025_anna.py" looks like a name of
/// Canvas's, until "hw_1_2025_boris.py" stands beside it.
class Owners {
public:
    void note_file(const std::string& name);
    [[nodiscard]] Owner of(const std::string& name, bool is_folder) const;

private:
    struct Files {
        std::set<std::string> numbers{};
        int programs = 0;
        bool repeats_number = false;
        bool has_short_number = false;
    };

    std::map<std::pair<std::string, std::string>, Files> of_canvas_;  // By name and id.
};

/// "gcd.py" for "gcd-2.py".
[[nodiscard]] std::string without_number(const std::string& file);

}  // namespace iskra::intake
