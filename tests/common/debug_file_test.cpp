#include "common/debug_file.hpp"

#include <string>
#include <vector>

#include "common/limits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

// What fixtures/format-1.json holds.
Program example_of_format_1() {
    Program program;
    program.image.bytes = {0x02, 7, 8, 9};
    program.image.bytes[Image::kFloorAddress] = 4;
    program.debug = {
        .sources = {SourceFile("урок 1.py", "a = [7, 8, 9]\r\nassert 0")},
        .placements = {{0,
                        1,
                        Placement::Kind::Code,
                        {0, 2},
                        true,
                        false,
                        "f",
                        {{"g", {0, 1}}},
                        "assertion failed"},
                       {1, 3, Placement::Kind::Data, {0, 1}, false, true}},
        .symbols = {{"v_a", 1, true}, {"K", -1000, false}},
        .variables = {plain_variable("a", "", 3, {{0, 256, Location::Kind::Memory, 1, 0}}),
                      plain_variable("x", "f", 0,
                                     {{0, 2, Location::Kind::Register, 3, 16},
                                      {2, 4, Location::Kind::Constant, 200, 0}})},
    };
    return program;
}

// What fixtures/format-2.json holds.
Program example_without_optional_keys() {
    const Slot wide{{{.index = 10}}, {{{.index = 12}}}, true, 2};
    const ValueShape text{.kind = ValueKind::Text,
                          .items = {{ValueKind::Character}},
                          .columns = {{.low = {{.index = 20}}, .count = 5}},
                          .holds_lone_character = true};
    const ValueShape rows{.kind = ValueKind::List,
                          .items = {{.type = NumberType::I16}},
                          .columns = {wide},
                          .length = 2,
                          .follows_screen = true};
    Program program = example_of_format_1();
    program.debug.dialect = {.core_only = false, .unchecked = true};
    program.debug.variables.push_back(
        {.name = "t",
         .shape = {.kind = ValueKind::Tuple, .items = {{ValueKind::Truth}, text, rows}},
         .slots = {{}, constant_slot(0), constant_slot(5), constant_slot(8)},
         .half_assigned = {{5, 6}}});
    return program;
}

// What fixtures/format-2-functions.json holds.
Program example() {
    Program program = example_without_optional_keys();
    program.debug.optimisation = {"O0", {"fold", "registers"}};
    const Slot offset{.low = {{3, 4, Location::Kind::Register, 0, 1}}, .base = -1};
    program.debug.functions = {{"f", {"x", "y"}, true, Variable{"f", "f", {}, {offset}}}, {"g"}};
    program.debug.variables.insert(
        program.debug.variables.begin() + 2,
        plain_variable("y", "f", 0, {{.index = 9, .needs_store = true}}));
    return program;
}

std::string problem_with(const std::string& contents) {
    const Result<DebugInfo> info = parse_debug_file(contents, example().image);
    return info ? "none" : english(info.failure().message);
}

std::string problem_after(const std::string& old_text, const std::string& new_text) {
    std::string contents = to_debug_file(example());
    return problem_with(contents.replace(contents.find(old_text), old_text.size(), new_text));
}

}  // namespace

TEST_CASE("a debug file reads back as it was written") {
    const Result<DebugInfo> info = parse_debug_file(to_debug_file(example()), example().image);
    REQUIRE(info);
    CHECK(*info == example().debug);
}

TEST_CASE("a debug file of format 1 stays readable") {
    const Result<DebugInfo> info = parse_debug_file(
        contents_of(project_path("tests/common/fixtures/format-1.json")), example().image);
    REQUIRE(info);
    CHECK(*info == example_of_format_1().debug);
}

TEST_CASE("a debug file of format 2 stays readable") {
    const Result<DebugInfo> info = parse_debug_file(
        contents_of(project_path("tests/common/fixtures/format-2.json")), example().image);
    REQUIRE(info);
    CHECK(*info == example_without_optional_keys().debug);
}

TEST_CASE("the optional keys of format 2 stay readable") {
    const Result<DebugInfo> info =
        parse_debug_file(contents_of(project_path("tests/common/fixtures/format-2-functions.json")),
                         example().image);
    REQUIRE(info);
    CHECK(*info == example().debug);
}

TEST_CASE("the variables of format 1 are checked too") {
    std::string contents = contents_of(project_path("tests/common/fixtures/format-1.json"));
    const std::string length = GENERATE("257", "256", "-1", "null");
    const std::string key = R"("length": )";
    CHECK_THAT(problem_with(contents.replace(contents.find(key) + key.size(), 1, length)),
               contains("damaged"));
}

TEST_CASE("a source in another encoding keeps its lines in a debug file") {
    Program program = example();
    program.debug.sources = {SourceFile("\xF3.py", "a = 1  # \xF1\xE5\nb = 2  # \xEC")};
    const Result<DebugInfo> info = parse_debug_file(to_debug_file(program), program.image);
    REQUIRE(info);
    CHECK(info->sources[0].line(1) == "a = 1  # \uFFFD\uFFFD");
    CHECK(info->sources[0].line(2) == "b = 2  # \uFFFD");
}

TEST_CASE("a debug file for another image or a later release is refused") {
    Program other = example();
    other.image.bytes[3] = 0;
    CHECK_THAT(problem_with(to_debug_file(other)), contains("stale"));
    CHECK_THAT(problem_after(R"("format":2)", R"("format":3)"), contains("format 3"));
    CHECK(problem_after(R"("format":2)", R"("format":2,"added later":[])") == "none");
}

TEST_CASE("the reason for refusing a debug file is given in Russian too") {
    const auto reason = [](const std::string& contents) {
        return russian(parse_debug_file(contents, example().image).failure().message);
    };
    CHECK(reason("{") == "он повреждён: это не JSON");
    CHECK(reason(R"({"format":1})") ==
          "он повреждён: одно из значений пропущено или имеет не тот тип");
    CHECK(reason(R"({"format":0})") ==
          "он повреждён: значение 'format' должно быть числом от 1 до 2147483647");
    CHECK(reason(R"({"format":3})") ==
          "он записан в формате 3, для которого нужна более новая версия");
    CHECK(reason(to_debug_file({})) == "он устарел: его создали для другого образа");
}

TEST_CASE("every value in a debug file is checked") {
    const std::vector<std::pair<std::string, std::string>> changes{
        {R"("address":0)", R"("address":-1)"},
        {R"("address":1)", R"("address":0)"},
        {R"("address":1)", R"("address":4294967297)"},
        {R"("address":1)", R"("address":1.5)"},
        {R"("size":3)", R"("size":0)"},
        {R"("size":3)", R"("size":248)"},
        {R"("file":0)", R"("file":1)"},
        {R"("line":2)", R"("line":3)"},
        {R"("line":1})", R"("line":-1})"},
        {R"("kind":"code")", R"("kind":"poem")"},
        {R"("index":3)", R"("index":4)"},
        {R"("index":1)", R"("index":254)"},
        {R"("bias":16)", R"("bias":256)"},
        {R"("to":4)", R"("to":1)"},
        {R"("length":3)", R"("length":-1)"},
        {R"("count":3)", R"("count":257)"},
        {R"("index":12)", R"("index":255)"},
        {R"("from":5)", R"("from":7)"},
        {R"("high":null)", R"("high":0)"},
        {R"("type":"i16")", R"("type":"i64")"},
        {R"("kind":"truth")", R"("kind":"set")"},
        {R"("unchecked":true)", R"("unchecked":1)"},
        {R"("dialect")", R"("accent")"},
        {R"("value":1})", R"("value":300})"},
        {R"("name":"K")", R"("name":5)"},
        {R"("is_label":true)", R"("is_label":1)"},
        {R"("symbols")", R"("cymbals")"},
        {R"("inlined_calls":[])", R"("inlined_calls":{})"},
        {R"("level":"O0")", R"("level":"O3")"},
        {R"("level")", R"("bevel")"},
        {R"("given_sources":1)", R"("given_sources":2)"},
        {R"("fold")", R"("unroll")"},
        {R"("needs_store":true)", R"("needs_store":1)"},
        {R"("base":-1)", R"("base":-32769)"},
        {R"("is_recursive":true)", R"("is_recursive":null)"},
        {R"(["x","y"])", R"(["x",2])"},
        {R"("result":null)", R"("result":{})"},
        {R"("index":0,"kind":"register")", R"("index":4,"kind":"register")"},
    };
    for (const auto& [old_text, new_text] : changes) {
        CAPTURE(new_text);
        CHECK_THAT(problem_after(old_text, new_text), contains("damaged"));
    }
}

TEST_CASE("a variable whose parts do not fit together is refused") {
    const std::vector<void (*)(Variable&)> changes{
        [](Variable& tuple) { tuple.slots.pop_back(); },
        [](Variable& tuple) { tuple.shape.kind = ValueKind::List; },
        [](Variable& tuple) { tuple.shape.items[1].length = 5; },
        [](Variable& tuple) { tuple.shape.items[1].items[0] = {}; },
        [](Variable& tuple) { tuple.shape.items[2].items.clear(); },
        [](Variable& tuple) { tuple.shape.items[2].items.emplace_back(); },
        [](Variable& tuple) { tuple.shape.items[2].columns.emplace_back(); },
        [](Variable& tuple) { tuple.shape.items[2].holds_lone_character = true; },
        [](Variable& tuple) { tuple.shape.items[2].items[0] = {.kind = ValueKind::Tuple}; },
    };
    for (std::size_t i = 0; i < changes.size(); ++i) {
        CAPTURE(i);
        Program program = example();
        changes[i](program.debug.variables.back());
        CHECK_THAT(problem_with(to_debug_file(program)), contains("do not fit together"));
    }
}

TEST_CASE("a variable past the limits is refused") {
    const auto problem_with_variable = [](const Variable& variable) {
        Program program = example();
        program.debug.variables = {variable};
        return problem_with(to_debug_file(program));
    };
    Variable deep;
    for (int depth = 1; depth <= limits::kShapeDepth; ++depth) {
        REQUIRE(problem_with_variable(deep) == "none");
        deep.shape = {.kind = ValueKind::Tuple, .items = {deep.shape}};
    }
    CHECK_THAT(problem_with_variable(deep), contains("nested too deeply"));

    Variable broad{.shape = {.kind = ValueKind::Tuple}};
    broad.shape.items.resize(limits::kShapeParts);
    broad.slots.resize(limits::kShapeParts);
    CHECK_THAT(problem_with_variable(broad), contains("too many values"));

    CHECK_THAT(problem_with_variable(plain_variable("x", "", 0, Locations(kMemorySize + 1))),
               contains("'low' is too long"));
    CHECK(problem_with_variable({std::string(limits::kNameLength, 'x')}) == "none");
    CHECK_THAT(problem_with_variable({std::string(limits::kNameLength + 1, 'x')}),
               contains("name of a variable is too long"));
}

TEST_CASE("a debug file that is cut short or absurd is refused") {
    const std::string whole = to_debug_file(example());
    for (std::size_t size = 0; size + 1 < whole.size(); size += 7) {
        REQUIRE_THAT(problem_with(whole.substr(0, size)), contains("damaged"));
    }
    CHECK_THAT(problem_with("[]"), contains("damaged"));
    CHECK_THAT(problem_with(std::string(1'000'000, '[')), contains("nested too deeply"));
}
