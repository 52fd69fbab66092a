// Each operation, for each pair of ranges, on the values where something changes.

#include <array>
#include <span>

#include "tests/ognivo/narrow/sketch.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using ir::Arithmetic;
using ir::NumberFormat;
using ir::NumberType;
using ir::Opcode;
using narrow::only;
using narrow::Range;
using narrow::range_of;

constexpr std::array kTypeRanges{range_of(NumberType::Byte), range_of(NumberType::I8),
                                 range_of(NumberType::I16), range_of(NumberType::U16),
                                 range_of(NumberType::Exact)};

// Those of the types; one byte that is not a plain one; a constant.
std::vector<Range> operand_ranges() {
    std::vector<Range> ranges(kTypeRanges.begin(), kTypeRanges.end());
    ranges.insert(ranges.end(), {{-1, 254}, {1, 256}, only(1), only(-3), only(256)});
    return ranges;
}

std::vector<Input> pairs_from(Range a, Range b) {
    std::vector<Input> inputs;
    for (const Integer x : edges_of(a)) {
        for (const Integer y : edges_of(b)) inputs.push_back(input_for({x, y}));
    }
    return inputs;
}

void check_all(const Sketch& sketch, const std::vector<Input>& inputs) {
    CHECK(check_narrowing(sketch.program, inputs) == std::ssize(inputs));
}

// Printing would take far longer than the operation.
void show(Sketch& sketch) {
    sketch.emit(Opcode::Dup);
    sketch.emit(Opcode::Push, 8);
    sketch.emit(Opcode::Shr);
    sketch.emit(Opcode::Store, sketch.new_variable(NumberType::I16));
    sketch.emit(Opcode::LowByte);
    sketch.emit(Opcode::Store, sketch.new_variable(NumberType::Byte));
}

void check_operation(Opcode operation, Arithmetic arithmetic, Range a, Range b, Range destination) {
    if (operation == Opcode::Shl || operation == Opcode::Shr) b = b & narrow::kNotNegative;
    if (b.is_empty()) return;
    Sketch sketch;
    sketch.read(a);
    sketch.read(b);
    if (operation == Opcode::Div || operation == Opcode::Mod) sketch.emit(Opcode::CheckDivisor);
    sketch.emit(operation, 0, arithmetic);
    sketch.check(destination);
    show(sketch);
    check_all(sketch, pairs_from(a, b));
}

TEST_CASE("every exact operation gives Python's value or the same trap, once narrowed") {
    for (int code = static_cast<int>(Opcode::Add); code <= static_cast<int>(Opcode::Max); ++code) {
        for (const Range a : operand_ranges()) {
            for (const Range b : operand_ranges())
                check_operation(static_cast<Opcode>(code), Arithmetic::Exact, a, b, narrow::kExact);
        }
    }
}

TEST_CASE("an operation checks the type that its result goes to") {
    for (const Opcode operation : {Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Shl}) {
        for (const Range type : std::span(kTypeRanges).first(4)) {
            for (const Range b : operand_ranges())
                check_operation(operation, Arithmetic::Exact, type, b, type);
        }
    }
}

TEST_CASE("a masked operation keeps its low 16 bits") {
    for (const Opcode operation :
         {Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Shl, Opcode::Xor}) {
        for (const Range a : kTypeRanges) {
            for (const Range b : operand_ranges())
                check_operation(operation, Arithmetic::Masked, a, b, narrow::kExact);
        }
    }
}

TEST_CASE("comparisons of any two ranges are right, once narrowed") {
    for (const Range a : operand_ranges()) {
        for (const Range b : operand_ranges()) {
            Sketch sketch;
            sketch.read(a);
            const int x = *sketch.keep().variable;
            sketch.read(b);
            const int y = *sketch.keep().variable;
            for (int relation = 0; relation <= static_cast<int>(ir::Relation::NotEqual);
                 ++relation) {
                const int fails = sketch.new_label();
                sketch.emit(Opcode::Load, x);
                sketch.emit(Opcode::Load, y);
                sketch.jump_unless(static_cast<ir::Relation>(relation), fails);
                sketch.emit(Opcode::Push, relation);
                sketch.print();
                sketch.emit(Opcode::Label, fails);
            }
            check_all(sketch, pairs_from(a, b));
        }
    }
}

TEST_CASE("a check of bounds and abs are right for any range, once narrowed") {
    for (const Range a : operand_ranges()) {
        for (const Range bounds : operand_ranges()) {
            Sketch sketch;
            sketch.read(a);
            sketch.check(bounds, false);
            sketch.emit(Opcode::Abs);
            show(sketch);
            check_all(sketch, pairs_from(a, only(0)));
        }
    }
}

TEST_CASE("a counting loop hands out the same values, once narrowed") {
    const std::array steps{only(1),   only(-1),      only(3),         only(-100),
                           only(300), Range{1, 255}, Range{-128, 127}};
    for (const Range start : operand_ranges()) {
        for (const Range stop : operand_ranges()) {
            for (const Range step : steps) {
                Sketch sketch;
                sketch.read(start);
                sketch.read(stop);
                const ir::Operand kept_stop = sketch.keep();
                sketch.read(step);
                sketch.count(kept_stop, sketch.keep(),
                             [&](int, int) { sketch.print({.base = 16}); });

                std::vector<Input> inputs;
                for (const Integer from : edges_of(start)) {
                    for (const Integer to : edges_of(stop)) {
                        for (const Integer by : {step.low, step.high}) {
                            if ((to - from) / by < 5) inputs.push_back(input_for({from, to, by}));
                        }
                    }
                }
                check_all(sketch, inputs);
            }
        }
    }
}

TEST_CASE("numbers print alike in every format, in place or through a routine") {
    using enum NumberFormat::Align;
    std::vector<NumberFormat> formats;
    for (const int base : {10, 2, 16}) {
        formats.push_back({.base = base, .has_capitals = true, .ends_line = true});
        for (const int width : {2, 5, 18}) {
            for (const NumberFormat::Align align : {Left, Right, Centre, AfterSign})
                formats.push_back({.base = base, .width = width, .fill = '0', .align = align});
        }
    }
    for (const Range range : operand_ranges()) {
        std::vector<Input> inputs = pairs_from(range, only(0));
        for (const Integer n :
             {-1000, -100, -99, -10, -9, 9, 10, 15, 16, 99, 100, 999, 1000, 1009, 10000}) {
            if (range.contains(n)) inputs.push_back(input_for({n}));
        }
        for (const NumberFormat& format : formats) {
            Sketch sketch;
            sketch.read(range);
            sketch.emit(Opcode::Dup);
            sketch.emit(Opcode::Dup);
            sketch.print(format);
            if (format.width == 5 || format.ends_line) sketch.print(format);
            check_all(sketch, inputs);
        }
    }
}

}  // namespace
}  // namespace ognivo::test
