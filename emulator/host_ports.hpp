// Ports for a program that embeds the machine: its own callbacks, over the standard devices.
//
//     HostPorts ports(devices);
//     ports.on_read(port::kHost, [&] { return temperature; });
//     ports.on_write(port::kOut, [&](Byte value) { answers.push_back(value); });
//     run(machine, ports);
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <utility>

#include "emulator/devices.hpp"

namespace iskra {

class HostPorts {
public:
    /// May give nothing, which stops the run with `InputExhausted` so that it can be resumed.
    using Reader = std::function<std::optional<Byte>()>;
    using Writer = std::function<void(Byte)>;

    /// `devices` serve whatever is not bound, and must outlive the ports.
    explicit HostPorts(Devices& devices) : devices_(&devices) {}

    /// A callback takes the device's place, for that direction. An empty one gives the port back.
    /// These throw std::out_of_range for an address that is no port.
    void on_read(Byte address, Reader reader) { readers_.at(slot(address)) = std::move(reader); }
    void on_write(Byte address, Writer writer) { writers_.at(slot(address)) = std::move(writer); }

    [[nodiscard]] std::optional<Byte> read(Byte address) {
        const Reader& reader = readers_[slot(address)];
        return reader ? reader() : devices_->read(address);
    }

    /// Frames are still counted when FRAME is bound, since scripted keys and the limit need them.
    Status write(Byte address, Byte value, const Screen& screen) {
        const Writer& writer = writers_[slot(address)];
        if (writer) writer(value);
        if (writer && address != port::kFrame) return Status::Running;
        return devices_->write(address, value, screen);
    }

private:
    static constexpr int kPortCount = kMemorySize - kFirstPort;

    static constexpr Byte slot(Byte address) { return to_byte(address - kFirstPort); }

    Devices* devices_;
    std::array<Reader, kPortCount> readers_;
    std::array<Writer, kPortCount> writers_;
};

}  // namespace iskra
