#include "assembler/habits/words.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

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

Message Habit::hint() const {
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

Message hint_for_word(std::string_view word) {
    const Habit* habit = find_habit(word, foreign_directives());
    if (habit == nullptr) habit = find_habit(word, foreign_instructions());
    return habit == nullptr ? Message() : habit->hint();
}

bool is_among(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        if (equal_ignoring_case(word, take_until(' ', words))) return true;
    }
    return false;
}

Message with_code(const Message& advice, std::string_view code) {
    std::vector<Message> lines{advice};
    while (!code.empty()) lines.push_back(verbatim("    " + std::string(take_until('\n', code))));
    return lines_of(lines);
}

}  // namespace iskra::assembler::habits
