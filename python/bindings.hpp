// What the parts of the module `iskra._core` share. iskra/_core.pyi describes it for Python.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "common/result.hpp"
#include "ognivo/compiler.hpp"

namespace iskra::python {

namespace py = pybind11;

/// A build, which may have failed. It never changes, so any thread may read it.
using Build = std::shared_ptr<ognivo::Compilation>;

/// Of every message. To be used only under the interpreter's lock.
[[nodiscard]] Language& language();

/// Raises ValueError.
[[noreturn]] void refuse(const Message& message);

/// Which of `choices` it is, or else a ValueError.
std::size_t choose(const std::string& word, std::span<const std::string_view> choices);

/// With U+FFFD for what is not UTF-8.
[[nodiscard]] py::str to_str(std::string_view text);

/// For a thread that has let go of the lock: raises KeyboardInterrupt after Ctrl+C.
void heed_signals();

void bind_builds(py::module_& module);
void bind_runs(py::module_& module);
void bind_comparison(py::module_& module);
void bind_tree(py::module_& module);

}  // namespace iskra::python
