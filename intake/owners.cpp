#include "intake/owners.hpp"

#include <optional>
#include <string_view>

#include "common/paths.hpp"
#include "grader/entrant.hpp"
#include "intake/names.hpp"

namespace iskra::intake {
namespace {

constexpr std::string_view kDigits = "0123456789";

// Takes "_123", or the like, off the end of `text`, and gives the digits; none if it ends
// otherwise.
std::string take_last_number(std::string& text, char separator) {
    const std::size_t before = text.find_last_not_of(kDigits);
    if (before == text.npos || before == 0 || text[before] != separator) return {};
    std::string digits = text.substr(before + 1);
    if (!digits.empty()) text.erase(before);
    return digits;
}

std::optional<Owner> moodle_owner(const std::string& whole, bool is_folder) {
    constexpr std::string_view kMark = "_assignsubmission_";
    const std::size_t mark = whole.find(kMark);
    if (mark == whole.npos) return std::nullopt;
    Owner owner{.name = whole.substr(0, mark), .rest = whole.substr(mark + kMark.size())};
    owner.id = take_last_number(owner.name, '_');
    if (owner.id.empty()) return std::nullopt;
    for (const std::string_view word : {"file", "onlinetext", "_"}) {
        if (owner.rest.starts_with(word)) owner.rest.erase(0, word.size());
    }
    if (owner.rest.starts_with('.') || (owner.rest.empty() && !is_folder)) owner.rest = whole;
    return owner;
}

// "group_101_2_anna.py" is no name of Canvas's, whose files have long numbers.
std::optional<Owner> canvas_owner(const std::string& whole) {
    constexpr std::size_t kShortestNumber = 3;
    for (std::size_t end = 0; (end = whole.find('_', end + 1)) < whole.size() - 1;) {
        Owner owner{.name = whole.substr(0, end), .rest = whole.substr(end + 1)};
        owner.file_number = take_last_number(owner.name, '_');
        if (owner.file_number.size() < kShortestNumber) continue;
        owner.id = take_last_number(owner.name, '_');
        if (owner.id.empty() || owner.rest.starts_with('.')) continue;
        for (const std::string_view late : {"_LATE", "_late"}) {
            if (owner.name.size() > late.size() && owner.name.ends_with(late)) {
                owner.name.resize(owner.name.size() - late.size());
            }
        }
        return owner;
    }
    return std::nullopt;
}

Owner namesake_of(const std::string& file) {
    const std::string stem = is_named_like_program(file) ? grader::source_name_of(file) : file;
    return {.name = with_extension(stem, ""), .rest = file};
}

}  // namespace

Owner owner_of(const std::string& name, bool is_folder) {
    if (const std::optional<Owner> owner = moodle_owner(name, is_folder)) return *owner;
    return is_folder ? Owner{name} : canvas_owner(name).value_or(namesake_of(name));
}

void Owners::note_file(const std::string& name) {
    constexpr std::size_t kUsualDigits = 5;
    const Owner owner = owner_of(name, false);
    if (owner.file_number.empty()) return;
    Files& files = of_canvas_[{owner.name, owner.id}];
    if (!files.numbers.insert(owner.file_number).second) files.repeats_number = true;
    if (owner.file_number.size() < kUsualDigits) files.has_short_number = true;
    if (could_hold_program(name)) ++files.programs;
}

Owner Owners::of(const std::string& name, bool is_folder) const {
    Owner owner = owner_of(name, is_folder);
    if (owner.file_number.empty()) return owner;
    const Files& files = of_canvas_.at({owner.name, owner.id});
    const bool is_doubtful = files.repeats_number || (files.has_short_number && files.programs > 1);
    return is_doubtful ? namesake_of(name) : owner;
}

std::string without_number(const std::string& file) {
    std::string stem = with_extension(file, "");
    const std::string extension = file.substr(stem.size());
    take_last_number(stem, '-');
    return stem + extension;
}

}  // namespace iskra::intake
