// What web/src/worker/core.ts calls. Times are in milliseconds.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>

#include "wasm/bench.hpp"
#include "workbench/json.hpp"

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

iskra::wasm::Bench the_bench;
std::string the_request;
std::string the_answer;

}  // namespace

extern "C" {

/// Where to write the next request.
char* iskra_make_room(std::size_t size) {
    the_request.resize(size);
    return the_request.data();
}

// Each of these three gives an answer, which lasts until the next.

const char* iskra_command() {
    return (the_answer = execute_json(the_bench.session(), the_request)).data();
}

const char* iskra_view() {
    return (the_answer = view_json(the_bench.session(), the_request)).data();
}

const char* iskra_service() {
    return (the_answer = the_bench.answer(the_request)).data();
}

std::size_t iskra_answer_size() {
    return the_answer.size();
}

bool iskra_tick(double now) {
    return the_bench.session().tick(duration_cast<iskra::workbench::Time>(Milliseconds(now)));
}

/// Negative if the machine has nothing to do.
double iskra_next_tick() {
    const auto next = the_bench.session().next_work();
    return next ? std::max(0.0, Milliseconds(*next).count()) : -1;
}

bool iskra_work() {
    return the_bench.work();
}
}
