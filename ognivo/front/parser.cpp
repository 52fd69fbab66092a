// The parser's part that reads lines and blocks, and recovers from errors.

#include "ognivo/front/parser.hpp"

#include <utility>

#include "ognivo/front/annotation_parser.hpp"
#include "ognivo/front/doubtful_names.hpp"
#include "ognivo/front/expression_parser.hpp"
#include "ognivo/front/guesses.hpp"
#include "ognivo/front/lexer.hpp"
#include "ognivo/front/manner.hpp"
#include "ognivo/front/simple_statement.hpp"
#include "ognivo/front/token_reader.hpp"

namespace ognivo::front {
namespace {

using iskra::say;

// Abandoning a line is slow. After this many, lenient parsing only guesses at the rest.
constexpr int kMostAbandonedLines = 100;

class Parser {
public:
    Parser(const Tokens& tokens, Manner manner, iskra::Diagnostics& diagnostics)
        : reader_(tokens, diagnostics),
          expressions_(reader_),
          manner_(manner),
          diagnostics_(diagnostics) {}

    // module = statements END
    Module module() && {
        statements(module_.body);
        module_.expression_count = expressions_.count();
        return std::move(module_);
    }

private:
    // statements = {main_guard | if | while | for | def | simple_line}
    void statements(Block& block) {
        while (!reader_.at(Token::Kind::End) && !reader_.at(Token::Kind::Dedent) &&
               !gives_up(manner_, diagnostics_)) {
            if (reader_.at(Token::Kind::Indent)) {
                diagnostics_.error(
                    reader_.peek(1).span, say("this line is indented, but starts no block"),
                    say("line it up with the line above; only a ':' starts a block"));
                indented(block);
            } else if (at_main_guard()) {
                main_guard(block);
            } else if (reader_.at("if")) {
                block.push_back(if_statement());
            } else if (reader_.at("while")) {
                block.push_back(compound(Statement::Kind::While, &Parser::while_header));
            } else if (reader_.at("for")) {
                block.push_back(compound(Statement::Kind::For, &Parser::for_header));
            } else if (reader_.at("def")) {
                block.push_back(compound(Statement::Kind::Def, &Parser::def_header));
            } else if (manner_ == Manner::Lenient) {
                if (!simple_line(block)) keep_block_of_broken_line(block);
            } else if (reader_.peek().text == "match" && reader_.line().back().is(":")) {
                skip_match();
            } else if (const iskra::Span start = reader_.peek().span; !simple_line(block)) {
                block.push_back({.kind = Statement::Kind::Invalid, .span = start});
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
            if (!simple_line(block))
                block.push_back({.kind = Statement::Kind::Invalid, .span = keyword.span});
            if (block.back().kind == Statement::Kind::Invalid && reader_.at(Token::Kind::Indent))
                indented(block);
        } else if (reader_.at(Token::Kind::Indent)) {
            indented(block);
        } else {
            if (!line_is_broken_) {
                diagnostics_.error(
                    keyword.span,
                    say("this '{keyword}' has no indented block after it", keyword.text),
                    say("indent the lines that belong to it by four spaces, or write 'pass' "
                        "there"));
            }
            block.push_back({.kind = Statement::Kind::Invalid, .span = keyword.span});
        }
        --depth_;
        return block;
    }

    // Runs `read`. If that fails, goes to the end of the line and returns false.
    template <typename Read>
    bool attempt(const Read& read) {
        line_is_broken_ = manner_ == Manner::Lenient && abandoned_lines_ == kMostAbandonedLines;
        try {
            if (!line_is_broken_) read();
        } catch (const AbandonedLine&) {
            line_is_broken_ = true;
            ++abandoned_lines_;
        }
        if (!line_is_broken_) return true;

        if (manner_ == Manner::Strict) doubt_names_bound_by(reader_.line(), module_.doubtful_names);
        while (!reader_.at(Token::Kind::Newline) && !reader_.at(Token::Kind::End)) reader_.take();
        return false;
    }

    // Stands for a block whose header was not understood, so that the block is still checked.
    Statement loop_with_unknown_test(iskra::Span span, Block body) {
        return {.kind = Statement::Kind::While,
                .span = span,
                .value = expressions_.make(Expression::Kind::Invalid, span),
                .body = std::move(body)};
    }

    void keep_block_of_broken_line(Block& block) {
        if (!reader_.at(Token::Kind::Indent)) return;
        block.push_back(loop_with_unknown_test(reader_.peek(1).span, {}));
        ++depth_;
        indented(block.back().body);
        --depth_;
    }

    // The block of a statement that was not understood, and its `else` or the like, can be checked
    // for syntax only.
    void skip_what_belongs_to_broken_line() {
        for (bool has_block = false;;) {
            if (reader_.at(Token::Kind::Indent)) {
                Block block;
                indented(block);
                doubt_names_bound_in(block, module_.doubtful_names);
                has_block = true;
            } else if (reader_.at("except") || reader_.at("finally") ||
                       (has_block && (reader_.at("elif") || reader_.at("else")))) {
                reader_.skip_line();
            } else {
                return;
            }
        }
    }

    // Each `case` would be a further error, so the whole block goes unread.
    void skip_match() {
        diagnostics_.error(reader_.peek().span, say("the 'match' statement is not part of Ognivo"),
                           say("write 'if', 'elif' and 'else'"));
        reader_.skip_line();
        for (int open = reader_.accept(Token::Kind::Indent) ? 1 : 0; open > 0;) {
            if (reader_.accept(Token::Kind::Indent)) {
                ++open;
            } else if (reader_.accept(Token::Kind::Dedent)) {
                --open;
            } else {
                doubt_names_bound_by(reader_.line(), module_.doubtful_names);
                reader_.skip_line();
            }
        }
    }

    void expect_colon(const Token& keyword) {
        if (reader_.at(Token::Kind::Newline)) {
            diagnostics_.error(reader_.peek().span,
                               say("a ':' is missing at the end of this '{keyword}'", keyword.text),
                               say("a line that starts a block ends with a colon"));
        } else if (reader_.at("=") && !keyword.is("def")) {
            reader_.fail(reader_.peek().span, say("'=' assigns, so it cannot stand in a condition"),
                         say("to compare, write '=='"));
        } else if (!reader_.accept(":")) {
            reader_.fail_expecting(
                ":", keyword.is("else") ? say("'else' takes no condition; for one, write 'elif'")
                                        : say("a line that starts a block ends with a colon"));
        }
    }

    [[nodiscard]] bool at_main_guard() const {
        return depth_ == 0 && reader_.at("if") && reader_.peek(1).text == "__name__" &&
               reader_.peek(2).is("==") && reader_.peek(3).kind == Token::Kind::Text &&
               reader_.peek(3).text == "__main__" && reader_.peek(4).is(":");
    }

    // main_guard = "if" "__name__" "==" TEXT ":" body
    void main_guard(Block& block) {
        const Token& keyword = reader_.take();
        while (!reader_.take().is(":")) {
        }
        block.push_back(
            {.kind = Statement::Kind::MainGuard, .span = reader_.span_since(keyword.span)});
        --depth_;  // Its block counts as the top level.
        for (Statement& statement : body(keyword)) block.push_back(std::move(statement));
        ++depth_;
        while (reader_.at("elif") || reader_.at("else")) {
            diagnostics_.error(reader_.peek().span, say("this branch can never run"),
                               say("remove it: a program is always the main one"));
            doubt_names_bound_in(branch().body, module_.doubtful_names);
        }
    }

    // if = "if" expression ":" body {"elif" expression ":" body} ["else" ":" body]
    Statement if_statement() {
        Statement statement{.kind = Statement::Kind::If};
        do {
            statement.branches.push_back(branch());
        } while (statement.branches.back().test && (reader_.at("elif") || reader_.at("else")));
        statement.span = statement.branches[0].span;
        return statement;
    }

    Branch branch() {
        const Token& keyword = reader_.take();
        Branch branch{keyword.span, std::nullopt, {}};
        const bool is_read = attempt([&] {
            if (!keyword.is("else")) branch.test = expressions_.named_expression();
            branch.span = reader_.span_since(keyword.span);
            expect_colon(keyword);
        });
        if (!is_read) branch.test = expressions_.make(Expression::Kind::Invalid, keyword.span);
        branch.body = body(keyword);
        return branch;
    }

    // compound = KEYWORD header ":" body ["else" ":" body]
    Statement compound(Statement::Kind kind, void (Parser::*header)(Statement&)) {
        const Token& keyword = reader_.take();
        Statement statement{.kind = kind, .span = keyword.span};
        const bool is_read = attempt([&] {
            (this->*header)(statement);
            if (kind != Statement::Kind::Def) statement.span = reader_.span_since(keyword.span);
            expect_colon(keyword);
        });
        if (!is_read && manner_ == Manner::Lenient) return guess_compound(keyword);

        statement.body = body(keyword);
        if (kind != Statement::Kind::Def && reader_.at("else")) {
            statement.branches.push_back(branch());
            if (!is_read) doubt_names_bound_in(statement.branches[0].body, module_.doubtful_names);
        }
        if (is_read) return statement;

        if (kind == Statement::Kind::Def) {
            doubt_names_bound_in(statement.body, module_.doubtful_names);
            return {.kind = Statement::Kind::Invalid, .span = keyword.span};
        }
        return loop_with_unknown_test(keyword.span, std::move(statement.body));
    }

    // The reader has just passed a broken header.
    Statement guess_compound(const Token& keyword) {
        const std::span<const Token> header = reader_.taken_since(keyword);
        if (keyword.is("def") && depth_ == 0) {
            Statement function = guess_function(header, expressions_);
            function.body = body(keyword);
            return function;
        }
        Statement loop = loop_with_unknown_test(keyword.span, body(keyword));
        loop.body.insert(loop.body.begin(), guess_bindings(header, expressions_));
        return loop;
    }

    // while_header = expression
    void while_header(Statement& loop) { loop.value = expressions_.named_expression(); }

    // for_header = loop_targets "in" tuple
    void for_header(Statement& loop) {
        const bool has_target = reader_.at(Token::Kind::Name) || reader_.at("(") || reader_.at("[");
        if (has_target) loop.targets.push_back(expressions_.loop_targets());
        if (!has_target || !reader_.accept("in")) {
            reader_.fail(reader_.peek().span,
                         say("a 'for' loop needs a variable's name and then 'in'"),
                         say("write 'for i in range(10):'"));
        }
        loop.value = expressions_.expression_or_tuple();
    }

    // def_header = NAME "(" [parameter {"," parameter} [","]] ")" ["->" annotation]
    void def_header(Statement& function) {
        if (depth_ > 0) {
            reader_.fail(function.span,
                         say("a 'def' inside a function, loop or branch is not part of Ognivo"),
                         say("move it to the top level, with no indentation"));
        }
        const Token& name = reader_.expect_name(NameOf::Function);
        function.name = name.text;
        function.span = name.span;
        if (!reader_.accept("(")) {
            reader_.fail_expecting("(", say("write 'def {name}():'", name.text));
        }
        while (!reader_.accept(")")) {
            if (reader_.at("*") || reader_.at("**") || reader_.at("/")) {
                reader_.fail(
                    reader_.peek().span,
                    say("'{symbol}' among parameters is not part of Ognivo", reader_.peek().text),
                    say("give each parameter a name: def f(a, b):"));
            }
            parameter(function);
            if (!reader_.at(")")) reader_.expect(",");
        }
        if (reader_.accept("->"))
            function.annotations.push_back(parse_annotation(reader_, Annotation::kResult));
    }

    // parameter = NAME [":" annotation] ["=" expression]
    void parameter(Statement& function) {
        const int position = static_cast<int>(function.targets.size());
        Expression name = expressions_.name(NameOf::Parameter);
        if (reader_.accept(":"))
            function.annotations.push_back(parse_annotation(reader_, position));
        if (reader_.accept("=")) {
            name.operands.push_back(expressions_.expression());
        } else if (position > 0 && !function.targets.back().operands.empty()) {
            reader_.fail(name.span, say("this parameter has no default, but follows one that has"),
                         say("put the parameters with defaults last"));
        }
        function.targets.push_back(std::move(name));
    }

    // simple_line = simple {";" simple} [";"] NEWLINE
    bool simple_line(Block& block) {
        const Token* first = &reader_.peek();  // Of the statement that is being read.
        const bool is_read = attempt([&] {
            do {
                first = &reader_.peek();
                block.push_back(parse_simple_statement(reader_, expressions_));
            } while (reader_.accept(";") && !reader_.at(Token::Kind::Newline));
        });
        if (!is_read && manner_ == Manner::Lenient)
            guess_simple_statements(reader_.taken_since(*first), expressions_, block);
        reader_.accept(Token::Kind::Newline);
        return is_read;
    }

    TokenReader reader_;
    ExpressionParser expressions_;
    Manner manner_;
    iskra::Diagnostics& diagnostics_;
    Module module_;
    int depth_ = 0;  // Of blocks.
    bool line_is_broken_ = false;
    int abandoned_lines_ = 0;
};

}  // namespace

Module parse(const Tokens& tokens, iskra::Diagnostics& diagnostics) {
    return Parser(tokens, Manner::Strict, diagnostics).module();
}

Module parse_leniently(const Tokens& tokens) {
    iskra::Diagnostics ignored;
    return Parser(tokens, Manner::Lenient, ignored).module();
}

std::optional<Expression> parse_expression(const iskra::SourceFile& source,
                                           iskra::Diagnostics& diagnostics) {
    const Tokens tokens = tokenize(source, diagnostics);
    if (diagnostics.has_errors()) return std::nullopt;

    TokenReader reader(tokens, diagnostics);
    try {
        reader.accept(Token::Kind::Indent);
        Expression expression = ExpressionParser(reader).lone_expression();
        reader.accept(Token::Kind::Dedent);
        if (reader.at(Token::Kind::End)) return expression;
        reader.accept(Token::Kind::Indent);
        diagnostics.error(reader.peek().span, say("an expression must be on one line"));
    } catch (const AbandonedLine&) {
        // It has been reported.
    }
    return std::nullopt;
}

}  // namespace ognivo::front
