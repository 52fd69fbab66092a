// The standard devices behind the ports: input, keys, random numbers, output and frames. They need
// no machine, so the IR interpreter uses them too.
//
//     const RunSettings settings{.input = {3, 4}};
//     Devices devices(settings);
//     devices.write(port::kOut, *devices.read(port::kIn), screen);  // devices.output() is "3\n"
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/limits.hpp"
#include "common/memory_map.hpp"
#include "emulator/ports.hpp"
#include "emulator/status.hpp"

namespace iskra {

/// The bits of KEYS.
namespace key {
inline constexpr Byte kUp = 1;
inline constexpr Byte kDown = 2;
inline constexpr Byte kLeft = 4;
inline constexpr Byte kRight = 8;
inline constexpr Byte kA = 16;
inline constexpr Byte kB = 32;
}  // namespace key

inline constexpr std::uint64_t kDefaultMaxCycles = 100'000'000;

/// Everything besides the image that decides how a run goes.
struct RunSettings {
    std::vector<Byte> input{};
    std::vector<Byte> keys{};  // KEYS during each frame in turn, then 0.
    std::uint32_t seed = 0;
    std::uint64_t max_cycles = kDefaultMaxCycles;       // 0 for no limit.
    std::uint64_t max_frames = 0;                       // 0 for no limit.
    std::size_t max_output = limits::kKeptOutputBytes;  // A write that would pass it is dropped.
    bool record_events = false;                         // Keeps a PortEvent for every access.

    bool operator==(const RunSettings&) const = default;
};

/// Advances the generator behind RANDOM, and returns what the port gives.
[[nodiscard]] constexpr Byte next_random(std::uint32_t& state) {
    state = state * 1664525U + 1013904223U;
    return to_byte(state >> 24);
}

struct PortEvent {
    enum class Kind : std::uint8_t { Read, Write };

    Kind kind = Kind::Read;
    Byte port = 0;
    Byte value = 0;
    Screen screen{};  // At a write to FRAME; otherwise blank.

    bool operator==(const PortEvent&) const = default;
};

/// How far the devices have got.
struct DeviceState {
    std::size_t input_read = 0;
    std::size_t output_size = 0;
    std::uint64_t frames = 0;
    std::uint64_t key_reads = 0;  // Since the last frame.
    /// Bytes read, bytes printed and frames, which are the same at every level of the compiler.
    std::uint64_t transfers = 0;
    std::uint32_t random = 0;
    Screen last_frame{};
    Byte frame_ticks = 0;  // How long `last_frame` is to be shown, in sixtieths of a second.

    /// Whether KEYS has been read more often than one frame of a game would read it.
    [[nodiscard]] bool is_polling_keys() const { return key_reads >= 16; }

    bool operator==(const DeviceState&) const = default;
};

class Devices final : public AnyPorts {
public:
    /// `settings` must outlive the devices. Its input may grow meanwhile.
    explicit Devices(const RunSettings& settings)
        : settings_(&settings), state_{.random = settings.seed} {}
    explicit Devices(RunSettings&&) = delete;

    [[nodiscard]] std::optional<Byte> read(Byte address) override;
    Status write(Byte address, Byte value, const Screen& screen) override;

    [[nodiscard]] std::string_view output() const { return {output_.data(), state_.output_size}; }
    [[nodiscard]] const std::vector<PortEvent>& events() const { return events_; }
    [[nodiscard]] const DeviceState& state() const { return state_; }

    /// For a caller that has passed the output on, and so never reaches the limit.
    void clear_output() { state_.output_size = 0; }

    /// Moves to a state of this same run, earlier or later. Output is kept for that purpose, until
    /// other output takes its place.
    void restore(const DeviceState& state) { state_ = state; }

private:
    Status print(std::string_view text);
    Status print_number(Byte value, bool ends_line);
    Status finish_frame(Byte ticks, const Screen& screen);

    const RunSettings* settings_;
    DeviceState state_;
    std::string output_;
    std::vector<PortEvent> events_;
};

/// 8 lines of `.` and `#`, each with its line end.
[[nodiscard]] std::string screen_to_text(const Screen& screen);

}  // namespace iskra
