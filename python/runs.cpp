// A machine with its devices, which can be stepped or run.
#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "assembler/disassembler.hpp"
#include "emulator/run.hpp"
#include "grader/checks.hpp"
#include "python/bindings.hpp"

namespace iskra::python {
namespace {

class Run {
public:
    Run(Build build, std::vector<Byte> input, std::vector<Byte> keys, std::uint32_t seed,
        std::uint64_t max_frames)
        : build_(std::move(build)),
          settings_{.input = std::move(input),
                    .keys = std::move(keys),
                    .seed = seed,
                    .max_frames = max_frames},
          machine_(build_->program.value().image) {}
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    // Everything is reached through this, since `resume` lets other threads in.
    Run& idle() {
        if (is_busy_)
            throw std::runtime_error(say("another thread is running this machine").in(language()));
        return *this;
    }

    void step() {
        if (can_go_on()) status_ = iskra::step(machine_, devices_);
    }

    // Goes on until it has taken `max_cycles` in all; 0 for no limit.
    void resume(std::uint64_t max_cycles) {
        constexpr std::uint64_t kCyclesWithLock = 20'000;  // Handing it over would take longer.
        constexpr std::uint64_t kCyclesBetweenSignals = 5'000'000;
        if (!can_go_on()) return;
        if (max_cycles == 0) max_cycles = std::numeric_limits<std::uint64_t>::max();
        const auto run_for = [&](std::uint64_t cycles) {
            status_ = run(machine_, devices_, std::min(machine_.cycles + cycles, max_cycles));
            if (status_ == Status::CycleLimit && machine_.cycles < max_cycles)
                status_ = Status::Running;
        };
        run_for(kCyclesWithLock);
        if (status_ != Status::Running) return;

        is_busy_ = true;
        const std::unique_ptr<bool, void (*)(bool*)> busy(&is_busy_,
                                                          [](bool* flag) { *flag = false; });
        const py::gil_scoped_release unlock;
        for (; status_ == Status::Running; heed_signals()) run_for(kCyclesBetweenSignals);
    }

    [[nodiscard]] std::string stop() const {
        if (status_ == Status::Running) return {};
        return grader::describe_stop(
            *build_->program, {.status = status_, .devices = devices_.state(), .machine = machine_},
            language());
    }

    [[nodiscard]] std::string instruction() const {
        return assembler::disassemble_at(machine_.memory, machine_.cpu.pc,
                                         build_->program->debug.symbols)
            .text;
    }

    [[nodiscard]] Machine& machine() { return machine_; }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] std::string_view output() const { return devices_.output(); }

private:
    [[nodiscard]] bool can_go_on() const {
        return status_ == Status::Running || status_ == Status::CycleLimit;
    }

    Build build_;
    RunSettings settings_;
    Machine machine_;
    Devices devices_{settings_};
    Status status_ = Status::Running;
    bool is_busy_ = false;
};

void store(Run& run, long long address, Byte value) {
    if (address < 0 || address >= kFirstPort) {
        refuse(say("the address {address} is neither in RAM nor on the screen", address));
    }
    run.idle().machine().memory[address] = value;
}

}  // namespace

void bind_runs(py::module_& module) {
    module.attr("DEFAULT_MAX_CYCLES") = kDefaultMaxCycles;
    py::class_<Cpu>(module, "Cpu")
        .def_readonly("registers", &Cpu::reg)
        .def_readonly("pc", &Cpu::pc)
        .def_readonly("sp", &Cpu::sp)
        .def_readonly("z", &Cpu::z)
        .def_readonly("c", &Cpu::c)
        .def_readonly("n", &Cpu::n);
    py::class_<Run>(module, "Machine")
        .def(py::init<Build, std::vector<Byte>, std::vector<Byte>, std::uint32_t, std::uint64_t>())
        .def("step", [](Run& run) { run.idle().step(); })
        .def("resume", [](Run& run, std::uint64_t max_cycles) { run.idle().resume(max_cycles); })
        .def("status", [](Run& run) { return name_of(run.idle().status()); })
        .def("stop", [](Run& run) { return to_str(run.idle().stop()); })
        .def("output", [](Run& run) { return to_str(run.idle().output()); })
        .def("instruction", [](Run& run) { return to_str(run.idle().instruction()); })
        .def("cycles", [](Run& run) { return run.idle().machine().cycles; })
        .def("cpu", [](Run& run) { return run.idle().machine().cpu; })
        .def("memory",
             [](Run& run) { return py::bytes(to_file_contents({run.idle().machine().memory})); })
        .def("store", store)
        .def("set_register", [](Run& run, std::size_t number, Byte value) {
            run.idle().machine().cpu.reg.at(number) = value;
        });
}

}  // namespace iskra::python
