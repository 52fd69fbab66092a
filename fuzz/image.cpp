// Fuzzes loading an image with its debug file, and the tools that trust what was loaded. The first
// 256 bytes of the input are the image, and the rest is the debug file.
#include "assembler/disassembler.hpp"
#include "assembler/listing.hpp"
#include "emulator/debug/debugger.hpp"
#include "emulator/debug/explain.hpp"
#include "emulator/debug/value_text.hpp"
#include "fuzz/checks.hpp"

using namespace iskra;

namespace {

// No mutation would find the right hash for a changed image.
std::string with_hash_of(const Image& image, std::string debug_file) {
    const std::string key = R"("image_hash":")";
    constexpr std::size_t kDigits = 16;
    const std::string right = to_debug_file({image});
    if (const std::size_t at = debug_file.find(key); at != std::string::npos) {
        debug_file.replace(at + key.size(), kDigits, right, right.find(key) + key.size(), kDigits);
    }
    return debug_file;
}

void look_at(const Debugger& debugger) {
    assert(!debugger.call_stack().empty());
    for (const VariableValue& variable : debugger.variables()) {
        assert(is_valid_utf8(to_text(variable.value).value_or("")));
    }
    static_cast<void>(debugger.memory_roles());
    if (const std::optional<Diagnostic> fault = debugger.fault()) {
        fuzz::check_wording(fault->message);
        fuzz::check_wording(fault->hint);
        if (fault->span.line > 0) fuzz::check_wording(*fault, debugger.program().debug.sources);
    }
    const Explanation explanation = explain(debugger.machine(), debugger.machine().cpu.pc);
    fuzz::check_wording(explanation.summary);
    fuzz::check_wording(explanation.effect);
}

void debug(const Program& program) {
    Debugger debugger(program, {.input = {5, 3}});
    for (const auto command : {&Debugger::step_into, &Debugger::step_over, &Debugger::step_out,
                               &Debugger::run, &Debugger::step_back_line}) {
        (debugger.*command)();
        debugger.advance(200);
        look_at(debugger);
    }
    static_cast<void>(debugger.profile());
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input = fuzz::as_text(data, size);
    const Result<Image> image = parse_image(input.substr(0, kMemorySize));
    if (!image) {
        fuzz::check_wording(image.failure().message);
        return 0;
    }

    const Result<DebugInfo> info =
        parse_debug_file(with_hash_of(*image, input.substr(kMemorySize)), *image);
    if (!info) fuzz::check_wording(info.failure().message);
    const Program program{*image, info ? *info : DebugInfo{}};
    assert(is_valid_utf8(assembler::disassemble(*image) + assembler::format_listing(program)));
    debug(program);
    return 0;
}
