#include "ognivo/front/expected.hpp"

#include <array>

namespace ognivo::front {
namespace {

using iskra::Message;
using iskra::phrase;
using iskra::Phrase;

/// The sentences for one thing that is wanted, by what is found instead.
struct Expectation {
    Phrase at_word;  // Its last argument is the word.
    Phrase at_text;
    Phrase at_line_end{};
    Phrase at_keyword = at_word;

    template <typename... Wanted>
    [[nodiscard]] Message unmet_by(const Token& found, const Wanted&... wanted) const {
        if (found.separates_lines()) return at_line_end.with(wanted...);
        if (found.kind == Token::Kind::Text || found.kind == Token::Kind::FormatStart) {
            return at_text.with(wanted...);
        }
        const Phrase& sentence = found.kind == Token::Kind::Keyword ? at_keyword : at_word;
        return sentence.with(wanted..., found.text);
    }
};

constexpr Expectation kExpectedToken{
    phrase("expected '{wanted}', but found '{found}'"),
    phrase("expected '{wanted}', but found text in quotes"),
    phrase("expected '{wanted}', but found the end of the line"),
};

constexpr Expectation kExpectedCommaOrCloser{
    phrase("expected ',' or '{closer}', but found '{found}'"),
    phrase("expected ',' or '{closer}', but found text in quotes"),
    phrase("expected ',' or '{closer}', but found the end of the line"),
};

constexpr Expectation kExpectedValue{
    phrase("expected a value, but found '{found}'"),
    phrase("expected a value, but found text in quotes"),
    phrase("expected a value, but found the end of the line"),
};

constexpr Expectation kExpectedLineEnd{
    phrase("expected the end of the line, but found '{found}'"),
    phrase("expected the end of the line, but found text in quotes"),
};

// In the order of `NameOf`.
constexpr std::array kExpectedNames{
    Expectation{
        phrase("expected the name of a variable, but found '{found}'"),
        phrase("expected the name of a variable, but found text in quotes"),
        phrase("expected the name of a variable, but found the end of the line"),
        phrase("'{found}' is a keyword, so it cannot be the name of a variable"),
    },
    Expectation{
        phrase("expected the name of a function, but found '{found}'"),
        phrase("expected the name of a function, but found text in quotes"),
        phrase("expected the name of a function, but found the end of the line"),
        phrase("'{found}' is a keyword, so it cannot be the name of a function"),
    },
    Expectation{
        phrase("expected the name of a parameter, but found '{found}'"),
        phrase("expected the name of a parameter, but found text in quotes"),
        phrase("expected the name of a parameter, but found the end of the line"),
        phrase("'{found}' is a keyword, so it cannot be the name of a parameter"),
    },
};

}  // namespace

Message expected_token(std::string_view wanted, const Token& found) {
    return kExpectedToken.unmet_by(found, wanted);
}

Message expected_comma_or(std::string_view closer, const Token& found) {
    return kExpectedCommaOrCloser.unmet_by(found, closer);
}

Message expected_value(const Token& found) {
    return kExpectedValue.unmet_by(found);
}

Message expected_line_end(const Token& found) {
    return kExpectedLineEnd.unmet_by(found);
}

Message expected_name(NameOf what, const Token& found) {
    return kExpectedNames[static_cast<std::size_t>(what)].unmet_by(found);
}

}  // namespace ognivo::front
