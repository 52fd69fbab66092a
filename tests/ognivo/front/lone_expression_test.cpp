#include "ognivo/front/parser.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

// The tree with each node after its operands, or else the errors.
std::string read_alone(const std::string& text) {
    iskra::Diagnostics diagnostics;
    const std::optional<front::Expression> tree =
        front::parse_expression(iskra::SourceFile("", text), diagnostics);
    REQUIRE(tree.has_value() == diagnostics.all().empty());

    std::string said;
    for (const iskra::Diagnostic& error : diagnostics.all())
        said += iskra::test::english(error.message);
    if (!tree) return said;
    for_each_expression(*tree, [&](const front::Expression& node) {
        said += node.kind == front::Expression::Kind::List ? "[]" : node.text;
        for (const front::OperatorUse& use : node.operators) said += spelling(use.op);
        said += ' ';
    });
    return said;
}

TEST_CASE("a text can be read as one expression") {
    CHECK(read_alone("x == 3 and a[i] > 10") == "x 3 == a i  10 > and ");
    CHECK(read_alone("[0x80] & 1") == "0x80 [] 1 & ");
    CHECK(read_alone("  not ZF  # why\r\n") == "ZF not ");
    CHECK(read_alone("(1 +\n 2)") == "1 2 + ");
}

TEST_CASE("anything but one expression gets one error") {
    CHECK(read_alone("") == "expected a value, but found the end of the line");
    CHECK(read_alone("x ==") == "expected a value, but found the end of the line");
    CHECK(read_alone("x = 3") == "'=' assigns, so it cannot stand inside an expression");
    CHECK(read_alone("whil x") == "expected the end of the line, but found 'x'");
    CHECK(read_alone("x, y") == "expected the end of the line, but found ','");
    CHECK(read_alone("x && y") == "there is no '&&' operator");
    CHECK(read_alone("a[(1]") == "this ']' does not match the '(' on line 1");
    CHECK(read_alone("x\n  y") == "an expression must be on one line");
    CHECK(read_alone(std::string(200, '(')) == "brackets are nested deeper than the limit of 100");
}

}  // namespace
}  // namespace ognivo::test
