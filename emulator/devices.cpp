#include "emulator/devices.hpp"

#include <array>
#include <charconv>

namespace iskra {

std::optional<Byte> Devices::read(Byte address) {
    Byte value = 0;
    if (address == port::kIn) {
        if (state_.input_read >= settings_->input.size()) return std::nullopt;
        value = settings_->input[state_.input_read++];
    } else if (address == port::kKeys) {
        ++state_.key_reads;
        if (state_.frames < settings_->keys.size()) value = settings_->keys[state_.frames];
    } else if (address == port::kRandom) {
        value = next_random(state_.random);
    }
    if (address == port::kIn || address == port::kKeys || address == port::kRandom)
        ++state_.transfers;
    if (settings_->record_events) events_.push_back({PortEvent::Kind::Read, address, value});
    return value;
}

Status Devices::write(Byte address, Byte value, const Screen& screen) {
    if (settings_->record_events) {
        events_.push_back(
            {PortEvent::Kind::Write, address, value, address == port::kFrame ? screen : Screen{}});
    }
    const char character = static_cast<char>(value);
    switch (address) {
        case port::kOut: return print_number(value, true);
        case port::kDigits: return print_number(value, false);
        case port::kChar: return print({&character, 1});
        case port::kFrame: return finish_frame(value, screen);
        default: return Status::Running;
    }
}

Status Devices::print(std::string_view text) {
    if (state_.output_size + text.size() > settings_->max_output) return Status::OutputLimit;
    state_.transfers += text.size();
    for (const char character : text) {
        if (state_.output_size == output_.size()) {
            output_.push_back(character);
        } else {
            output_[state_.output_size] = character;
        }
        ++state_.output_size;
    }
    return Status::Running;
}

Status Devices::print_number(Byte value, bool ends_line) {
    std::array<char, 4> text{};
    char* end = std::to_chars(text.data(), text.data() + 3, value).ptr;
    if (ends_line) *end++ = '\n';
    return print({text.data(), end});
}

Status Devices::finish_frame(Byte ticks, const Screen& screen) {
    state_.last_frame = screen;
    state_.frame_ticks = ticks;
    state_.key_reads = 0;
    ++state_.transfers;
    return ++state_.frames == settings_->max_frames ? Status::FrameLimit : Status::Running;
}

std::string screen_to_text(const Screen& screen) {
    std::string text;
    for (int y = 0; y < kScreenSize; ++y) {
        for (int x = 0; x < kScreenSize; ++x) text += is_lit(screen, x, y) ? '#' : '.';
        text += '\n';
    }
    return text;
}

}  // namespace iskra
