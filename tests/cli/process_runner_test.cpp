// Jobs that really crash, in real child processes.
#include "cli/process_runner.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <new>
#include <stdexcept>
#include <vector>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

using StopClock = grader::Runner::StopClock;
using Deed = std::function<std::string(const StopClock&)>;

std::vector<std::string> fates_of(const std::vector<Deed>& deeds, unsigned width,
                                  cli::JobLimits limits) {
    const auto work = [&](const std::string& request, const StopClock& stop_clock) {
        // Catch2 would take the child's crash for its own.
        for (const int signal : {SIGABRT, SIGSEGV}) std::signal(signal, SIG_DFL);
        close(STDERR_FILENO);
        return deeds[std::stoul(request)](stop_clock);
    };
    cli::ProcessRunner runner(width, limits);
    std::vector<std::string> fates(deeds.size());
    std::size_t started = 0;
    runner.run(work, [&]() -> std::optional<grader::Runner::Job> {
        if (started == deeds.size()) return std::nullopt;
        const std::size_t i = started++;
        return {{std::to_string(i), [&, i](const Result<std::string>& answer) {
                     fates[i] += answer ? *answer : english(answer.failure().message);
                 }}};
    });
    CHECK(waitpid(-1, nullptr, WNOHANG) == -1);  // No child is left.
    return fates;
}

// What becomes of `deed`, among others that must come to no harm.
std::string fate_of(const Deed& deed, cli::JobLimits limits = {}) {
    const std::string long_text(1 << 20, 'x');  // More than a socket holds.
    const Deed harmless = [&](const StopClock&) { return std::string(long_text); };
    const auto fates = fates_of({harmless, harmless, deed, harmless, harmless}, 2, limits);
    CHECK(std::ranges::count(fates, long_text) == 4);
    return fates[2];
}

std::string recurse(const volatile char* above) {
    volatile char frame[1024] = {*above};
    return frame[0] == 0 ? recurse(frame) + "." : "";
}

void spin_for_a_fifth_of_a_second() {
    for (const std::clock_t end = std::clock() + CLOCKS_PER_SEC / 5; std::clock() < end;) continue;
}

// For the shell: prints those children of the process $p that have run for a third of a second.
constexpr const char* kBusyChildren = R"sh(
    busy_children() {
        cat /proc/[0-9]*/stat 2>/dev/null |
            awk -v p=$p '$2 == "(iskra-test)" && $4 == p && $14 + $15 > 33 { print $1 }'
    }
    is_alive() { grep -qs '^State:.[^Z]' /proc/$1/status; }
)sh";

void write_endless_class(const ScratchFolder& folder) {
    folder.write("c.toml", "[[case]]\n[[case]]");
    for (const char* name : {"first.asm", "last.asm", "model.asm"}) folder.write(name, "HLT");
    folder.write("endless.asm", "JMP 0");
}

}  // namespace

TEST_CASE("a job that crashes ends only itself") {
    const auto aborts = [](const StopClock&) -> std::string { std::abort(); };
    const auto throws = [](const StopClock&) -> std::string { throw std::logic_error("bug"); };
    const auto exits = [](const StopClock&) -> std::string { _exit(3); };
    const auto overflows = [](const StopClock&) {
        const rlimit small_stack{1 << 20, 1 << 20};
        setrlimit(RLIMIT_STACK, &small_stack);
        return recurse("");
    };
    const auto segfaults = [](const StopClock&) {
        void* page = mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        return std::string(1, *static_cast<volatile char*>(page));
    };
    CHECK(fate_of(aborts) == "its process was ended by signal 6 (Aborted)");
    CHECK(fate_of(throws) == "its process was ended by signal 6 (Aborted)");
    CHECK(fate_of(exits) == "its process ended with status 3");
    CHECK(fate_of(overflows) == "its process was ended by signal 11 (Segmentation fault)");
    CHECK(fate_of(segfaults) == "its process was ended by signal 11 (Segmentation fault)");
}

TEST_CASE("a job may take only so much memory") {
    const auto hoards = [](const StopClock&) {
        std::vector<std::string> hoard;
        while (hoard.size() < 128) hoard.emplace_back(1 << 20, 'x');
        spin_for_a_fifth_of_a_second();
        return std::string("not stopped");
    };
    CHECK(fate_of(hoards, {.mebibytes = 32}) ==
          "its process took more than the limit of 32 MiB of memory");
    CHECK(fate_of([](const StopClock&) -> std::string { throw std::bad_alloc(); }) ==
          "its process ran out of memory");
}

TEST_CASE("a job's time is limited until it stops the clock") {
    const auto builds_for_ever = [](const StopClock&) -> std::string {
        while (true) spin_for_a_fifth_of_a_second();
    };
    const auto waits_for_ever = [](const StopClock&) -> std::string {
        while (true) pause();
    };
    const auto runs_long = [](const StopClock& stop_clock) {
        stop_clock();
        spin_for_a_fifth_of_a_second();
        return std::string("done");
    };
    CHECK(fate_of(builds_for_ever, {.milliseconds = 100}) ==
          "building it took more than the limit of 0.1 s");
    CHECK(fate_of(waits_for_ever, {.milliseconds = 100}) ==
          "building it took more than the limit of 0.1 s");
    CHECK(fate_of(runs_long, {.milliseconds = 100}) == "done");
}

TEST_CASE("a job does not pay for what ran before it") {
    bool is_spoilt = false;
    const Deed spoils = [&](const StopClock&) { return std::to_string(is_spoilt = true); };
    const Deed minds = [&](const StopClock&) -> std::string {
        if (is_spoilt) std::abort();
        return "done";
    };
    CHECK(fates_of({spoils, minds}, 1, {}) == std::vector<std::string>{"1", "done"});
}

TEST_CASE("iskra-test gives every row when a child is killed") {
    const std::string way = GENERATE("c.toml", "--against model.asm --inputs 0");
    const ScratchFolder folder;
    write_endless_class(folder);
    const Finished run = shell(
        folder, kBusyChildren + ("iskra-test " + way) +
                    " first.asm endless.asm last.asm --max-cycles 0 --csv r.csv & p=$!\n"
                    "while is_alive $p; do busy_children | xargs -r kill -9; sleep 0.1; done\n"
                    "wait $p");
    CHECK(run.status == 2);
    CHECK_THAT(run.out, contains("first.asm    pass") && contains("endless.asm  ungraded") &&
                            contains("last.asm     pass"));
    CHECK_THAT(contents_of(folder.path("r.csv")),
               contains("cannot grade 'endless.asm': its process was killed"));
}

TEST_CASE("no child outlives iskra-test") {
    const std::string signal = GENERATE("INT", "KILL");
    const ScratchFolder folder;
    write_endless_class(folder);
    // The shell would have a command in the background ignore SIGINT.
    const Finished run = shell(folder, kBusyChildren + ("signal=" + signal) + R"sh(
        env --default-signal iskra-test c.toml endless.asm --max-cycles 0 & p=$!
        until child=$(busy_children); [ -n "$child" ]; do is_alive $p || exit; sleep 0.1; done
        kill -$signal $p
        for turn in $(seq 600); do is_alive $child || { echo gone; exit; }; sleep 0.1; done
        kill -9 $child)sh");
    CHECK(run.out == "gone\n");
}

TEST_CASE("iskra-test makes do with fewer processes than it was asked for") {
    const ScratchFolder folder;
    write_endless_class(folder);
    const Finished run =
        shell(folder, "ulimit -n 24; iskra-test c.toml -j 50 $(yes first.asm | head -n 50)");
    CHECK_THAT(run.out, contains("50 of 50 passed"));
}
