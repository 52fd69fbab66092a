// A user who presses anything at any time.
#include <array>
#include <map>
#include <random>
#include <string>

#include "tests/workbench/client.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

constexpr std::array kPrograms{
    R"(def fib(n, seen):
    seen[n] += 1
    if n < 2:
        return n
    return fib(n - 1, seen) + fib(n - 2, seen)
counts = [0] * 5
print(fib(4, counts))
)",
    R"(def far(p):
    d: i16 = p[0] - 300
    return d, p[1] > 2
for i in range(4):
    d, is_big = far((i, random()))
    word = "big" if is_big else "small"
    plot(i, d)
    print(word, d)
)",
};

class RandomUser {
public:
    explicit RandomUser(unsigned seed) : random_(seed) { client.open("a.py", pick(kPrograms)); }

    /// Says whether the recorded run may have been replaced.
    bool act() {
        const Json rows = client.view("variables")["rows"];
        const Json subject = rows.empty() || below(5) == 0
                                 ? Json{{"kind", "pixel"}, {"index", below(8)}, {"item", below(4)}}
                                 : pick(rows)["subject"];
        const int line = 1 + below(9);
        switch (below(24)) {
            case 0:
                client.run_on(
                    pick(std::array{"O0", "O1", "O2", "Os", "interpreter", "interpreter"}));
                return true;
            case 1: client.try_to("set_value", {{"subject", subject}, {"text", "1"}}); return true;
            case 2: client.try_to("go", {{"motion", "run_or_pause"}}); return true;
            case 3: client.toggle_breakpoint(line); break;
            case 4: client.try_to("toggle_watchpoint", {{"subject", subject}}); break;
            case 5: client.try_to("run_to_line", {{"line", {{"line", line}}}}); break;
            case 6:
            case 7: client.try_to("find_writer", {{"subject", subject}}); break;
            case 8:
            case 9: client.try_to("choose_call", {{"row", below(3)}}); break;
            case 10: client.send("seek", {{"cycle", below(300)}}); break;
            default:
                client.go(pick(std::array{"step_into", "step_into", "step_into", "step_over",
                                          "step_out", "step_instruction", "step_line_back",
                                          "step_instruction_back", "run_back"}));
        }
        return false;
    }

    /// What depends on the cycle alone, and not on the way to it.
    [[nodiscard]] Json seen() const {
        Json values;
        const Json rows = client.view("variables")["rows"];
        for (const Json& row : rows) values.push_back(row["text"]);
        return {values, client.view("calls"), client.output(), client.view("screen"),
                client.view("value_stack")};
    }

    Client client;

private:
    int below(std::size_t end) { return static_cast<int>(random_() % end); }

    template <typename Choices>
    typename Choices::value_type pick(const Choices& choices) {
        return choices[below(choices.size())];
    }

    std::mt19937 random_;
};

}  // namespace

TEST_CASE("whatever commands lead to a cycle it looks the same") {
    int revisits = 0;
    for (unsigned seed = 0; seed < 8; ++seed) {
        RandomUser user(seed);
        std::map<std::uint64_t, Json> history;
        for (int action = 0; action < 120; ++action) {
            CAPTURE(seed, action);
            if (user.act()) history.clear();
            const Json run = user.client.view("run");
            // Only the optimiser's inlined calls can be entered without a cycle passing.
            const bool is_literal = run["is_interpreted"] || run["options"]["level"] == "O0" ||
                                    run["options"]["level"] == "O1";
            const Json seen = user.seen();
            if (!is_literal || user.client.view("calls").at(0)["is_chosen"] == false) continue;
            const auto [known, is_new] = history.emplace(run["cycle"], seen);
            REQUIRE(known->second == seen);
            revisits += is_new ? 0 : 1;
        }
    }
    CHECK(revisits > 50);
}
