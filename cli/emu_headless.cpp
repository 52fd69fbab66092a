#include "cli/emu_headless.hpp"

#include <algorithm>
#include <cstdio>
#include <limits>

#include "common/debug_file.hpp"
#include "driver/load.hpp"
#include "driver/reports/json.hpp"
#include "driver/reports/profile_table.hpp"
#include "driver/reports/trace.hpp"
#include "driver/wrap_note.hpp"
#include "emulator/debug/stop_report.hpp"
#include "emulator/run.hpp"
#include "host/files.hpp"
#include "pictures/pictures.hpp"

namespace iskra::cli {
namespace {

/// The standard devices, with standard input behind IN and standard output behind the rest. Only
/// for --json is output kept, so otherwise a run of any length takes the same memory.
class StreamPorts {
public:
    explicit StreamPorts(const HeadlessOptions& options)
        : options_(options),
          settings_{.input = options.run.input.value_or(std::vector<Byte>()),
                    .keys = options.run.keys,
                    .seed = options.run.seed,
                    .max_frames = options.run.max_frames},
          devices_(settings_) {}
    StreamPorts(const StreamPorts&) = delete;
    StreamPorts& operator=(const StreamPorts&) = delete;

    std::optional<Byte> read(Byte address) {
        if (address != port::kIn || options_.run.input) return devices_.read(address);
        pass_output_on();
        if (is_output_lost_ && !options_.saves_pictures()) return std::nullopt;  // Ends the run.
        const Result<std::optional<Byte>> number = read_standard_input();
        if (!number) bad_input_ = number.failure();
        if (!number || !*number) return std::nullopt;
        ++numbers_read_;
        if (numbers_read_ <= ognivo::wraps::kMostSteps) settings_.input.push_back(**number);
        return *number;
    }

    Status write(Byte address, Byte value, const Screen& screen) {
        return devices_.write(address, value, screen);
    }

    void pass_output_on() {
        if (options_.json || devices_.output().empty()) return;
        is_mid_line_ = devices_.output().back() != '\n';
        if (!print(devices_.output()) || std::fflush(stdout) != 0) is_output_lost_ = true;
        devices_.clear_output();
    }

    [[nodiscard]] DeviceState state() const {
        DeviceState state = devices_.state();
        state.input_read += numbers_read_;
        state.transfers += numbers_read_;
        return state;
    }

    /// With as much of standard input as a replay can use.
    [[nodiscard]] const RunSettings& settings() const { return settings_; }

    [[nodiscard]] std::string_view kept_output() const { return devices_.output(); }
    [[nodiscard]] bool is_mid_line() const { return is_mid_line_; }
    [[nodiscard]] bool is_output_lost() const { return is_output_lost_; }
    [[nodiscard]] const std::optional<Failure>& bad_input() const { return bad_input_; }

private:
    const HeadlessOptions& options_;
    RunSettings settings_;
    Devices devices_;
    std::size_t numbers_read_ = 0;
    bool is_mid_line_ = false;
    bool is_output_lost_ = false;
    std::optional<Failure> bad_input_;
};

class HeadlessRun {
public:
    HeadlessRun(const Console& console, const HeadlessOptions& options,
                const ognivo::Compilation& loaded)
        : console_(console),
          options_(options),
          loaded_(loaded),
          map_(loaded.program->debug),
          machine_(loaded.program->image),
          ports_(options),
          animation_(machine_.screen()) {}

    int run_to_end() {
        const std::optional<Status> status = run_in_slices();
        if (!status) return kBadCall;
        if (ports_.bad_input()) return console_.refuse(*ports_.bad_input());

        const std::optional<Failure> failure = save_pictures();
        print_results(*status);
        report(*status);
        if (failure) return console_.refuse(*failure);
        if (has_lost_stream()) return kBadCall;
        return is_success(*status) ? kSuccess : kBadProgram;
    }

private:
    [[nodiscard]] bool has_lost_stream() const {
        return ports_.is_output_lost() || is_report_lost_;
    }

    // Nothing if the run was given up, because what it prints cannot be written. A run that has
    // pictures to save goes on without printing, though never for ever.
    std::optional<Status> run_in_slices() {
        // Output is passed on after each slice: soon enough to watch, and long before its limit.
        constexpr std::uint64_t kSlice = 1 << 20;
        const bool is_unlimited = options_.run.max_cycles == 0;
        const std::uint64_t limit =
            is_unlimited ? std::numeric_limits<std::uint64_t>::max() : options_.run.max_cycles;
        Status status = Status::CycleLimit;
        while (status == Status::CycleLimit && machine_.cycles < limit) {
            if (has_lost_stream() && is_unlimited && machine_.cycles >= kDefaultMaxCycles) {
                return std::nullopt;
            }
            const std::uint64_t end = machine_.cycles + std::min(kSlice, limit - machine_.cycles);
            const bool is_observed = is_tracing() || options_.profile || !options_.gif.empty();
            status = is_observed ? run_observed(end) : run(machine_, ports_, end);
            ports_.pass_output_on();
            if (has_lost_stream() && !options_.saves_pictures()) return std::nullopt;
        }
        return status;
    }

    [[nodiscard]] bool is_tracing() const { return options_.trace && !has_lost_stream(); }

    Status run_observed(std::uint64_t end) {
        while (machine_.cycles < end) {
            const Byte user_address = map_.user_address(machine_);
            const std::string traced =
                is_tracing() ? driver::trace_instruction(machine_, map_) : std::string();
            const Byte address = machine_.cpu.pc;
            const Status status = step(machine_, ports_);
            if (is_fault(status)) return status;

            ++cycles_[user_address];
            animation_.observe(machine_.cycles, machine_.screen(), ports_.state());
            if (!traced.empty()) {
                print_report(traced + driver::trace_outcome(machine_.cpu, address, map_));
                ports_.pass_output_on();
            }
            if (status != Status::Running) return status;
        }
        return Status::CycleLimit;
    }

    // A result that goes to standard error. Unlike a message, it must not be lost in silence.
    void print_report(std::string_view text) {
        if (!print_message(text)) is_report_lost_ = true;
    }

    void print_results(Status status) {
        const std::string profile =
            options_.profile ? driver::format_profile(cycles_, machine_, map_, console_.language())
                             : "";
        if (options_.json) {
            print(driver::format_json(status, machine_, ports_.kept_output(), loaded_.diagnostics,
                                      loaded_.sources, console_.language()));
            if (options_.profile) print_report(profile);
            return;
        }
        print_final_screen(machine_.screen(), options_.run, ports_.is_mid_line());
        if (options_.profile && ports_.is_mid_line() && !options_.run.screen) print("\n");
        print(profile);
    }

    [[nodiscard]] std::optional<Diagnostic> find_wrap_note(Status status) const {
        namespace wraps = ognivo::wraps;
        wraps::Run run{.settings = ports_.settings(),
                       .cut_short = driver::reach_of(status, machine_, ports_.state(), map_)};
        if (machine_.cycles > wraps::kLongRunCycles) run.most_steps = wraps::kStepsOfLongRun;
        return driver::find_wrap_note(loaded_, run);
    }

    void report(Status status) const {
        Ending ending{.stop = report_stop(status, machine_, ports_.state(), map_)};
        if (!options_.run.no_wrap_note) ending.wrap_note = find_wrap_note(status);
        const Sources image_only{SourceFile(options_.paths.front(), "")};
        const Sources& sources = map_.debug().sources.empty() ? image_only : map_.debug().sources;
        report_ending(console_, ending, sources, ports_.is_mid_line());
    }

    [[nodiscard]] std::optional<Failure> save_pictures() const {
        std::vector<OutputFile> files;
        if (!options_.png.empty()) {
            const Result<std::string> png = to_png(machine_.screen());
            if (!png) return png.failure();
            files.push_back({options_.png, *png});
        }
        if (!options_.gif.empty()) {
            const Result<std::string> gif = to_gif(animation_);
            if (!gif) return gif.failure();
            files.push_back({options_.gif, *gif});
            if (animation_.is_cut_short()) {
                console_.note(say_plural("the GIF holds only the first {count} picture",
                                         "the GIF holds only the first {count} pictures",
                                         Animation::kMaxPictures));
            }
        }
        return write_files(files);
    }

    const Console& console_;
    const HeadlessOptions& options_;
    const ognivo::Compilation& loaded_;
    CodeMap map_;
    Machine machine_;
    StreamPorts ports_;
    Animation animation_;
    AddressCycles cycles_{};
    bool is_report_lost_ = false;
};

std::optional<Failure> check_picture_paths(const HeadlessOptions& options, const Sources& sources) {
    std::vector<std::string> outputs{options.png, options.gif};
    std::erase(outputs, "");
    std::vector<std::string> inputs = options.paths;
    if (!driver::is_source_path(inputs.front())) inputs.push_back(debug_path_for(inputs.front()));
    for (const SourceFile& source : sources) inputs.push_back(source.name());
    return check_output_paths(outputs, inputs);
}

}  // namespace

int run_headless(const Console& console, const HeadlessOptions& options) {
    Result<ognivo::Compilation> loaded = driver::load(disk(), options.paths, options.compiler);
    if (!loaded) return console.refuse(loaded.failure());
    if (const std::optional<Failure> failure = check_picture_paths(options, loaded->sources)) {
        return console.refuse(*failure);
    }
    // A program prints as it runs, so a reader that leaves early must not end the process.
    if (options.saves_pictures()) outlive_readers();

    ognivo::offer_savings(*loaded, driver::includes_from(disk()));
    console.report(loaded->diagnostics, loaded->sources);
    if (!loaded->program) {
        if (options.json) {
            print(driver::format_json(loaded->diagnostics, loaded->sources, console.language()));
        }
        return kBadProgram;
    }
    if (!loaded->note.empty()) console.note(loaded->note);
    return HeadlessRun(console, options, *loaded).run_to_end();
}

}  // namespace iskra::cli
