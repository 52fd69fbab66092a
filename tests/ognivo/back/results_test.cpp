// What the debug information says of functions, their results, and the options.
#include <optional>

#include "common/debug_file.hpp"
#include "emulator/debug/value_text.hpp"
#include "ognivo/ir/interpreter.hpp"
#include "tests/ognivo/back/helpers.hpp"

namespace ognivo::test {
namespace {

using Results = std::vector<std::string>;

constexpr Options kO2{.level = Level::O2};
constexpr Options kOs{.level = Level::Os};

// What the debugger reads at each RET of a function that has a result; "?" if nothing.
Results results_on_machine(const Compilation& built, const std::vector<iskra::Byte>& input) {
    const iskra::DebugInfo& debug = built.program->debug;
    const iskra::RunSettings settings{.input = input};
    iskra::Devices devices(settings);
    iskra::Machine machine(built.program->image);
    Results results;
    do {
        const bool returns = next_instruction(machine)->op == iskra::Op::Ret;
        for (const iskra::FunctionInfo& function : debug.functions) {
            if (!function.result) continue;
            const std::optional<std::string> text = iskra::to_text({*function.result, machine});
            if (returns && debug.placement_at(machine.cpu.pc)->function == function.name) {
                results.push_back(text.value_or("?"));
            } else {
                REQUIRE_FALSE(text);
            }
        }
    } while (step(machine, devices) == Status::Running);
    return results;
}

// Of a program whose functions return single numbers.
Results results_on_interpreter(const Compilation& built, const std::vector<iskra::Byte>& input) {
    Results results;
    const auto note = [&](const ir::Interpreter& interpreter) {
        if (interpreter.instruction()->opcode == ir::Opcode::Return)
            results.push_back(std::to_string(interpreter.stack().back()));
    };
    REQUIRE(ir::interpret(*stack_ir(built), {.input = input}, note).status == Status::Halted);
    return results;
}

// The start of a body that every call goes through. The optimiser inlines no recursive function,
// and cannot leave a base case to the callers if it uses a port.
const std::string kStaysWhole = ":\n keys()\n if n == 9: ";

// A "?" in what is shown stands for any number, or for the whole.
bool agrees(std::string_view shown, std::string_view right) {
    const std::size_t unknown = shown.find('?');
    if (unknown == std::string_view::npos) return shown == right;
    return right.starts_with(shown.substr(0, unknown)) &&
           right.ends_with(shown.substr(unknown + 1));
}

}  // namespace

TEST_CASE("a number that is returned reads as on the interpreter") {
    const auto [type, value] = GENERATE(table<std::string, std::string>({
        {"", "n * 3"},
        {" -> i8", "-5 if n > 2 else 7"},
        {" -> i16", "-1 if n > 2 else 200"},  // One byte tells these apart, as it does the next.
        {" -> u16", "300 if n > 2 else 100"},
        {" -> u16", "60000 if n > 2 else n"},
        {" -> i16", "-30000 if n > 2 else 500"},
    }));
    const std::string source = "def f(n)" + type + kStaysWhole + "print(f(1) & 255)\n return " +
                               value + "\nfor i in range(2): print(f(read()) >> 8 & 255)";
    std::vector<Options> levels = course_levels();
    levels.insert(levels.end(), {kO2, kOs});
    for (const Options& options : levels) {
        const Compilation built = build(source, options);
        CAPTURE(source, options.level);
        CHECK(results_on_machine(built, {9, 2}) == results_on_interpreter(built, {9, 2}));
    }
}

TEST_CASE("results of every kind are read") {
    const auto [value, use, first, second] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"n > 3", "print(1 if f(read()) else 2)", "False", "True"},
            {"chr(65 + n)", "print(f(read()))", "'B'", "'J'"},
            {"n, n + 1", "a, b = f(read())\nprint(a - b)", "(1, 2)", "(9, 10)"},
            {"'yes' if n > 3 else 'no'", "print(f(read()))", "\"no\"", "\"yes\""},
            {"t if n > 3 else u", "print(f(read())[read()])", "[7, 8]", "[5, 6]"},
            {"t, n", "a, b = f(read())\nprint(a[0] + b)", "([5, 6], 1)", "([5, 6], 9)"},
        }));
    const std::string source = "t = [5, 6]\nu = [7, 8]\ndef f(n)" + kStaysWhole +
                               "f(1); print(0)\n return " + value + "\n" + use;
    for (const Options& options : {kO0, kO1, kO2, kOs}) {
        CAPTURE(source, options.level);
        CHECK(results_on_machine(build(source, options), {9, 0}) == Results{first, second});
    }
}

TEST_CASE("a result that the optimiser dropped or mixed with others has no location") {
    const std::string source =
        GENERATE("def f(n):\n if n: f(n - 1)\n print(n)\n return n + 50\nf(read())",
                 "def f(n):\n if n < 2: return n\n return f(n - 1) + f(n - 2)\nprint(f(read()))");
    const Compilation literal = build(source, kO1);
    CHECK(results_on_machine(literal, {5}) == results_on_interpreter(literal, {5}));

    const Results optimised = results_on_machine(build(source, kO2), {5});
    CHECK_FALSE(optimised.empty());
    CHECK(optimised == Results(optimised.size(), "?"));
}

TEST_CASE("a result that is used in part is shown rightly or not at all") {
    const auto [signature, value, use, first, second] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
            {"f(n) -> u16", "60000 if n > 2 else 300", "print(f(read()) & 255)", "300", "60000"},
            {"f(n) -> u16", "60000 if n > 2 else 300", "print(f(read()) >> 8)", "300", "60000"},
            {"f(n)", "n, n + 1", "print(f(read())[0])", "(1, 2)", "(9, 10)"},
            {"f(n)", "n, n + 1", "print(f(read())[1])", "(1, 2)", "(9, 10)"},
            {"f(n)", "n + 1, 7", "print(f(read())[0])", "(2, 7)", "(10, 7)"},
        }));
    const std::string source =
        "def " + signature + kStaysWhole + "f(1); print(0)\n return " + value + "\n" + use;
    for (const Options& options : {kO2, kOs}) {
        const Results shown = results_on_machine(build(source, options), {9});
        const Results right{first, second};
        REQUIRE(shown.size() == right.size());
        for (std::size_t i = 0; i < shown.size(); ++i) {
            CAPTURE(source, shown[i]);
            CHECK(agrees(shown[i], right[i]));
        }
    }
}

TEST_CASE("functions are listed with their parameters as written") {
    const std::string source =
        "def unused(p): pass\ndef outside(): ...\ndef show(row, at): print(row[at[0] + at[1]])\n"
        "def down(n):\n if n: down(n - 1)\n outside()\nshow([1, 2], (read(), 1))\ndown(read())";
    for (const Options& options : {kO1, kO2}) {
        CHECK(build(source, options, "outside: RET").program->debug.functions ==
              std::vector<iskra::FunctionInfo>{{"show", {"row", "at"}}, {"down", {"n"}, true}});
    }
}

TEST_CASE("a debug file gives back the options, and tells which sources were given") {
    std::vector<Options> choices = course_levels();
    choices.insert(choices.end(), {kO1, kO2, kOs, {.core_only = true}, {.unchecked = true}});
    for (const Options& options : choices) {
        const Compilation built = build("plot(read(), 1)", options, "f: RET");
        const auto debug = parse_debug_file(to_debug_file(*built.program), built.program->image);
        REQUIRE(debug);
        CHECK(options_of(*debug) == options);
        CHECK(debug->given_sources == 2);
    }
    CHECK(options_of({.dialect = iskra::Dialect{.unchecked = true}}) == Options{.unchecked = true});

    const iskra::DebugInfo assembly =
        compile({{"a.asm", "CALL __clear\nHLT"}, {"b.asm", "RET"}}, kO1).program->debug;
    CHECK_FALSE(options_of(assembly));
    CHECK(assembly.given_sources == 2);
}

}  // namespace ognivo::test
