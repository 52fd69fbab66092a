// What we say to a person: a whole sentence with named arguments, kept as a value and worded in a
// language only when it is shown. Russian has three plural forms and six cases, so sentences cannot
// be glued from parts. docs/translating.md has the rules and the glossary.
//
//     const Message complaint = say("'{name}' is already defined on line {line}", name, line);
//     const Message size = say_plural("{count} byte", "{count} bytes", bytes);
//     print(complaint.in(Language::Russian));
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/messages/language.hpp"
#include "common/messages/pattern.hpp"

namespace iskra {

class Message;
struct MessageArgument;

/// A number that is written in groups of digits: 1,744 or 1 744.
struct Grouped {
    std::uint64_t value = 0;

    bool operator==(const Grouped&) const = default;
};

/// An entry of the catalogue, by its English. Tables of constants hold these; see `phrase`.
struct Phrase {
    std::string_view context{};
    std::string_view english{};
    std::string_view plural{};  // If the wording depends on the argument {count}.

    [[nodiscard]] constexpr bool empty() const { return english.empty(); }

    /// Takes one value for each name, as `say` does.
    template <typename... Values>
    [[nodiscard]] Message with(const Values&... values) const;

    bool operator==(const Phrase&) const = default;
};

class Message {
public:
    Message();
    Message(const Phrase& phrase);
    Message(const Phrase& phrase, std::vector<MessageArgument> arguments);

    [[nodiscard]] std::string in(Language language) const;
    [[nodiscard]] bool empty() const;

    bool operator==(const Message& other) const;

private:
    Phrase phrase_;  // If it is empty, the arguments stand one after another.
    std::vector<MessageArgument> arguments_;
};

/// A user's text, a number, or a message that can stand whole inside another.
struct MessageArgument {
    MessageArgument(std::string_view text) : value(std::string(text)) {}
    MessageArgument(const std::string& text) : value(text) {}
    MessageArgument(const char* text) : value(std::string(text)) {}
    MessageArgument(char letter) : value(std::string(1, letter)) {}
    MessageArgument(std::signed_integral auto number) : value(std::int64_t{number}) {}
    MessageArgument(std::unsigned_integral auto number) : value(std::uint64_t{number}) {}
    MessageArgument(Grouped number) : value(number) {}
    MessageArgument(const Message& message) : value(message) {}
    MessageArgument(const Phrase& phrase) : value(Message(phrase)) {}

    bool operator==(const MessageArgument& other) const;

    std::variant<std::string, std::int64_t, std::uint64_t, Grouped, Message> value;
};

template <typename... Values>
Message Phrase::with(const Values&... values) const {
    return {*this, {MessageArgument(values)...}};
}

// xgettext finds the catalogue's entries by these five names.

/// Takes one value for each name in `text`, in the order of their first mention.
template <typename... Values>
[[nodiscard]] Message say(Pattern<sizeof...(Values)> text, const Values&... values) {
    return Phrase{.english = text.text}.with(values...);
}

/// The argument {count} chooses the wording. The values go in the order of `many`.
template <typename... Values>
[[nodiscard]] Message say_plural(std::string_view one, Pattern<sizeof...(Values)> many,
                                 const Values&... values) {
    return Phrase{.english = one, .plural = many.text}.with(values...);
}

/// For English that has several translations: say_in("button", "Run").
template <typename... Values>
[[nodiscard]] Message say_in(std::string_view context, Pattern<sizeof...(Values)> text,
                             const Values&... values) {
    return Phrase{.context = context, .english = text.text}.with(values...);
}

[[nodiscard]] consteval Phrase phrase(std::string_view text) {
    return {.english = text};
}

[[nodiscard]] consteval Phrase phrase_in(std::string_view context, std::string_view text) {
    return {.context = context, .english = text};
}

/// Text that is the same in every language: code, a file's name, a user's own words.
[[nodiscard]] Message verbatim(std::string_view text);

/// A number alone, in groups of digits.
[[nodiscard]] Message say_number(std::uint64_t number);

/// Whole sentences, or the items of a list, with `separator` between. Empty ones are left out.
[[nodiscard]] Message joined(std::span<const Message> parts, std::string_view separator);

/// Each on a line of its own, as in a hint.
[[nodiscard]] Message lines_of(const std::vector<Message>& lines);

}  // namespace iskra
