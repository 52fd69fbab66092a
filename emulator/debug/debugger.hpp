// The debugger of the machine: a SourceDebugger that also knows registers and addresses.
//
//     Debugger debugger(program);
//     debugger.run();
//     while (debugger.is_running()) debugger.advance(100'000);
#pragma once

#include <bitset>

#include "emulator/debug/machine_moment.hpp"
#include "emulator/debug/memory_roles.hpp"
#include "emulator/debug/source_debugger.hpp"
#include "emulator/debug/write_query.hpp"

namespace iskra {

/// What the latest command changed or, while one is running, its latest slice.
struct Changes {
    std::bitset<kRegisterCount> registers{};
    std::bitset<kMemorySize> memory{};
    bool pc = false;
    bool sp = false;
    bool z = false;
    bool c = false;
    bool n = false;
};

class Debugger final : public SourceDebugger {
public:
    /// Starts paused at the first line. Of the settings' limits, `max_cycles` does not apply.
    explicit Debugger(Program program, RunSettings settings = {});

    void find_writer(Place place);
    void find_pixel_writer(int x, int y) override;

    /// SP is kept at F0 or below.
    void set_cpu(const Cpu& cpu);

    /// Ignored for the ports.
    void set_memory(Byte address, Byte value);
    void set_screen_row(int y, Byte row) override { set_memory(to_byte(kScreen + y), row); }
    bool set_variable(const VariablePart& part, int number) override;

    [[nodiscard]] bool reads_keys() const override;
    [[nodiscard]] bool has_code(SourceLine line) const override { return map_.has_code(line); }

    [[nodiscard]] const Machine& machine() const { return *now().machine(); }
    [[nodiscard]] MemoryRoles memory_roles() const;
    [[nodiscard]] Changes changes() const;
    [[nodiscard]] std::optional<Diagnostic> fault(
        Audience audience = Audience::Scripts) const override;
    [[nodiscard]] std::vector<LineProfile> profile() const override;
    [[nodiscard]] const CodeMap& code_map() const { return map_; }

private:
    [[nodiscard]] std::unique_ptr<Moment> first_moment(AnyPorts& ports) const override;
    void trace(const VariablePart& part, const std::string& name) override;
    void trace_writer(const WriteQuery& query, std::uint64_t asked_at);
    void set_machine(const Machine& edited);

    [[nodiscard]] const MachineMoment& moment() const {
        return static_cast<const MachineMoment&>(now());
    }

    CodeMap map_;
};

}  // namespace iskra
