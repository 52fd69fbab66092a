// Hover, definitions, completion and the reference, through JSON.
#include "workbench/views/help.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "assembler/statement.hpp"
#include "common/memory_map.hpp"
#include "ognivo/check/builtins.hpp"
#include "runtime-lib/routines.hpp"
#include "tests/workbench/client.hpp"
#include "workbench/examples.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/views/run.hpp"

namespace iskra::test {
namespace {

using Words = std::vector<std::string>;

constexpr const char* kNoText = "";  // JSON does not call a string `empty()`.

// The place where `marked` stands in a text, at its '|'.
Json place_in(const std::string& file, const std::string& text, std::string marked) {
    const std::size_t mark = marked.find('|');
    const std::size_t found = text.find(marked.erase(mark, 1));
    REQUIRE(found != std::string::npos);
    const std::string before = text.substr(0, found + mark);
    return {{"file", file},
            {"line", 1 + std::ranges::count(before, '\n')},
            {"offset", before.size() - (before.rfind('\n') + 1)}};
}

class Reader : public Client {
public:
    Reader(std::string file, std::string text) : file_(std::move(file)), text_(std::move(text)) {
        open(file_, text_);
    }

    [[nodiscard]] Json at(const std::string& name, const std::string& marked) const {
        return view(name, place_in(file_, text_, marked));
    }

    [[nodiscard]] Json hover(const std::string& marked) const { return at("hover", marked); }

    /// "lib.asm:3"
    [[nodiscard]] std::string definition(const std::string& marked) const {
        const Json place = at("definition", marked)["place"];
        return place["file"].get<std::string>() + ':' + place["line"].dump();
    }

    [[nodiscard]] Words offers(const std::string& marked, bool is_asked) const {
        Json request = place_in(file_, text_, marked);
        request["is_asked"] = is_asked;
        const Json completion = view("completion", request);
        Words words;
        for (const Json& offer : completion["offers"]) words.push_back(offer["text"]);
        return words;
    }

    [[nodiscard]] Words search(const std::string& query) const {
        Words headings;
        for (const Json& entry : view("reference", {{"query", query}}))
            headings.push_back(entry["heading"]);
        return headings;
    }

private:
    std::string file_;
    std::string text_;
};

Words offers_for(const std::string& file, const std::string& marked, bool is_asked = false) {
    std::string text = marked;
    return Reader(file, text.erase(text.find('|'), 1)).offers(marked, is_asked);
}

TEST_CASE("every word of the tools' tables has its entry") {
    Words words = assembler::all_keywords();
    for (const NamedAddress& port : kNamedAddresses) words.emplace_back(port.name);
    for (const runtime::Routine& routine : runtime::kRoutines) words.emplace_back(routine.name);
    const Reader assembly("a.asm", "HLT");
    for (const std::string& word : words) {
        CAPTURE(word);
        const std::string line = assembler::is_keyword(word) ? word : "LDI R0, " + word;
        const Json hover = Reader("a.asm", line).hover(line + '|');
        CHECK(hover["meaning"] != kNoText);
        CHECK(std::ranges::count(assembly.search(word), hover["topic"].get<std::string>()) == 1);
    }
    const Reader ognivo("a.py", "pass");
    for (const ognivo::check::BuiltinInfo& builtin : ognivo::check::kBuiltins)
        CHECK(ognivo.search(std::string(builtin.name)).at(0) == builtin.example);
}

TEST_CASE("each entry has a heading of its own, Russian, and code that assembles") {
    Reader reader("a.asm", "HLT");
    const Json english = reader.view("reference", {{"query", ""}});
    reader.send("set_language", {{"language", "ru"}});
    const Json russian = reader.view("reference", {{"query", ""}});
    std::set<Json> headings;
    for (std::size_t index = 0; index < english.size(); ++index) {
        const Json& entry = english[index];
        CAPTURE(entry.dump());
        CHECK(headings.insert(entry["heading"]).second);
        CHECK(russian[index]["heading"] == entry["heading"]);
        CHECK(russian[index]["meaning"] != entry["meaning"]);
        if (entry["code"] == kNoText) continue;
        reader.open("a.asm", entry["code"]);
        CHECK(reader.view("run")["has_program"] == true);
    }
}

TEST_CASE("an entry's figures are those of the tables") {
    const Reader reader("a.asm", "HLT");
    const auto facts = [&](const char* query) {
        return reader.view("reference", {{"query", query}})[0]["facts"].get<Words>();
    };
    CHECK(facts("add") ==
          Words{"Sets Z and N from the result.", "Bytes: 1. Cycles: 1. First byte: 0111 aabb."});
    CHECK(facts("ldi") ==
          Words{"Leaves the flags as they are.", "Bytes: 2. Cycles: 1. First byte: 0001 aa00."});
    CHECK(facts("halt").back() == "Also written HALT.");
    CHECK(facts("out") == Words{"Address: 0xFF."});
    CHECK(facts("mod") == Words{"Changes R0, R2 and the flags.",
                                "CALL __mod adds its 7 bytes to the program, once."});
}

TEST_CASE("the reference is searched by names and then by meaning, in either language") {
    Reader reader("a.py", "pass");
    CHECK(reader.search("").front() == "print(x)");
    CHECK(reader.search("PLOT").front() == "plot(x, y)");
    CHECK(Reader("a.asm", "HLT").search("plot").front() == "__plot");
    CHECK(reader.search(" stack  pushes ") == Words{"PUSH Ra"});
    CHECK(reader.search("ports").size() == kNamedAddresses.size());
    CHECK(reader.search("no such thing").empty());
    reader.send("set_language", {{"language", "ru"}});
    CHECK(reader.search("УМНОЖАЕТ") == Words{"__mul"});
    CHECK(reader.search("кладет стек Ra") == reader.search("Кладёт стек ra"));
    CHECK(reader.search("кладет стек Ra").at(0) == "PUSH Ra");
}

TEST_CASE("the reference opens at the word under the cursor, or the nearest on its left") {
    const Reader ognivo("a.py", "x: i8 = 1\nplot(x, abs(x))\ny = x\n");
    CHECK(ognivo.at("topic", "pl|ot") == "plot(x, y)");
    CHECK(ognivo.at("topic", "(x,|") == "plot(x, y)");
    CHECK(ognivo.at("topic", "|abs") == "abs(x)");
    CHECK(ognivo.at("topic", "i|8") == "i8");
    CHECK(ognivo.at("topic", "y = x|") == kNoText);
    const Reader assembly("a.asm", "ld r0, [ r1 ]\nLD R0, [IN] ; JMP\nadd: ADD R0, R2\n");
    CHECK(assembly.at("topic", "l|d") == "LD Ra, [Rb]");
    CHECK(assembly.at("topic", "L|D") == "LD Ra, [addr]");
    CHECK(assembly.at("topic", "JM|P") == "IN");
    CHECK(assembly.at("topic", "R2|") == "ADD Ra, Rb");
    CHECK(assembly.at("topic", "a|dd:") == kNoText);
}

TEST_CASE("hover shows a variable's value only in its own scope") {
    Reader reader("a.py", R"(def first(n):
    """Doubles it."""
    x = n + n
    return x
def second(m):
    x = m + 1
    return x + g
x = read()
g = read()
t = [x for x in range(2)]
print(first(3), second(4), x, t[g])
)");
    reader.send("toggle_breakpoint", {{"file", "a.py"}, {"line", 4}});
    reader.go("run_or_pause");
    reader.send("type_input", {{"text", "9 1"}});
    REQUIRE(reader.view("run")["line"]["line"] == 4);

    CHECK(reader.hover("|x = n") == Json{{"offset", 4},
                                         {"length", 1},
                                         {"heading", "x"},
                                         {"value", "x = 6 = 0x06 = 0b00000110"},
                                         {"meaning", "A local variable of first."},
                                         {"topic", ""}});
    CHECK(reader.hover("|x = m")["value"] == kNoText);
    CHECK(reader.hover("|x = m")["meaning"] == "A local variable of second.");
    CHECK(reader.hover("|x = read")["value"] == "x = 9 = 0x09 = 0b00001001");
    CHECK(reader.hover("x + |g")["value"] == "g = 1 = 0x01 = 0b00000001");
    CHECK(reader.hover("[|x for")["value"] == kNoText);
    CHECK(reader.hover("|first(3)")["heading"] == "def first(n)");
    CHECK(reader.hover("|first(3)")["meaning"] == "Doubles it.");
    CHECK(reader.hover("Doub|les")["heading"] == kNoText);
}

TEST_CASE("hover follows the chosen call, on the machine and on the interpreter") {
    for (const bool is_interpreted : {false, true}) {
        Reader reader("a.py", "def f(n):\n    if n > 1:\n        f(n - 1)\n    print(n)\nf(2)\n");
        reader.send("step_as_written", {{"is_on", is_interpreted}});
        reader.send("toggle_breakpoint", {{"file", "a.py"}, {"line", 4}});
        reader.go("run_or_pause");
        CHECK(reader.hover("if |n")["value"] == "n = 1 = 0x01 = 0b00000001");
        reader.send("choose_call", {{"row", 1}});
        CHECK(reader.hover("if |n")["value"] == "n = 2 = 0x02 = 0b00000010");
    }
}

TEST_CASE("beside a program that does not fit, assembly has meanings and no values") {
    std::string main;
    for (int line = 0; line < 100; ++line) main += "print(read())\n";
    const std::string linked = "spare: INC R0\nRET\n";
    Client client;
    client.send(
        "open",
        {{"sources", {{{"name", "a.py"}, {"text", main}}, {{"name", "b.asm"}, {"text", linked}}}}});
    for (const char* word : {"|spare", "|R0"}) {
        const Json hover = client.view("hover", place_in("b.asm", linked, word));
        CHECK(hover["meaning"] != kNoText);
        CHECK(hover["value"] == kNoText);
    }
}

TEST_CASE("hover knows a built-in from a name that hides it, in a text with errors") {
    Reader reader("a.py", "N = 2 * 4\ndef f(max):\n    return max +\nprint(max(N, 1) # N\n");
    CHECK(reader.hover("return |max")["meaning"] == "A parameter of f.");
    CHECK(reader.hover("(|max(")["topic"] == "max(a, b)");
    CHECK(reader.hover("(|N,")["heading"] == "N = 8");
    CHECK(reader.hover("# |N")["heading"] == kNoText);
    reader.send("set_language", {{"language", "ru"}});
    CHECK(reader.hover("return |max")["meaning"] == "Параметр функции f.");
}

constexpr const char* kHelpedAssembly = R"(STEP = 2 * 3            ; how far
.macro wait count
.again: DEC count
        JNZ .again
.endm
.macro variable name
name:   .byte 7
.endm
; Counts down,
; and stops.
main:   LDI R1, STEP
.again: wait R1
        JNZ .again ; STEP
второй: CALL __mul
.again: ST R0, [OUT]
        JC .again
        LD R2, [счёт]
        HLT
        variable счёт
)";

TEST_CASE("hover in assembly") {
    Reader reader("a.asm", kHelpedAssembly);
    reader.go("step_into");
    CHECK(reader.hover("R1, |STEP") == Json{{"offset", 16},
                                            {"length", 4},
                                            {"heading", "STEP = 2 * 3"},
                                            {"value", "STEP = 6 = 0x06 = 0b00000110"},
                                            {"meaning", "how far"},
                                            {"topic", ""}});
    CHECK(reader.hover("; |STEP")["heading"] == kNoText);
    CHECK(reader.hover("|main")["meaning"] == "Counts down, and stops.");
    CHECK(reader.hover("JC |.again")["meaning"] == "A label that is local to второй.");
    CHECK(reader.hover("JC .ag|ain")["value"] == "Address: 0x09.");
    CHECK(reader.hover("[сч|ёт]")["value"] == "счёт = 7 = 0x07 = 0b00000111\nAddress: 0x10.");
    CHECK(reader.hover("LDI R|1")["value"] == "R1 = 6 = 0x06 = 0b00000110");
    CHECK(reader.hover("wa|it R1")["heading"] == ".macro wait count");
    CHECK(reader.hover("DEC co|unt")["meaning"] == "A parameter of this macro.");
    CHECK(reader.hover("|.byte")["topic"] == ".byte n, ...");
    CHECK(reader.hover("__m|ul")["meaning"] == "Multiplies R0 by R1, modulo 256.");
}

TEST_CASE("a local label is defined in its own scope, and one's own name hides a port") {
    const Reader reader("a.asm", std::string(kHelpedAssembly) + "OUT: what a ?mistake\n");
    CHECK(reader.definition("JNZ .again|\n.endm") == "a.asm:3");
    CHECK(reader.definition("JNZ |.again ;") == "a.asm:12");
    CHECK(reader.definition("JC |.again") == "a.asm:15");
    CHECK(reader.definition("|wait R1") == "a.asm:2");
    CHECK(reader.definition("[|счёт]") == "a.asm:19");
    CHECK(reader.definition("[|OUT]") == "a.asm:20");
    CHECK(reader.definition("|__mul") == "<runtime-lib>/mul.asm:3");
    CHECK(reader.at("definition", "|HLT")["topic"] == "HLT");
    CHECK(reader.at("definition", "wh|at")["refusal"] == "there is no defined name at the cursor");
}

TEST_CASE("definitions are found in linked and included files") {
    const std::string main = "def twice(n): ...\nn = read()\nprint(twice(n))\n";
    const std::string linked = ".include \"inc/k.asm\"\ntwice: LDI R1, K\nRET\nn: .byte 5\n";
    Reader reader("a.py", main);
    CHECK(reader.definition("(|twice(n))") == "a.py:1");  // No file has its label yet.
    reader.files.put("lib/inc/k.asm", ".include \"k.asm\"\nK = 2\n");
    const Json sources{{{"name", "a.py"}, {"text", main}},
                       {{"name", "lib/b.asm"}, {"text", linked}}};
    reader.send("edit", {{"sources", sources}});
    const auto in_linked = [&](const char* name, const char* marked) {
        return reader.view(name, place_in("lib/b.asm", linked, marked));
    };
    CHECK(reader.definition("(|twice(n))") == "lib/b.asm:2");
    CHECK(reader.definition("(twice(|n))") == "a.py:2");
    CHECK(in_linked("definition", "R1, |K")["place"] ==
          Json{{"file", "lib/inc/k.asm"}, {"line", 2}, {"offset", 0}});
    CHECK(in_linked("definition", "inc/|k")["place"]["file"] == "lib/inc/k.asm");

    reader.files.put("lib/inc/k.asm", "K = 2\n");
    reader.send("reload");
    CHECK(in_linked("definition", "R1, |K")["place"]["line"] == 1);
    REQUIRE(reader.view("run")["has_program"] == true);
    CHECK(in_linked("hover", "|n: .byte")["value"] == kNoText);  // Not that of Ognivo's `n`.
}

TEST_CASE("Ognivo's offers are what is visible there, the nearest first") {
    CHECK(offers_for("a.py", "prime = 1\ndef f(price):\n    return pr|") ==
          Words{"price", "prime", "print"});
    CHECK(offers_for("a.py", "def f(price):\n    pass\nx = (pr|") == Words{"print"});
    CHECK(offers_for("a.py", "wh|") == Words{"while"});
    CHECK(offers_for("a.py", "Total = 1\ntop = 2\nprint(f'{to|}')") == Words{"top", "Total"});
    CHECK(offers_for("a.py", "import random\nrandom.ra|") == Words{"randint", "randrange"});
    CHECK(offers_for("a.py", "x: u|", true) == Words{"unplot", "u16"});
    CHECK(offers_for("a.py", "plo| = 1", true) == Words{"plot"});
}

TEST_CASE("assembly's offers suit their place in the line, and follow its letter case") {
    CHECK(offers_for("a.asm", ".macro pause\n.endm\nx: p|", true) == Words{"pause", "push", "pop"});
    CHECK(offers_for("a.asm", "PU|") == Words{"PUSH"});
    CHECK(offers_for("a.asm", ".en|") == Words{".endm", ".endif"});
    CHECK(offers_for("a.asm", "outer: ST R0, [ou|]") == Words{"outer", "OUT"});
    CHECK(offers_for("a.asm", "outer: JMP ou|") == Words{"outer"});
    CHECK(offers_for("a.asm", "a:\n.loop:\nb:\n.last: JMP .l|") == Words{".last"});
    CHECK(offers_for("a.asm", "Счёт: CALL сч|") == Words{"Счёт"});
    CHECK(offers_for("a.asm", "CALL __p|") == Words{"__pixel", "__plot", "__print"});
}

TEST_CASE("nothing is offered unasked where it would be in the way") {
    for (const char* text : {"p|", "pr|int", "in|", "# pr|", "x = 'pr|", "'''\npr|\n'''", "def pr|",
                             "def f(pr|", "for pr|", "a.pr|", "x0 = 0\nx = 0x|"}) {
        CAPTURE(text);
        CHECK(offers_for("a.py", text).empty());
    }
    for (const char* text :
         {"LD|", "st|", "HLT ; PU|", ".byte \"OU|", ".macro pu|", ".equ OU|", "ADD R0, r1|"}) {
        CAPTURE(text);
        CHECK(offers_for("a.asm", text).empty());
    }
    CHECK(offers_for("a.asm", "LD|", true) == Words{"LD", "LDI", "LDR"});
}

TEST_CASE("help goes by the latest text, and a key waits for no index of a long one") {
    using namespace workbench;
    MemoryFiles files;
    std::vector<Work> waiting;
    Session session(
        {.files = &files, .start_work = [&](const Work& work) { waiting.push_back(work); }});
    session.execute(command::Open{{SourceFile("a.py", "apple = 1\nprint(ap)")}});
    REQUIRE(run_view(session).is_building);
    CHECK(completion_view(session, {"a.py", 2, 8}, false).offers.at(0).text == "apple");

    const std::string padding = '#' + std::string(100'000, '-') + '\n';
    const auto offers_after = [&](const std::string& text, int line) {
        session.execute(command::Edit{{SourceFile("a.py", padding + text)}});
        Words words;
        for (const Offer& offer : completion_view(session, {"a.py", line, 6}, false).offers)
            words.push_back(offer.text);
        return words;
    };
    CHECK(offers_after("def f(apt):\n    ap\napex = 1\n", 3) == Words{"apple"});
    for (const Work& work : std::exchange(waiting, {})) work();
    CHECK(offers_after("def f(apt):\n    pass\n\n    ap\napex = 1\n", 5) == Words{"apt", "apex"});
    CHECK(definition_view(session, {"a.py", 6, 0}).place.line == 6);
}

TEST_CASE("a long docstring or comment is shown on one line, and cut short") {
    const std::string words = std::string(400, 'a');
    const Reader ognivo("a.py", "def f():\n    '''\n    One,\n    два.\n    '''\n");
    CHECK(ognivo.hover("|f(")["meaning"] == "One, два.");
    CHECK(Reader("a.asm", "x: HLT ;" + words).hover("|x")["meaning"] == words.substr(80) + "…");
}

TEST_CASE("in damaged examples, a hover covers its place and an offer continues its word") {
    using namespace workbench;
    std::mt19937 random(1);
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    MemoryFiles files;
    Session session({.files = &files, .start_work = [](const Work&) {}});
    int hovers = 0;
    int offers = 0;
    for (const EmbeddedFile& example : example_files()) {
        std::string text(example.contents);
        for (const char* piece : {".macro m a\n", "\"", "def ", "(", "\xFF", ":", ".", "я", "\r"})
            text.replace(below(text.size()), below(4), piece);
        const SourceFile source(std::string(example.name), text);
        session.execute(command::Open{{source}});
        for (int round = 0; round < 40; ++round) {
            const int line = 1 + below(source.line_count());
            const TextPlace place{source.name(), line, below(source.line(line).size() + 1)};
            CAPTURE(text, line, place.offset);
            if (const HoverView hover = hover_view(session, place); hover.length > 0) {
                ++hovers;
                CHECK(hover.offset <= place.offset);
                CHECK(place.offset <= hover.offset + hover.length);
            }
            const CompletionView completion = completion_view(session, place, true);
            CHECK(source.line(line).substr(0, place.offset).ends_with(completion.typed));
            if (completion.offers.empty()) continue;
            ++offers;
            CHECK(lower_case(completion.offers.back().text)
                      .starts_with(lower_case(completion.typed)));
        }
    }
    CHECK(hovers > 100);
    CHECK(offers > 100);
}

TEST_CASE("a place outside the text has no help, and a file's name gives its comment sign") {
    for (const char* file : {"a.py", "a.asm"}) {
        const Reader reader(file, "print\nHLT");
        for (const Json& place : {Json{{"file", "b.py"}, {"line", 1}, {"offset", 1}},
                                  Json{{"file", file}, {"line", -1}, {"offset", 0}},
                                  Json{{"file", file}, {"line", 2147483647}, {"offset", 0}},
                                  Json{{"file", file}, {"line", 1}, {"offset", -1}},
                                  Json{{"file", file}, {"line", 2}, {"offset", 2147483647}}}) {
            Json asking = place;
            asking["is_asked"] = true;
            CHECK(reader.view("hover", place)["heading"] == kNoText);
            CHECK(reader.view("definition", place)["place"]["file"] == kNoText);
            CHECK(reader.view("completion", asking)["offers"].empty());
        }
        CHECK(reader.view("syntax", {{"file", "A.PY"}}) ==
              Json{{"syntax", "ognivo"}, {"comment_sign", "#"}});
        CHECK(reader.view("syntax", {{"file", "a.s"}})["comment_sign"] == ";");
    }
}

}  // namespace
}  // namespace iskra::test
