#include "common/message.hpp"

#include <cassert>
#include <utility>

#include <fmt/args.h>
#include <fmt/format.h>

#include "common/messages/catalogue.hpp"

namespace iskra {
namespace {

std::string in_groups(std::uint64_t number, Language language) {
    const std::string_view separator = language == Language::Russian ? "\u00A0" : ",";
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, separator);
    return digits;
}

std::string worded(const MessageArgument& argument, Language language) {
    const auto& value = argument.value;
    if (const auto* message = std::get_if<Message>(&value)) return message->in(language);
    if (const auto* number = std::get_if<Grouped>(&value))
        return in_groups(number->value, language);
    return std::get<std::string>(value);
}

std::uint64_t magnitude_of(const MessageArgument& count) {
    if (const auto* number = std::get_if<Grouped>(&count.value)) return number->value;
    if (const auto* number = std::get_if<std::uint64_t>(&count.value)) return *number;
    const std::int64_t number = std::get<std::int64_t>(count.value);
    return number < 0 ? 0 - static_cast<std::uint64_t>(number) : static_cast<std::uint64_t>(number);
}

ArgumentNames names_in(const Phrase& phrase) {
    return ArgumentNames(phrase.plural.empty() ? phrase.english : phrase.plural);
}

}  // namespace

Message::Message() = default;

Message::Message(const Phrase& phrase) : Message(phrase, {}) {}

Message::Message(const Phrase& phrase, std::vector<MessageArgument> arguments)
    : phrase_(phrase), arguments_(std::move(arguments)) {
    assert(phrase_.empty() || names_in(phrase_).size() == arguments_.size());
}

bool Message::empty() const {
    return phrase_.empty() && arguments_.empty();
}

// These two call each other, which Clang 16 cannot compile if they are defaulted.
bool Message::operator==(const Message& other) const {
    return phrase_ == other.phrase_ && arguments_ == other.arguments_;
}

bool MessageArgument::operator==(const MessageArgument& other) const {
    return value == other.value;
}

std::string Message::in(Language language) const {
    if (phrase_.empty()) {
        std::string text;
        for (const MessageArgument& part : arguments_) text += worded(part, language);
        return text;
    }
    const ArgumentNames names = names_in(phrase_);
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::string name(names[i]);
        // Numbers stay numbers, so that a text can ask for {address:02X}.
        if (const auto* number = std::get_if<std::int64_t>(&arguments_[i].value)) {
            values.push_back(fmt::arg(name.c_str(), *number));
        } else if (const auto* natural = std::get_if<std::uint64_t>(&arguments_[i].value)) {
            values.push_back(fmt::arg(name.c_str(), *natural));
        } else {
            values.push_back(fmt::arg(name.c_str(), worded(arguments_[i], language)));
        }
    }
    const std::uint64_t count =
        phrase_.plural.empty() ? 1 : magnitude_of(arguments_.at(names.index_of("count")));
    return fmt::vformat(pattern_of(phrase_, count, language), values);
}

Message verbatim(std::string_view text) {
    return text.empty() ? Message() : Phrase{}.with(text);
}

Message say_number(std::uint64_t number) {
    return Phrase{}.with(Grouped{number});
}

Message joined(std::span<const Message> parts, std::string_view separator) {
    std::vector<MessageArgument> pieces;
    for (const Message& part : parts) {
        if (part.empty()) continue;
        if (!pieces.empty()) pieces.emplace_back(separator);
        pieces.emplace_back(part);
    }
    return {Phrase{}, std::move(pieces)};
}

Message lines_of(const std::vector<Message>& lines) {
    return joined(lines, "\n");
}

}  // namespace iskra
