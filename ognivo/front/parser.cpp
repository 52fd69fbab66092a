// The parser's part that reads statements, and recovers from errors.

#include "ognivo/front/parser.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "ognivo/front/expression_parser.hpp"
#include "ognivo/front/token_reader.hpp"

namespace ognivo::front {
namespace {

using Kind = Statement::Kind;

constexpr std::array kUpdateOperators{
    Operator::Add,       Operator::Subtract,   Operator::Multiply, Operator::Divide,
    Operator::Remainder, Operator::BitAnd,     Operator::BitOr,    Operator::BitXor,
    Operator::ShiftLeft, Operator::ShiftRight,
};

class Parser {
public:
    Parser(const Tokens& tokens, iskra::Diagnostics& diagnostics)
        : reader_(tokens, diagnostics), expressions_(reader_), diagnostics_(diagnostics) {}

    // module = statements END
    Module module() && {
        statements(module_.body);
        module_.expression_count = expressions_.count();
        return std::move(module_);
    }

private:
    // statements = {if | while | for | def | simple_line}
    void statements(Block& block) {
        while (!reader_.at(Token::Kind::End) && !reader_.at(Token::Kind::Dedent) &&
               !diagnostics_.is_full()) {
            if (reader_.at(Token::Kind::Indent)) {
                diagnostics_.error(reader_.peek(1).span,
                                   "this line is indented, but starts no block",
                                   "line it up with the line above; only a ':' starts a block");
                indented(block);
            } else if (reader_.at("if")) {
                block.push_back(if_statement());
            } else if (reader_.at("while")) {
                block.push_back(compound(Kind::While, &Parser::while_header));
            } else if (reader_.at("for")) {
                block.push_back(compound(Kind::For, &Parser::for_header));
            } else if (reader_.at("def")) {
                block.push_back(compound(Kind::Def, &Parser::def_header));
            } else if (const iskra::Span start = reader_.peek().span; !simple_line(block)) {
                block.push_back({.kind = Kind::Invalid, .span = start});
                skip_what_belongs_to_broken_line();
            }
        }
    }

    void indented(Block& block) {
        reader_.take();
        statements(block);
        reader_.accept(Token::Kind::Dedent);
    }

    // body = simple_line | NEWLINE INDENT statements DEDENT
    Block body(const Token& keyword) {
        Block block;
        ++depth_;
        if (!reader_.accept(Token::Kind::Newline)) {
            if (!simple_line(block)) block.push_back({.kind = Kind::Invalid, .span = keyword.span});
            if (block.back().kind == Kind::Invalid && reader_.at(Token::Kind::Indent))
                indented(block);
        } else if (reader_.at(Token::Kind::Indent)) {
            indented(block);
        } else {
            if (!line_is_broken_) {
                diagnostics_.error(
                    keyword.span,
                    fmt::format("this '{}' has no indented block after it", keyword.text),
                    "indent the lines that belong to it by four spaces, or write 'pass' there");
            }
            block.push_back({.kind = Kind::Invalid, .span = keyword.span});
        }
        --depth_;
        return block;
    }

    // Runs `read`. If that fails, goes to the end of the line and returns false.
    template <typename Read>
    bool attempt(const Read& read) {
        line_is_broken_ = false;
        try {
            read();
        } catch (const AbandonedLine&) {
            line_is_broken_ = true;
            for (const Token& token : reader_.line()) {
                if (token.kind == Token::Kind::Name) module_.doubtful_names.insert(token.text);
            }
            while (!reader_.at(Token::Kind::Newline) && !reader_.at(Token::Kind::End))
                reader_.take();
        }
        return !line_is_broken_;
    }

    // The block of a statement that was not understood, and its `else` or the like, can be checked
    // for syntax only.
    void skip_what_belongs_to_broken_line() {
        while (reader_.at(Token::Kind::Indent)) {
            Block block;
            indented(block);
            for (const Statement& statement : block) doubt_names_bound_in(statement);
            while (reader_.at("elif") || reader_.at("else") || reader_.at("except") ||
                   reader_.at("finally")) {
                reader_.skip_line();
            }
        }
    }

    void doubt_names_bound_in(const Statement& outer) {
        for_each_statement(outer, [&](const Statement& statement) {
            if (statement.kind == Kind::Def) module_.doubtful_names.insert(statement.name);
            for (const Expression& target : statement.targets) {
                for_each_expression(target, [&](const Expression& part) {
                    module_.doubtful_names.insert(part.text);
                });
            }
        });
    }

    void expect_colon(const Token& keyword) {
        if (reader_.at(Token::Kind::Newline)) {
            diagnostics_.error(
                reader_.peek().span,
                fmt::format("a ':' is missing at the end of this '{}'", keyword.text),
                "a line that starts a block ends with a colon");
        } else if (reader_.at("=") && !keyword.is("def")) {
            reader_.fail(reader_.peek().span, "'=' assigns, so it cannot stand in a condition",
                         "to compare, write '=='");
        } else if (!reader_.accept(":")) {
            reader_.fail_expecting("':'", keyword.is("else")
                                              ? "'else' takes no condition; for one, write 'elif'"
                                              : "a line that starts a block ends with a colon");
        }
    }

    // if = "if" expression ":" body {"elif" expression ":" body} ["else" ":" body]
    Statement if_statement() {
        Statement statement{.kind = Kind::If};
        do {
            statement.branches.push_back(branch());
        } while (statement.branches.back().test && (reader_.at("elif") || reader_.at("else")));
        statement.span = statement.branches[0].span;
        return statement;
    }

    Branch branch() {
        const Token& keyword = reader_.take();
        Branch branch{.span = keyword.span};
        const bool is_read = attempt([&] {
            if (!keyword.is("else")) branch.test = expressions_.expression();
            branch.span = reader_.span_since(keyword.span);
            expect_colon(keyword);
        });
        if (!is_read) branch.test = expressions_.make(Expression::Kind::Invalid, keyword.span);
        branch.body = body(keyword);
        return branch;
    }

    // compound = KEYWORD header ":" body
    Statement compound(Kind kind, void (Parser::*header)(Statement&)) {
        const Token& keyword = reader_.take();
        Statement statement{.kind = kind, .span = keyword.span};
        const bool is_read = attempt([&] {
            (this->*header)(statement);
            if (kind != Kind::Def) statement.span = reader_.span_since(keyword.span);
            expect_colon(keyword);
        });
        statement.body = body(keyword);
        if (kind != Kind::Def && reader_.at("else")) {
            diagnostics_.error(reader_.peek().span, "'else' after a loop is not part of Ognivo",
                               "if it belongs to an 'if', line it up with that 'if'");
            for (const Statement& inner : branch().body) doubt_names_bound_in(inner);
        }
        if (is_read) return statement;

        doubt_names_bound_in(statement);
        if (kind == Kind::Def) return {.kind = Kind::Invalid, .span = keyword.span};
        return {.kind = Kind::While,
                .span = keyword.span,
                .value = expressions_.make(Expression::Kind::Invalid, keyword.span),
                .body = std::move(statement.body)};
    }

    // while_header = expression
    void while_header(Statement& loop) { loop.value = expressions_.expression(); }

    // for_header = NAME "in" expression
    void for_header(Statement& loop) {
        if (reader_.at(Token::Kind::Name) && reader_.peek(1).is(",")) {
            reader_.fail(reader_.peek(1).span, "a 'for' loop has only one variable in Ognivo",
                         "for an index and its item, write 'for i in range(len(a)):' and use a[i]");
        }
        if (!reader_.at(Token::Kind::Name) || !reader_.peek(1).is("in")) {
            reader_.accept(Token::Kind::Name);
            reader_.fail(reader_.peek().span, "a 'for' loop needs a variable's name and then 'in'",
                         "write 'for i in range(10):'");
        }
        loop.targets.push_back(expressions_.name("a variable"));
        reader_.expect("in");
        loop.value = expressions_.expression_or_tuple();
    }

    // def_header = NAME "(" [parameter {"," parameter} [","]] ")" ["->" annotation]
    // parameter = NAME [":" annotation]
    void def_header(Statement& function) {
        if (depth_ > 0) {
            reader_.fail(function.span,
                         "a 'def' inside a function, loop or branch is not part of Ognivo",
                         "move it to the top level, with no indentation");
        }
        const Token& name = reader_.expect_name("the name of a function");
        function.name = name.text;
        function.span = name.span;
        if (!reader_.accept("(")) {
            reader_.fail_expecting("'('", fmt::format("write 'def {}():'", name.text));
        }
        while (!reader_.accept(")")) {
            if (reader_.at("*") || reader_.at("**") || reader_.at("/")) {
                reader_.fail(
                    reader_.peek().span,
                    fmt::format("'{}' among parameters is not part of Ognivo", reader_.peek().text),
                    "give each parameter a name: def f(a, b):");
            }
            function.targets.push_back(expressions_.name("the name of a parameter"));
            if (reader_.accept(":")) annotation();
            if (reader_.at("=")) {
                reader_.fail(reader_.peek().span, "default values are not part of Ognivo",
                             "pass every argument in each call");
            }
            if (!reader_.at(")")) reader_.expect(",");
        }
        if (reader_.accept("->")) annotation();
    }

    // annotation = "int" | "None"
    void annotation() {
        const Expression type = expressions_.expression();
        if (type.kind == Expression::Kind::None) return;
        if (type.kind == Expression::Kind::Name && type.text == "int") return;
        reader_.fail(type.span, "annotations other than 'int' and 'None' are not part of Ognivo",
                     "every value is a byte: write 'int', or nothing");
    }

    // simple_line = simple {";" simple} [";"] NEWLINE
    bool simple_line(Block& block) {
        const bool is_read = attempt([&] {
            do {
                const Token& first = reader_.peek();
                Statement statement = simple();
                statement.span = reader_.span_since(first.span);
                if (!at_end_of_statement()) fail_expecting_end(first);
                block.push_back(std::move(statement));
            } while (reader_.accept(";") && !reader_.at(Token::Kind::Newline));
        });
        reader_.accept(Token::Kind::Newline);
        return is_read;
    }

    [[nodiscard]] bool at_end_of_statement() const {
        return reader_.at(Token::Kind::Newline) || reader_.at(";");
    }

    [[noreturn]] void fail_expecting_end(const Token& first) {
        const bool is_one_name = first.kind == Token::Kind::Name && &reader_.previous() == &first;
        if (is_one_name && first.text == "print") {
            reader_.fail(first.span, "'print' is a function, so it needs brackets",
                         "write print(x)");
        }
        if (is_one_name && first.text == "match") {
            reader_.fail(first.span, "the 'match' statement is not part of Ognivo",
                         "write 'if', 'elif' and 'else'");
        }
        if (is_one_name && first.text == "case" && diagnostics_.has_errors()) {
            throw AbandonedLine{};  // Its `match` has been reported.
        }
        reader_.fail_expecting("the end of the line", "is an operator or a comma missing?");
    }

    // simple = "pass" | "break" | "continue" | "return" [expression] | "assert" expression
    //        | "global" NAME {"," NAME} | assignment
    Statement simple() {
        reject_misplaced_keyword();
        if (reader_.accept("pass")) return {.kind = Kind::Pass};
        if (reader_.accept("break")) return {.kind = Kind::Break};
        if (reader_.accept("continue")) return {.kind = Kind::Continue};
        if (reader_.accept("return")) {
            if (at_end_of_statement()) return {.kind = Kind::Return};
            Expression value = expressions_.expression_or_tuple();
            if (value.kind == Expression::Kind::None) return {.kind = Kind::Return};
            return {.kind = Kind::Return, .value = std::move(value)};
        }
        if (reader_.accept("assert")) {
            Statement statement{.kind = Kind::Assert, .value = expressions_.expression()};
            if (reader_.at(",")) {
                reader_.fail(reader_.peek().span, "a message after 'assert' is not part of Ognivo",
                             "write only the condition; a failure is reported with its line");
            }
            return statement;
        }
        if (reader_.accept("global")) {
            Statement statement{.kind = Kind::Global};
            do {
                statement.targets.push_back(expressions_.name("the name of a variable"));
            } while (reader_.accept(","));
            return statement;
        }
        return assignment();
    }

    void reject_misplaced_keyword() {
        const Token& word = reader_.peek();
        if (word.kind != Token::Kind::Keyword) return;
        if (reader_.peek(1).is("=")) reader_.expect_name("the name of a variable");
        if (word.is("else") || word.is("elif")) {
            reader_.fail(word.span, fmt::format("this '{}' has no 'if' before it", word.text),
                         "line it up with its 'if', and indent everything between the two");
        }
        if (word.is("if") || word.is("while") || word.is("for") || word.is("def")) {
            reader_.fail(word.span, fmt::format("'{}' must start a line", word.text),
                         "move it to a line of its own");
        }
    }

    // assignment = {tuple "="} tuple | tuple OPERATOR "=" tuple | NAME ":" annotation "=" tuple
    Statement assignment() {
        Statement statement{.kind = Kind::Evaluate, .value = expressions_.expression_or_tuple()};
        const auto make_target = [&](Kind kind) {
            statement.kind = kind;
            statement.targets.push_back(std::move(*statement.value));
            statement.value = expressions_.expression_or_tuple();
        };
        if (statement.value->kind == Expression::Kind::Name && reader_.at(":") &&
            reader_.peek(1).kind != Token::Kind::Newline) {
            reader_.take();
            annotation();
            if (!reader_.accept("=")) reader_.fail_expecting("'='", "give it a value: x: int = 0");
            statement.is_annotated = true;
            make_target(Kind::Assign);
            return statement;
        }
        for (const Operator op : kUpdateOperators) {
            if (!reader_.at(std::string(spelling(op)) + "=")) continue;
            statement.op = {op, reader_.take().span};
            make_target(Kind::Update);
            return statement;
        }
        while (reader_.accept("=")) make_target(Kind::Assign);
        return statement;
    }

    TokenReader reader_;
    ExpressionParser expressions_;
    iskra::Diagnostics& diagnostics_;
    Module module_;
    int depth_ = 0;  // Of blocks.
    bool line_is_broken_ = false;
};

}  // namespace

Module parse(const Tokens& tokens, iskra::Diagnostics& diagnostics) {
    return Parser(tokens, diagnostics).module();
}

}  // namespace ognivo::front
