#include <fmt/core.h>

#include "tests/assembler/assemble.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

std::string repeated(const std::string& text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i) result += text;
    return result;
}

// `m0` is `body`, and each further macro uses the one before it `fan_out` times.
std::string macro_tower(const std::string& body, int height, int fan_out) {
    std::string text = ".macro m0\n" + body + ".endm\n";
    for (int i = 1; i < height; ++i) {
        text +=
            fmt::format(".macro m{}\n{}.endm\n", i, repeated(fmt::format("m{}\n", i - 1), fan_out));
    }
    return text + fmt::format("m{}\n", height - 1);
}

Files include_tower(int height, int fan_out) {
    Files files{{std::to_string(height), "; the last"}};
    for (int i = 1; i < height; ++i) {
        files[std::to_string(i)] = repeated(fmt::format(".include \"{}\"\n", i + 1), fan_out);
    }
    return files;
}

}  // namespace

TEST_CASE("everything nests 100 deep and no deeper") {
    const auto brackets = [](int n) { return "DB " + repeated("(", n) + "1" + repeated(")", n); };
    const auto blocks = [](int n) {
        return repeated(".if 1\n", n) + "NOP\n" + repeated(".endif\n", n);
    };
    const std::string limit = " are nested deeper than the limit of 100";
    CHECK(data_of(brackets(100)) == Bytes{1});
    CHECK_THAT(errors_of(brackets(101)), contains("brackets" + limit));
    CHECK(bytes_of(blocks(100)) == Bytes{1});
    CHECK_THAT(errors_of(blocks(101)), contains("blocks" + limit));
    CHECK(bytes_of(macro_tower("NOP\n", 100, 1)) == Bytes{1});
    CHECK_THAT(errors_of(macro_tower("NOP\n", 101, 1)), contains("macros" + limit));
    CHECK(bytes_of(".include \"1\"", include_tower(100, 1)).empty());
    CHECK_THAT(errors_of(".include \"1\"", include_tower(101, 1)), contains("includes" + limit));
}

TEST_CASE("a program may have 100000 statements after expansion") {
    const std::string full = macro_tower(".space 0\n", 6, 10);
    CHECK(bytes_of(full).empty());
    // Even a skipped line counts if it is faulty.
    CHECK_THAT(errors_of(full + ".if 0\n#\n.endif"), contains("limit of 100,000 statements"));
}

TEST_CASE("operands may have 300000 tokens in all") {
    const std::string full = "HLT\nDB " + repeated("-", 299'999) + "0\n";
    CHECK(bytes_of(full) == Bytes{0, 0});
    CHECK_THAT(errors_of(full + "DB 0"), contains("limit of 300,000"));
}

TEST_CASE("a program may include 1000 files") {
    Files files;
    std::string text;
    for (int i = 0; i <= 1000; ++i) {
        files[std::to_string(i)] = "";
        if (i > 0) text += fmt::format(".include \"{}\"\n", i);
    }
    CHECK(bytes_of(text, files).empty());
    CHECK_THAT(errors_of(text + ".include \"0\"", files), contains("limit of 1000 files"));
}

TEST_CASE("macros and includes may add 4 MiB of text") {
    const Files files{{"f", ";" + std::string((1 << 20) - 2, 'x')}};  // 1 MiB with its name.
    CHECK(bytes_of(repeated(".include \"f\"\n", 4), files).empty());
    CHECK_THAT(errors_of(repeated(".include \"f\"\n", 5), files), contains("limit of 4 MiB"));
    CHECK_THAT(errors_of(".include \"f\"", {{"f", std::string(1 << 20, '\n')}}),
               contains("limit of 4 MiB"));
}

TEST_CASE("bombs are refused") {
    CHECK_THAT(errors_of(macro_tower("NOP\n", 60, 2)), contains("limit of 100,000"));
    CHECK_THAT(errors_of(".include \"1\"", include_tower(60, 2)), contains("limit of 4 MiB"));
    const std::string doubling = ".macro m x\nm x + x\n.endm\nm ";
    CHECK_THAT(errors_of(doubling + "a"), contains("limit of 300,000"));
    CHECK_THAT(errors_of(doubling + std::string(100, 'a')), contains("limit of 4 MiB"));
    CHECK_THAT(errors_of(".macro m\nm\nm\n.endm\nm"), contains("limit of 100"));
    CHECK_THAT(errors_of(macro_tower("wrong\n", 60, 2)), contains("unknown instruction"));
}

TEST_CASE("long chains need no deep recursion") {
    constexpr int kLength = 50'000;
    CHECK(data_of("DB 7" + repeated("+1-1", kLength)) == Bytes{7});
    CHECK(data_of("DB " + repeated("-~", kLength) + "0 & 255") == Bytes{kLength % 256});

    std::string chain = "DB c0\n";
    for (int i = 0; i < kLength; ++i) chain += fmt::format("c{}=c{}\n", i, i + 1);
    CHECK(data_of(chain + fmt::format("c{}=9", kLength)) == Bytes{9});
    CHECK_THAT(errors_of(chain + fmt::format("c{}=c0", kLength)), contains("terms of itself"));
}

TEST_CASE("a constant is worked out once however often it is used") {
    std::string text = "DB c0\nc90 = 1\n";
    for (int i = 0; i < 90; ++i) text += fmt::format("c{0} = c{1} * c{1}\n", i, i + 1);
    CHECK(data_of(text) == Bytes{1});
}

TEST_CASE("twenty errors are reported") {
    const std::string errors = errors_of(repeated("JMP nowhere\n", 30));
    CHECK_THAT(errors, contains("main.asm:20:5: error"));
    CHECK_THAT(errors, !contains("main.asm:21:"));
}

TEST_CASE("a noun agrees with its number in Russian") {
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {".space 241", "занимает 241 байт —"},
        {".space 242", "занимает 242 байта —"},
        {".space 245", "занимает 245 байт —"},
        {".space 302", "занимает 302 байта,"},
        {".space -2", "зарезервировать -2 байта\n"},
        {"CALL __plot / .space 220", "__plot (20 байт)"},
        {".macro m a / .endm / m", "принимает 1 аргумент,"},
        {".macro m a, b / .endm / m", "принимает 2 аргумента,"},
        {".macro m / .endm / m 1", "принимает 0 аргументов,"},
    }));
    CHECK_THAT(errors_of(in_lines(text), {}, Language::Russian), contains(words));
}
