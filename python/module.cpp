#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "common/text.hpp"
#include "emulator/devices.hpp"
#include "python/bindings.hpp"

namespace iskra::python {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void set_language(const std::string& code) {
    constexpr std::array<std::string_view, 2> kCodes{"en", "ru"};
    language() = static_cast<Language>(choose(code, kCodes));
}

}  // namespace

Language& language() {
    static Language chosen = choose_language(
        {variable("LANGUAGE"), variable("LC_ALL"), variable("LC_MESSAGES"), variable("LANG")});
    return chosen;
}

void refuse(const Message& message) {
    throw py::value_error(to_valid_utf8(message.in(language())));
}

std::size_t choose(const std::string& word, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, word);
    if (found != choices.end()) return found - choices.begin();
    std::string all;
    for (const std::string_view choice : choices)
        all.append(all.empty() ? "" : ", ").append(choice);
    refuse(say("'{value}' is not one of {choices}", word, all));
}

py::str to_str(std::string_view text) {
    return to_valid_utf8(text);
}

void heed_signals() {
    const py::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

}  // namespace iskra::python

PYBIND11_MODULE(_core, module) {
    using namespace iskra::python;
    module.attr("VERSION") = ISKRA_VERSION;
    module.def("set_language", set_language);
    module.def("next_random", [](std::uint32_t state) {
        const iskra::Byte value = iskra::next_random(state);
        return std::pair(value, state);
    });
    module.def("to_byte", [](long long value) {
        if (std::in_range<iskra::Byte>(value)) return value;
        refuse(iskra::say("{value} is no byte: write a number from 0 to 255", value));
    });
    bind_builds(module);
    bind_runs(module);
    bind_comparison(module);
    bind_tree(module);
}
