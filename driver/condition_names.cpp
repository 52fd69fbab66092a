#include "driver/condition_names.hpp"

#include <cctype>
#include <string>

#include "ognivo/check/builtins.hpp"

namespace iskra::driver {
namespace {

std::optional<int> register_or_flag(std::string name, const Cpu& cpu) {
    for (char& c : name) c = static_cast<char>(std::toupper(to_byte(c)));
    if (name == "PC") return cpu.pc;
    if (name == "SP") return cpu.sp;
    if (name == "ZF") return cpu.z;
    if (name == "CF") return cpu.c;
    if (name == "NF") return cpu.n;
    for (int number = 0; number < kRegisterCount; ++number) {
        if (name == 'R' + std::to_string(number)) return cpu.reg[number];
    }
    return std::nullopt;
}

}  // namespace

std::optional<int> machine_number(std::string_view name, const DebugInfo& debug,
                                  const Machine* machine) {
    if (machine != nullptr) {
        if (const auto value = register_or_flag(std::string(name), machine->cpu)) return value;
    }
    for (const Symbol& symbol : debug.symbols) {
        if (symbol.name == name) return to_byte(symbol.value);
    }
    for (const auto& [known, value] : kNamedAddresses) {
        if (known == name) return value;
    }
    return std::nullopt;
}

std::optional<MemoryRange> memory_named(std::string_view name) {
    if (name == "mem") return MemoryRange{};
    if (name == ognivo::check::kScreenName) return MemoryRange{kScreen, kScreenSize};
    return std::nullopt;
}

}  // namespace iskra::driver
