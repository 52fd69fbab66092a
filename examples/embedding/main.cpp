// A C++ program that runs an Ognivo program, and talks to it through the HOST port.
#include <iostream>

#include "embedded/thermostat.hpp"
#include "emulator/host_ports.hpp"
#include "emulator/run.hpp"

int main() {  // NOLINT(bugprone-exception-escape): HOST is a port.
    const iskra::RunSettings settings;
    iskra::Devices devices(settings);
    iskra::HostPorts ports(devices);

    int temperature = 18;
    ports.on_read(iskra::port::kHost, [&] { return iskra::to_byte(temperature); });
    ports.on_write(iskra::port::kHost, [&](iskra::Byte heats) {
        std::cout << temperature << " degrees: heating " << (heats != 0 ? "on" : "off") << '\n';
        temperature += heats != 0 ? 1 : -1;
    });

    iskra::Machine machine(embedded::thermostat);
    const iskra::Status status = iskra::run(machine, ports);
    std::cout << devices.output();
    return iskra::is_success(status) ? 0 : 1;
}
