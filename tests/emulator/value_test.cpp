// Values of every kind, from debug information that is made by hand.
#include "emulator/debug/value.hpp"

#include "emulator/debug/variable_watch.hpp"
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

Locations at_address(Byte address) {
    return {{.index = address}};
}

Variable number_in(Slot slot, NumberType type) {
    return {.name = "x", .shape = {.type = type}, .slots = {std::move(slot)}};
}

ValueShape table_of(ValueKind kind, ValueShape item, std::vector<Slot> columns,
                    std::optional<int> length) {
    return {
        .kind = kind, .items = {std::move(item)}, .columns = std::move(columns), .length = length};
}

Machine machine_with(std::initializer_list<Byte> memory) {
    Machine machine;
    std::ranges::copy(memory, machine.memory.begin());
    return machine;
}

std::string written(const Variable& variable, const Machine& machine) {
    return to_text({variable, machine}).value_or("nothing");
}

}  // namespace

TEST_CASE("a number is read from one byte or two and with or without a sign") {
    const Machine machine = machine_with({0x18, 0xFC});
    CHECK(written(number_in({at_address(1)}, NumberType::I16), machine) == "252");
    CHECK(written(number_in({at_address(1), {}, true}, NumberType::I16), machine) == "-4");
    CHECK(written(number_in({at_address(0), at_address(1)}, NumberType::U16), machine) == "64536");
    CHECK(written(number_in({at_address(0), at_address(1), true}, NumberType::I16), machine) ==
          "-1000");
    for (const int number : {-32768, -129, -1, 0, 255, 256, 65535}) {
        CHECK(Value(number_in(constant_slot(number), NumberType::Exact), machine).number() ==
              number);
    }
}

TEST_CASE("half of a number is no number") {
    Machine machine = machine_with({1, 2});
    CHECK(written(number_in({at_address(0), Locations{}}, NumberType::U16), machine) == "nothing");
    CHECK(written(number_in({{}, at_address(1)}, NumberType::U16), machine) == "nothing");

    Variable wide = number_in({at_address(0), at_address(1)}, NumberType::U16);
    wide.half_assigned = {{2, 4}};
    CHECK(written(wide, machine) == "513");
    machine.cpu.pc = 2;
    CHECK(written(wide, machine) == "nothing");
    CHECK_FALSE(Value(wide, machine).changed_to(5));
}

TEST_CASE("a number is changed only to what its bytes can hold") {
    const Machine machine = machine_with({1, 2});
    const auto after_setting = [&](const Slot& slot, NumberType type, int number) {
        const Variable variable = number_in(slot, type);
        const std::optional<Machine> changed = Value(variable, machine).changed_to(number);
        return changed ? written(variable, *changed) : "refused";
    };
    const Locations in_r1{{.kind = Location::Kind::Register, .index = 1, .bias = 7}};
    CHECK(after_setting({in_r1, at_address(1), true}, NumberType::I16, -1000) == "-1000");
    CHECK(after_setting({at_address(0)}, NumberType::I16, 255) == "255");
    CHECK(after_setting({at_address(0)}, NumberType::I16, 256) == "refused");
    CHECK(after_setting({at_address(0)}, NumberType::I8, 128) == "refused");
    CHECK(after_setting({at_address(0), constant_slot(1).low}, NumberType::U16, 300) == "300");
    CHECK(after_setting({at_address(0), constant_slot(1).low}, NumberType::U16, 3) == "refused");
    CHECK(after_setting({constant_slot(1).low, at_address(1)}, NumberType::U16, 3) == "refused");
    CHECK(after_setting({in_r1, in_r1}, NumberType::U16, 0x0102) == "refused");
}

TEST_CASE("characters and texts are written with escapes") {
    CHECK(character_text('\'') == R"('\'')");
    CHECK(character_text('\n') == R"('\n')");
    CHECK(character_text(0x1B) == R"('\x1b')");
    CHECK(character_text(0xD0) == R"('\xd0')");

    Variable text{.shape = table_of(ValueKind::Text, {ValueKind::Character},
                                    {{.low = at_address(2), .count = 4}}, std::nullopt),
                  .slots = {{at_address(0)}, {at_address(1)}}};
    CHECK(written(text, machine_with({0, 4, 0xD1, 0x8F, '"', '\\'})) == R"("я\"\\")");
    CHECK(written(text, machine_with({3, 0})) == R"("")");
    CHECK(written(text, machine_with({3, 2})) == "nothing");  // It runs off its column.
    text.shape.holds_lone_character = true;
    CHECK(written(text, machine_with({'z', 1})) == R"("z")");
}

TEST_CASE("an item that is optimised out leaves the others to be seen") {
    const ValueShape pair{.kind = ValueKind::Tuple, .items = {{ValueKind::Truth}, {}}};
    const Variable table{.shape = table_of(ValueKind::List, pair,
                                           {{.low = at_address(0), .count = 2}, {.count = 2}}, 2),
                         .slots = {constant_slot(0)}};
    CHECK(written(table, machine_with({1, 0})) == "[(True, ?), (False, ?)]");
    CHECK(written(plain_variable("a", "", 3, {}), {}) == "nothing");
}

TEST_CASE("a reference can lead to the screen or past it") {
    Variable rows{.shape = table_of(ValueKind::List, {}, {{.low = at_address(1), .count = 2}}, 2),
                  .slots = {{at_address(0)}}};
    rows.shape.follows_screen = true;
    Machine machine = machine_with({8, 5, 6});
    machine.memory[kScreen + 1] = 9;
    CHECK(written(rows, machine) == "[5, 6]");
    machine.memory[0] = 0;
    CHECK(written(rows, machine) == "[0, 9]");
}

TEST_CASE("tables that share their rows are shown as far as a limit") {
    Variable cube;
    for (int depth = 0; depth < 8; ++depth) {
        cube.shape =
            table_of(ValueKind::List, cube.shape, {{.low = at_address(0), .count = 200}}, 200);
    }
    cube.slots = {constant_slot(0)};
    const Machine machine;
    CHECK(written(cube, machine).ends_with("0, 0, …]]]]]]]]"));
    const std::vector<Part> parts = parts_of({cube, machine});
    CHECK(parts.size() <= 1000);
    CHECK(parts.at(201).subscripts == "[0][0][0][0][0][0][1][1]");
}

TEST_CASE("a watch names the one item that changed or else the whole table") {
    const Variable table{
        .name = "a",
        .shape = table_of(ValueKind::List, {}, {{.low = at_address(2), .count = 3}}, std::nullopt),
        .slots = {{at_address(0)}, {at_address(1)}}};
    VariableWatch watch(table);
    const auto seen_in = [&](std::initializer_list<Byte> memory) {
        const std::optional<WatchedChange> change = watch.update(machine_with(memory));
        return change ? english(describe(Hit{.change = change})) : "";
    };
    CHECK(seen_in({0, 2, 7, 8, 9}) == "a is now [7, 8]");
    CHECK(seen_in({0, 2, 7, 8, 1}).empty());
    CHECK(seen_in({0, 2, 7, 5, 1}) == "a[1] changed from 8 to 5");
    CHECK(seen_in({1, 2, 7, 5, 1}) == "a changed from [7, 5] to [5, 1]");
    CHECK(seen_in({1, 1, 7, 5, 1}) == "a changed from [5, 1] to [5]");
}
