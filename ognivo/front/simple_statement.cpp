#include "ognivo/front/simple_statement.hpp"

#include <array>
#include <utility>

#include "common/text.hpp"
#include "ognivo/front/annotation_parser.hpp"
#include "ognivo/front/import_parser.hpp"

namespace ognivo::front {
namespace {

using iskra::say;

constexpr std::array kUpdateOperators{
    Operator::Add,       Operator::Subtract,   Operator::Multiply, Operator::Divide,
    Operator::Remainder, Operator::BitAnd,     Operator::BitOr,    Operator::BitXor,
    Operator::ShiftLeft, Operator::ShiftRight, Operator::Power,
};

class SimpleStatementParser {
public:
    SimpleStatementParser(TokenReader& reader, ExpressionParser& expressions)
        : reader_(reader), expressions_(expressions) {}

    Statement parse() {
        const Token& first = reader_.peek();
        Statement statement = simple();
        statement.span = reader_.span_since(first.span);
        if (!at_end_of_statement()) fail_expecting_end(first);
        return statement;
    }

private:
    [[nodiscard]] bool at_end_of_statement() const {
        return reader_.at(Token::Kind::Newline) || reader_.at(";");
    }

    [[noreturn]] void fail_expecting_end(const Token& first) {
        const bool is_one_name = first.kind == Token::Kind::Name && &reader_.previous() == &first;
        if (is_one_name && first.text == "print") {
            reader_.fail(first.span, say("'print' is a function, so it needs brackets"),
                         say("write print(x)"));
        }
        reader_.reject_unwanted();
        if (is_one_name) reject_misspelt_keyword(first);
        reader_.fail_at_next(expected_line_end(reader_.peek()),
                             say("is an operator or a comma missing?"));
    }

    // A misspelt keyword reads as a name, and the trouble shows only at the word after it.
    void reject_misspelt_keyword(const Token& word) {
        if (&word != reader_.line().data()) return;
        const std::vector<std::string> keywords{"if",  "elif",   "else",   "while", "for",
                                                "def", "return", "global", "assert"};
        const std::string meant =
            word.text == "If" ? "if" : iskra::nearest_word(word.text, keywords);
        if (meant.empty()) return;
        reader_.fail(word.span, say("no statement starts with '{word}'", word.text),
                     say("did you mean '{name}'?", meant));
    }

    // simple = "pass" | "break" | "continue" | "return" [tuple] | assertion
    //        | "global" NAME {"," NAME} | import | assignment
    Statement simple() {
        reject_misplaced_keyword();
        if (reader_.accept("pass")) return {.kind = Statement::Kind::Pass};
        if (reader_.accept("break")) return {.kind = Statement::Kind::Break};
        if (reader_.accept("continue")) return {.kind = Statement::Kind::Continue};
        if (reader_.accept("return")) {
            if (at_end_of_statement()) return {.kind = Statement::Kind::Return};
            Expression value = expressions_.expression_or_tuple();
            if (value.kind == Expression::Kind::None) return {.kind = Statement::Kind::Return};
            return {.kind = Statement::Kind::Return, .value = std::move(value)};
        }
        if (reader_.accept("assert")) return assertion();
        if (reader_.at("import") || reader_.at("from")) return parse_import(reader_, expressions_);
        if (reader_.accept("global")) {
            Statement statement{.kind = Statement::Kind::Global};
            do {
                statement.targets.push_back(expressions_.name(NameOf::Variable));
            } while (reader_.accept(","));
            return statement;
        }
        return assignment();
    }

    void reject_misplaced_keyword() {
        const Token& word = reader_.peek();
        if (word.kind != Token::Kind::Keyword) return;
        if (reader_.peek(1).is("=")) reader_.expect_name(NameOf::Variable);
        if (word.is("else") || word.is("elif")) {
            reader_.fail(word.span, say("this '{keyword}' has no 'if' before it", word.text),
                         say("line it up with its 'if', and indent everything between the two"));
        }
        if (word.is("if") || word.is("while") || word.is("for") || word.is("def")) {
            reader_.fail(word.span, say("'{keyword}' must start a line", word.text),
                         say("move it to a line of its own"));
        }
    }

    // assertion = "assert" expression ["," text]
    Statement assertion() {
        Statement statement{.kind = Statement::Kind::Assert, .value = expressions_.expression()};
        if (!reader_.accept(",")) return statement;
        const Expression message = expressions_.expression();
        if (message.kind != Expression::Kind::Text) {
            reader_.fail(message.span, say("the message of 'assert' must be plain text in quotes"),
                         say("to show a value, print it on the line before"));
        }
        statement.name = iskra::to_valid_utf8(message.text);
        return statement;
    }

    // As targets, `[a, b]` and `(a, b)` mean the same.
    static void make_tuples(Expression& target) {
        if (target.kind == Expression::Kind::List) target.kind = Expression::Kind::Tuple;
        if (target.kind != Expression::Kind::Tuple) return;
        for (Expression& part : target.operands) make_tuples(part);
    }

    // assignment = {tuple "="} tuple | tuple OPERATOR "=" tuple | NAME ":" annotation ["=" tuple]
    Statement assignment() {
        Statement statement{.kind = Statement::Kind::Evaluate,
                            .value = expressions_.expression_or_tuple()};
        const auto make_target = [&](Statement::Kind kind) {
            make_tuples(*statement.value);
            statement.kind = kind;
            statement.targets.push_back(std::move(*statement.value));
            statement.value.reset();
            if (kind != Statement::Kind::Declare)
                statement.value = expressions_.expression_or_tuple();
        };
        if (statement.value->kind == Expression::Kind::Name && reader_.at(":") &&
            reader_.peek(1).kind != Token::Kind::Newline) {
            reader_.take();
            statement.annotations.push_back(parse_annotation(reader_, 0));
            make_target(reader_.accept("=") ? Statement::Kind::Assign : Statement::Kind::Declare);
            return statement;
        }
        for (const Operator op : kUpdateOperators) {
            if (!reader_.at(std::string(spelling(op)) + "=")) continue;
            statement.op = {op, reader_.take().span};
            make_target(Statement::Kind::Update);
            return statement;
        }
        while (reader_.accept("=")) make_target(Statement::Kind::Assign);
        return statement;
    }

    TokenReader& reader_;
    ExpressionParser& expressions_;
};

}  // namespace

Statement parse_simple_statement(TokenReader& reader, ExpressionParser& expressions) {
    return SimpleStatementParser(reader, expressions).parse();
}

}  // namespace ognivo::front
