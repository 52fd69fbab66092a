// What each of the optimiser's passes earns: how much worse the programs get with it turned off.
// Prints a table in Markdown, of the passes that the arguments name or else of all.
#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "benchmarks/geometric_mean.hpp"
#include "ognivo/compiler.hpp"
#include "tests/differential/harness/sample.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/files.hpp"

namespace {

using iskra::benchmark::GeometricMean;
using ognivo::Level;

// No code can be made without these, or the others take their work for granted.
constexpr std::array<std::string_view, 7> kIndispensable{
    "expand_arithmetic", "expand_text",          "simplify", "remove_dead_code", "tidy_blocks",
    "localise_globals",  "drop_unused_functions"};

struct Result {
    int ram = 0;     // At -Os.
    int cycles = 0;  // At -O2; 0 if it does not fit.
};

Result result_for(const std::string& path, std::string_view turned_off,
                  std::set<std::string_view>& fired) {
    const auto build = [&](Level level) {
        ognivo::Compilation built = ognivo::compile_without(
            turned_off, {{path, iskra::test::contents_of(path)}}, {.level = level});
        for (const std::string_view pass : passes_fired(built)) fired.insert(pass);
        return built;
    };
    const ognivo::Compilation small = build(Level::Os);
    const ognivo::Compilation fast = build(Level::O2);
    return {small.size + small.stack,
            fast.program ? iskra::test::figures_of(fast, path).cycles : 0};
}

// At -Os, of random programs with repeated code.
std::vector<int> ram_of_crowded(std::string_view turned_off, std::set<std::string_view>& fired) {
    constexpr std::uint32_t kCount = 40;
    std::vector<int> rams;
    for (std::uint32_t seed = 0; seed < kCount; ++seed) {
        const ognivo::Compilation built = ognivo::compile_without(
            turned_off, iskra::differential::random_sample(seed, {.is_crowded = true}).sources(),
            {.level = Level::Os});
        for (const std::string_view pass : passes_fired(built)) fired.insert(pass);
        rams.push_back(built.size + built.stack);
    }
    return rams;
}

// The mean change, and the worst.
class Loss {
public:
    void add(int without, int with) {
        if (without == 0) return;
        const double ratio = static_cast<double>(without) / with;
        mean_.add(ratio);
        worst_ = std::max(worst_, ratio);
    }
    [[nodiscard]] std::string cells() const {
        return fmt::format("{:+.1f}% | {:+.0f}%", 100 * (mean_.value() - 1), 100 * (worst_ - 1));
    }

private:
    GeometricMean mean_;
    double worst_ = 1;
};

}  // namespace

int main(int argc, char** argv) try {
    std::vector<std::string> paths;
    for (const std::string folder : {"", "/large", "/natural", "/games", "/more"}) {
        for (const std::string& path : iskra::test::files_in("programs" + folder, ".py")) {
            paths.push_back(path);
        }
    }
    std::set<std::string_view> passes;
    std::vector<Result> whole;
    whole.reserve(paths.size());
    for (const std::string& path : paths) whole.push_back(result_for(path, {}, passes));
    const std::vector<int> whole_crowded = ram_of_crowded({}, passes);
    for (const std::string_view pass : kIndispensable) passes.erase(pass);
    if (argc > 1) passes = {argv + 1, argv + argc};

    fmt::print(
        "Over {} programs.\n\n| without | `-Os` RAM | worst | `-O2` cycles | worst | crowded | "
        "worst |\n",
        paths.size());
    fmt::print("|---|--:|--:|--:|--:|--:|--:|\n");
    for (const std::string_view pass : std::set(passes)) {
        Loss ram;
        Loss cycles;
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const Result result = result_for(paths[i], pass, passes);
            ram.add(result.ram, whole[i].ram);
            cycles.add(result.cycles, whole[i].cycles);
        }
        Loss crowded;
        const std::vector<int> rams = ram_of_crowded(pass, passes);
        for (std::size_t i = 0; i < rams.size(); ++i) crowded.add(rams[i], whole_crowded[i]);
        fmt::print("| `{}` | {} | {} | {} |\n", pass, ram.cells(), cycles.cells(), crowded.cells());
        std::fflush(stdout);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "passes: %s\n", error.what());
    return 1;
}
