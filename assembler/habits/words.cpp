#include "assembler/habits/words.hpp"

#include <algorithm>
#include <cstddef>

#include "assembler/spelling.hpp"

namespace iskra::assembler::habits {
namespace {

// Removes the text up to the first `separator` and returns it.
std::string_view take_until(char separator, std::string_view& text) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

}  // namespace

std::string Habit::hint() const {
    return with_code(advice, code);
}

const Habit* find_habit(std::string_view word, std::span<const Habit> habits) {
    for (const std::string_view spelling : {word, word.substr(word.starts_with('.') ? 1 : 0)}) {
        for (const Habit& habit : habits) {
            if (is_among(spelling, habit.words)) return &habit;
        }
    }
    return nullptr;
}

std::string hint_for_word(std::string_view word) {
    const Habit* habit = find_habit(word, foreign_directives());
    if (habit == nullptr) habit = find_habit(word, foreign_instructions());
    return habit == nullptr ? "" : habit->hint();
}

bool is_among(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        if (equal_ignoring_case(word, take_until(' ', words))) return true;
    }
    return false;
}

std::string with_code(std::string_view advice, std::string_view code) {
    std::string text(advice);
    while (!code.empty()) text.append("\n    ").append(take_until('\n', code));
    return text;
}

}  // namespace iskra::assembler::habits
