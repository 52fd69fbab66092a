#include "intake/owners.hpp"

#include <optional>
#include <string_view>

#include "common/paths.hpp"
#include "driver/load.hpp"
#include "grader/entrant.hpp"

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
        Owner owner{whole.substr(0, end), "", whole.substr(end + 1), true};
        if (take_last_number(owner.name, '_').size() < kShortestNumber) continue;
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

}  // namespace

Owner owner_of(const std::string& name, bool is_folder) {
    if (const std::optional<Owner> owner = moodle_owner(name, is_folder)) return *owner;
    if (is_folder) return {name};
    if (const std::optional<Owner> owner = canvas_owner(name)) return *owner;
    const std::string source = grader::source_name_of(name);
    return {.name = with_extension(driver::is_source_path(source) ? source : name, ""),
            .rest = name};
}

std::string without_number(const std::string& file) {
    std::string stem = with_extension(file, "");
    const std::string extension = file.substr(stem.size());
    take_last_number(stem, '-');
    return stem + extension;
}

}  // namespace iskra::intake
