#include "assembler/macro.hpp"

#include <utility>

#include "assembler/spelling.hpp"

namespace iskra::assembler {
namespace {

Token implied_bracket(std::string_view bracket, Span span) {
    return {.kind = Token::Kind::Sign, .is_implied = true, .text = bracket, .span = span};
}

std::size_t length_with_space(const Token& token) {
    return token.text.size() + 1;
}

}  // namespace

// ".macro" name [ [ "," ] name { "," name } ]
Macro::Macro(const Statement& header) {
    if (header.operands.empty()) {
        fail(header.head->span, say("the macro has no name"), say("write .macro name a, b"));
    }
    name_ = expect_name(header.operands.first(1));
    if (is_keyword(name_.text)) {
        fail(name_.span,
             say("'{name}' is an instruction or a directive, so no macro can have that name",
                 shortened(name_.text)));
    }
    const bool has_comma = header.operands.size() > 1 && header.operands[1].is(",");
    for (const Tokens tokens : split_at_commas(header.operands.subspan(has_comma ? 2 : 1))) {
        if (tokens.size() > 1 && tokens[1].is_name()) {
            fail(tokens[1].span, say("expected a comma between the parameters"));
        }
        const Token& parameter = expect_name(tokens);
        if (!parameters_.emplace(parameter.text, static_cast<int>(parameters_.size())).second) {
            fail(parameter.span,
                 say("there is already a parameter '{name}'", shortened(parameter.text)));
        }
    }
}

void Macro::add_line(Line line) {
    for (Token& token : line.tokens) {
        const auto parameter = parameters_.find(token.text);
        if (parameter == parameters_.end()) continue;
        token.kind = Token::Kind::Parameter;
        token.value = parameter->second;
    }
    body_.push_back(std::move(line));
}

Arguments Macro::arguments_of(const Statement& use) const {
    Arguments arguments;
    for (const Tokens tokens : split_at_commas(use.operands)) {
        const bool needs_brackets = tokens.size() > 1 && !tokens.front().is("[");
        std::vector<Token>& argument = arguments.emplace_back();
        if (needs_brackets) argument.push_back(implied_bracket("(", tokens.front().span));
        argument.insert(argument.end(), tokens.begin(), tokens.end());
        if (needs_brackets) argument.push_back(implied_bracket(")", tokens.back().span));
    }
    if (arguments.size() != parameters_.size()) {
        throw Mistake{
            {.span = use.head->span,
             .message = say_plural("the macro '{name}' takes {count} argument, not {given}",
                                   "the macro '{name}' takes {count} arguments, not {given}",
                                   shortened(name_.text), parameters_.size(), arguments.size()),
             .notes = {{name_.span, say("it is defined here")}}}};
    }
    return arguments;
}

std::size_t Macro::expanded_length(const Arguments& arguments) const {
    std::vector<std::size_t> argument_lengths(arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        for (const Token& token : arguments[i]) argument_lengths[i] += length_with_space(token);
    }
    std::size_t length = body_.size();
    for (const Line& line : body_) {
        for (const Token& token : line.tokens) {
            length += token.kind == Token::Kind::Parameter ? argument_lengths[token.value]
                                                           : length_with_space(token);
        }
    }
    return length;
}

Line Macro::expand_line(std::size_t index, const Arguments& arguments, ScopeId locals) const {
    Line line{.error = body_[index].error};
    for (Token token : body_[index].tokens) {
        if (token.kind == Token::Kind::Parameter) {
            const std::vector<Token>& argument = arguments[token.value];
            line.tokens.insert(line.tokens.end(), argument.begin(), argument.end());
            continue;
        }
        if (token.kind == Token::Kind::DotName) token.scope = locals;
        line.tokens.push_back(token);
    }
    return line;
}

}  // namespace iskra::assembler
