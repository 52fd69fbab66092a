#include "intake/names.hpp"

#include <cstdlib>
#include <memory>
#include <new>

#include <fmt/core.h>
#include <utf8proc.h>

#include "common/paths.hpp"
#include "common/text.hpp"
#include "driver/load.hpp"
#include "grader/entrant.hpp"
#include "host/os.hpp"

namespace iskra::intake {
namespace {

std::string composed(std::string_view name, int more_options = 0) {
    const std::string text = to_printable(name);
    utf8proc_uint8_t* result = nullptr;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str()), std::ssize(text), &result,
                 static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | more_options));
    if (result == nullptr) throw std::bad_alloc();
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    return reinterpret_cast<const char*>(result);
}

// Of the invisible characters, some make the rest of a name read backwards.
bool is_unfit_for_name(char32_t c) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           std::u32string_view(U"<>:\"/\\|?*\uFFFD").find(c) != std::u32string_view::npos;
}

// Windows takes "con.txt" and "COM1.a.txt" for devices.
bool names_device(const std::string& name) {
    std::string stem = folded(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         stem[3] >= '0' && stem[3] <= '9';
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

std::string decoded(std::string_view name) {
    return composed(is_valid_utf8(name) ? std::string(name) : os::decode(name, 866));
}

std::string folded(std::string_view name) {
    return composed(name, UTF8PROC_CASEFOLD);
}

bool is_named_like_program(const std::string& path) {
    return driver::is_source_path(grader::source_name_of(path));
}

bool is_named_like_archive(const std::string& path) {
    return extension_of(path) == ".zip";
}

bool could_hold_program(const std::string& path) {
    return is_named_like_program(path) || is_named_like_archive(path);
}

std::string FeedbackNames::take(std::string_view student) {
    constexpr std::size_t kMostBytes = 200;  // A disk allows 255.
    std::u32string letters = to_code_points(student).substr(0, kMostBytes);
    for (char32_t& c : letters) c = is_unfit_for_name(c) ? U'_' : c;
    while (to_utf8(letters).size() > kMostBytes) letters.pop_back();

    std::string base = to_utf8(letters);
    if (base.empty() || base.find_first_of(".- ") == 0 || names_device(base))
        base.insert(base.begin(), '_');
    if (driver::is_source_path(base))
        base[base.rfind('.')] = '_';  // "a.py.txt" passes for a source.
    std::string name = base;
    std::size_t& repeats = repeats_[folded(base)];
    while (!taken_.insert(folded(name)).second) name = fmt::format("{} ({})", base, ++repeats + 1);
    return name + ".txt";
}

}  // namespace iskra::intake
