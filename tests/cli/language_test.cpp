// The commands in Russian, and what stays the same in both languages.
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "cli/language_choice.hpp"
#include "common/columns.hpp"
#include "common/source.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/latin_words.hpp"
#include "tests/support/process.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

const std::vector<std::string> kAllCommands{"ognivo", "iskra-asm", "iskra-emu", "iskra-test"};

// Names and code, which a Russian text has too.
std::vector<std::string> english_in(const std::string& text) {
    return latin_words(text, {"ognivo",
                              "iskra-asm",
                              "iskra-emu",
                              "iskra-test",
                              "error",
                              "note",
                              "ru",
                              "en",
                              "LANGUAGE",
                              "LC",
                              "ALL",
                              "MESSAGES",
                              "LANG",
                              "Python",
                              "Excel",
                              "zip",
                              "JSON",
                              "JUnit",
                              "XML",
                              "IR",
                              "UTF-",
                              "tokens",
                              "ast",
                              "ir",
                              "byte-ir",
                              "ir-opt",
                              "cfg",
                              "ssa",
                              "regalloc",
                              "asm",
                              "listing",
                              "fold",
                              "peephole",
                              "registers",
                              "core",
                              "full",
                              "worst",
                              "score",
                              "mean",
                              "bytes",
                              "trap",
                              "cycle-limit",
                              "input-exhausted",
                              "stack-overflow",
                              "KEYS"});
}

Finished in_russian(const ScratchFolder& folder, const std::string& command) {
    return shell(folder, "export LANG=ru_RU.UTF-8; " + command);
}

bool speaks_russian(const std::string& command) {
    const Finished run = shell(ScratchFolder(), command);
    const std::string text = run.out + run.err;
    const bool is_russian = text.find("параметр") != std::string::npos;
    CAPTURE(command, text);
    CHECK(is_russian == (text.find("ptions") == std::string::npos));
    return is_russian;
}

void write_lesson(const ScratchFolder& folder) {
    folder.write("a.py", "x = read()\nprint(x + 200)\nprint(10 // x)\n");
    folder.write("b.asm", "start: LD R0, [IN]\nST R0, [OUT]\nHLT\n");
    folder.write("a.toml",
                 "max_bytes = 200\n[[case]]\ninput = [0]\n[[case]]\ninput = [5]\noutput = ''");
}

}  // namespace

TEST_CASE("the environment's variables choose the language in their order") {
    const std::vector<std::pair<std::string, bool>> table{
        {"", false},
        {"LANG=ru_RU.UTF-8", true},
        {"LANG=de_DE.UTF-8", false},
        {"LC_MESSAGES=ru_RU LANG=en_US", true},
        {"LC_MESSAGES=en_US LANG=ru_RU", false},
        {"LC_ALL=ru_RU LC_MESSAGES=en_US", true},
        {"LC_ALL=en_US LC_MESSAGES=ru_RU", false},
        {"LANGUAGE=uk:ru:en LC_ALL=en_US", true},
        {"LANGUAGE=en:ru LC_ALL=ru_RU", false},
        {"LANGUAGE=de LC_ALL= LANG=ru_RU", true},
        {"LANGUAGE=ru LC_ALL=C", false},
    };
    for (const auto& [variables, is_russian] : table) {
        CAPTURE(variables);
        CHECK(speaks_russian("env " + variables + " ognivo") == is_russian);
    }
}

TEST_CASE("the language option counts wherever it stands") {
    for (const std::string& command : kAllCommands) {
        for (const char* words : {" --lang=ru --help", " --help --lang ru", " --wrong --lang=ru",
                                  " --lang=en --lang=ru --wrong"}) {
            CHECK(speaks_russian("LANGUAGE=en " + command + words));
        }
        CHECK(!speaks_russian("LANGUAGE=ru " + command + " --wrong --lang en"));
        CHECK(!speaks_russian(command + " --wrong -- --lang=ru"));
        CHECK(!speaks_russian(command + " --lang=ru_RU"));
    }
    CHECK(speaks_russian("ognivo a.py --emit --lang=ru"));
    CHECK(speaks_russian("ognivo a.py --lang=ru -o"));
}

TEST_CASE("the window can tell the language option from the environment") {
    std::string name = "iskra-emu";
    std::string option = "--lang=ru";
    std::vector<char*> words{name.data(), option.data()};
    CHECK(!cli::find_language_choice(1, words.data()).of_option);
    const cli::LanguageChoice choice = cli::find_language_choice(2, words.data());
    CHECK(choice.of_option == Language::Russian);
    CHECK(choice.of_environment == Language::English);
}

TEST_CASE("help is wholly in Russian and lines up by characters") {
    for (const std::string& command : kAllCommands) {
        const Finished run = in_russian(ScratchFolder(), command + " --help");
        CAPTURE(run.out);
        CHECK(run.status == 0);
        const std::size_t example = run.out.find("Пример:\n  " + command);
        REQUIRE(example != std::string::npos);
        CHECK(english_in(run.out.substr(0, example)).empty());

        const SourceFile lines("", run.out);
        for (int number = 1; number <= lines.line_count(); ++number) {
            const std::string_view line = lines.line(number);
            const std::size_t gap = line.find("  ", 2);
            if (gap != line.npos)
                CHECK(width_of(line.substr(0, line.find_first_not_of(' ', gap))) == 30);
        }
    }
}

TEST_CASE("each kind of mistaken call is explained in both languages") {
    const std::vector<std::pair<std::string, std::string>> table{
        {"ognivo a.py --wrong", "argument was not expected: --wrong\n"},
        {"ognivo --wrong -x -- a.py", "arguments were not expected: --wrong -x\n"},
        {"ognivo a.py -o", "--output: 1 required FILE missing"},
        {"ognivo a.py -O", "-O: 1 required 0|1|2|s missing"},
        {"iskra-test a.toml -hj", "--jobs: 1 required N missing"},
        {"iskra-asm b.asm --lang", "--lang: 1 required ru|en missing"},
        {"iskra-asm b.asm --lang=de", "--lang: 'de' is not one of ru, en"},
        {"ognivo a.py --wraps", "--wraps requires --interpret"},
        {"ognivo a.py --interpret --stats", "--stats excludes --interpret"},
        {"ognivo a.py --stats=maybe", "--stats is a switch"},
        {"ognivo a.py --output=", "the file name is empty"},
        {"ognivo a.py --emit=code", "'code' is not one of tokens"},
        {"ognivo a.py -O7", "the levels are"},
        {"ognivo a.py --enable=all", "'all' is not one of fold"},
        {"ognivo a.py --enable=fold -O2", "--enable goes with -O0"},
        {"ognivo a.py --std=new", "'new' is not core or full"},
        {"ognivo a.py -O0 --emit=ssa", "only -O2 and -Os"},
        {"ognivo b.asm --interpret", "--interpret needs a .py file"},
        {"ognivo a.py a.py", "one .py file"},
        {"ognivo a.toml", "is not a source"},
        {"ognivo missing.py", "No such file or directory"},
        {"ognivo a.py -o b.asm", "named like a source"},
        {"ognivo a.py -o no/a.bin", "cannot write 'no/a.bin'"},
        {"ognivo a.py --emit=ast >/dev/full", "cannot write to standard output"},
        {"iskra-asm", "name either"},
        {"iskra-asm a.py", "is Ognivo"},
        {"iskra-asm --disassemble b.asm", "not an Iskra-8 image"},
        {"iskra-emu --headless", "no file to run"},
        {"iskra-emu a.py --seed x", "--seed: 'x' is not a whole number"},
        {"iskra-emu a.py --keys 1,256", "--keys: '256' is not a whole number from 0 to 255"},
        {"iskra-emu a.py --max-frames 1", "need --headless"},
        {"echo x | iskra-emu --headless a.py", "standard input: 'x'"},
        {"iskra-test a.py", "the cases file comes first"},
        {"iskra-test a.toml --allow-include a.py", "is not a folder"},
        {"iskra-test a.toml --csv a.bin", "named like a program"},
        {"iskra-test --against missing.py --inputs 1 a.py", "cannot serve as the reference"},
    };
    const ScratchFolder folder;
    write_lesson(folder);
    for (const auto& [command, message] : table) {
        const Finished plain = shell(folder, command);
        const Finished translated = in_russian(folder, command);
        CAPTURE(command, translated.err);
        CHECK(plain.status == 2);
        CHECK(translated.status == 2);
        CHECK_THAT(plain.err, contains(message));
        CHECK_THAT(translated.err, contains(": error: "));
        CHECK(english_in(translated.err).empty());
    }
}

TEST_CASE("what a run reports is in Russian") {
    const ScratchFolder folder;
    write_lesson(folder);
    folder.write("c.py", "while True:\n    pass\n");
    folder.write("d.py", "def f():\n    f()\n    print(1)\nf()\n");
    folder.write("e.py", "while keys() == 0:\n    pass\n");
    for (const std::string run :
         {"a.py --input=0", "a.py --input=", "a.py --input=1 --wraps", "a.py --input=100 --wraps",
          "c.py --max-cycles 50", "d.py", "e.py --max-cycles 500"}) {
        const std::string said = in_russian(folder, "ognivo --interpret " + run).err;
        CAPTURE(run, said);
        CHECK(!said.empty());
        CHECK(english_in(said.substr(0, said.find('\n'))).empty());
    }
    CHECK(in_russian(folder, "iskra-emu --profile --input=1 b.asm").out ==
          "1\n"
          "     такты    доля  байты  место\n"
          "         1   33.3%      2  b.asm:1  start: LD R0, [IN]\n"
          "         1   33.3%      2  b.asm:2  ST R0, [OUT]\n"
          "         1   33.3%      1  b.asm:3  HLT\n"
          "         3  100.0%      5  всего\n");
}

TEST_CASE("what scripts read is the same in both languages") {
    const std::string script =
        "ognivo a.py && iskra-asm b.asm --listing --symbols && iskra-asm --disassemble a.bin && "
        "for stage in tokens ast ir byte-ir ir-opt cfg ssa regalloc asm listing; do ognivo a.py "
        "--emit=$stage; done && "
        "ognivo --version && iskra-emu --trace --input=5 --png a.png --gif a.gif a.bin 2>&1 && "
        "iskra-test --against a.py --inputs 1 a.bin --json --csv r.csv --junit r.xml && "
        "cksum a.bin a.dbg b.bin b.dbg a.png a.gif r.csv r.xml && iskra-emu --json --input=0 a.py";
    const ScratchFolder folder;
    write_lesson(folder);
    const Finished plain = shell(folder, script);
    const Finished translated = in_russian(folder, script);
    CHECK_THAT(plain.out, contains(R"("status":"trap")"));
    CHECK(translated.out == plain.out);
    CHECK(translated.status == plain.status);
}

TEST_CASE("only the free texts of a grade follow the language, through the child processes too") {
    const ScratchFolder folder;
    write_lesson(folder);
    const std::string way = GENERATE("a.toml", "--against b.asm --inputs 1");
    const std::string command =
        "iskra-test " + way + " a.py missing.py --json --csv r.csv --junit r.xml";
    nlohmann::json plain = nlohmann::json::parse(shell(folder, command).out);
    nlohmann::json translated = nlohmann::json::parse(shell(folder, command + " --lang=ru").out);

    const auto take = [](nlohmann::json& text) {
        return std::exchange(text, "").get<std::string>();
    };
    const auto take_stop = [&](nlohmann::json& report) {
        return take(report["programs"][0]["checks"][way == "a.toml" ? 1 : 0]["stop"]);
    };
    CHECK(take_stop(plain) == "a.py:3: trap: division by zero");
    CHECK(take_stop(translated) == "a.py:3: trap: деление на ноль");
    CHECK_THAT(take(plain["programs"][1]["error"]), contains("error: cannot read"));
    CHECK_THAT(take(translated["programs"][1]["error"]), contains("error: не удалось прочитать"));
    CHECK(translated == plain);

    CHECK_THAT(contents_of(folder.path("r.csv")),
               contains("path,verdict,bytes,") && contains("\"a.py\",fail,") &&
                   contains("\"missing.py\",unreadable,") && contains("не сход"));
    CHECK_THAT(contents_of(folder.path("r.xml")),
               contains(way == "a.toml" ? "name=\"case 1\"" : "name=\"all inputs\"") &&
                   contains("<error message=\"unreadable\">") && contains("ожидалось"));
}

TEST_CASE("a build error keeps its prefix and its JSON keys in Russian") {
    const ScratchFolder folder;
    folder.write("bad.asm", "JMP nowhere\n");
    const Finished run = in_russian(folder, "iskra-emu --json bad.asm");
    const nlohmann::json report = nlohmann::json::parse(run.out);
    const std::string message = report["diagnostics"][0]["message"];
    CHECK(run.status == 1);
    CHECK(report["status"] == "build-error");
    CHECK(report["diagnostics"][0]["severity"] == "error");
    CHECK(english_in(message).empty());
    CHECK_THAT(run.err, contains("bad.asm:1:5: error: " + message));
}
