// The verifier must notice each kind of fault, or its silence in the other tests means nothing.
#include "ognivo/target/verify.hpp"

#include "tests/support/catch.hpp"

namespace ognivo::target {
namespace {

using enum iskra::Op;
using iskra::test::contains;

Line label_line(const std::string& name) {
    return {.kind = Line::Kind::Label, .label = name};
}

Line transfer(iskra::Op op, const std::string& target) {
    return {.op = op, .operand = {target}};
}

/// `f` takes R0, gives R0, and may change R0 and R1.
std::string violation_in(std::vector<Line> top, const std::vector<Line>& f = {{.op = Ret}}) {
    top.push_back(label_line("f"));
    top.insert(top.end(), f.begin(), f.end());
    return find_violation(
        {.lines = std::move(top),
         .conventions = {{"", {}}, {"f", {only(0), only(0), first_registers(2) | kFlags}}}});
}

const Line kHalt{.op = Hlt};
const Line kSetR0{.op = Ldi, .a = 0};
const Line kSetR1{.op = Ldi, .a = 1};
const Line kTestR0{.op = Or};

TEST_CASE("the verifier accepts code that keeps the conventions") {
    CHECK(violation_in({kSetR0,
                        {.op = Xor, .a = 2, .b = 2},
                        transfer(Call, "f"),
                        {.op = Add, .a = 0, .b = 2},
                        kHalt},
                       {{.op = Push}, {.op = Pop, .a = 1}, {.op = Ret}})
              .empty());
}

TEST_CASE("the verifier finds registers and flags that may not be set") {
    const auto unset = contains("a register that may not be set");
    CHECK_THAT(violation_in({{.op = St, .a = 3}, kHalt}), unset);
    CHECK_THAT(violation_in({transfer(Call, "f"), kHalt}), unset);
    CHECK_THAT(violation_in({kSetR0, transfer(Call, "__mul"), kHalt}), unset);
    CHECK_THAT(violation_in({kSetR0, kSetR1, transfer(Call, "f"), {.op = Inc, .a = 1}, kHalt}),
               unset);
    CHECK_THAT(violation_in({kSetR0,
                             kTestR0,
                             transfer(Jz, "L"),
                             kSetR1,
                             label_line("L"),
                             {.op = Push, .a = 1},
                             kHalt}),
               unset);

    const auto no_flags = contains("flags that may not be set");
    CHECK_THAT(violation_in({kSetR0, transfer(Jc, "L"), label_line("L"), kHalt}), no_flags);
    CHECK_THAT(violation_in({kSetR0, kTestR0, transfer(Call, "f"), transfer(Jz, "L"),
                             label_line("L"), kHalt}),
               no_flags);
    CHECK_THAT(violation_in({kHalt}, {{.op = Ldi, .a = 2}, {.op = Ret}}),
               contains("its callers keep"));
}

TEST_CASE("the verifier finds a stack that is out of balance") {
    CHECK_THAT(violation_in({kHalt}, {{.op = Push}, {.op = Ret}}), contains("bytes on the stack"));
    CHECK_THAT(violation_in({kHalt}, {{.op = Pop}, {.op = Ret}}), contains("never pushed"));
    CHECK_THAT(violation_in({kSetR0, label_line("L"), {.op = Push}, transfer(Jmp, "L")}),
               contains("without end"));
    CHECK_THAT(violation_in({{.op = Ret}}), contains("from the top level"));
}

TEST_CASE("the verifier finds paths that leave their function") {
    CHECK_THAT(violation_in({kSetR0}), contains("another function"));
    CHECK_THAT(violation_in({{.kind = Line::Kind::Data, .data = {0}}}), contains("is data"));
    CHECK_THAT(violation_in({kHalt}, {kSetR0}), contains("past the end"));
}

}  // namespace
}  // namespace ognivo::target
