#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>
#include <zlib.h>
// clang-format off
#include <windows.h>
#include <shellapi.h>
#include <wincrypt.h>
// clang-format on

#include "cli/compiler_options.hpp"
#include "cli/page_opener.hpp"
#include "cli/page_program.hpp"
#include "common/limits.hpp"
#include "common/std_path.hpp"
#include "host/files.hpp"
#include "host/os.hpp"

namespace iskra::cli {
namespace {

// As docs/formats.md has it: zlib, and then base64url without padding.
std::string packed_for_link(const std::string& json) {
    std::vector<Bytef> bytes(compressBound(static_cast<uLong>(json.size())));
    auto size = static_cast<uLongf>(bytes.size());
    compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(json.data()),
             static_cast<uLong>(json.size()));
    std::string text(2 * std::size_t{size} + 8, '\0');
    auto length = static_cast<DWORD>(text.size());
    CryptBinaryToStringA(bytes.data(), size, CRYPT_STRING_BASE64 | CRYPT_STRING_NOCRLF, text.data(),
                         &length);
    text.resize(length);
    std::erase(text, '=');
    std::ranges::replace(text, '+', '-');
    std::ranges::replace(text, '/', '_');
    return text;
}

// Nothing in it needs escaping in HTML.
std::string address_of(const std::string& real_path) {
    std::string address = real_path.starts_with("//") ? "file:" : "file:///";
    for (const char c : real_path) {
        const bool is_plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                              (c >= '-' && c <= ':');  // With the digits, '.' and '/'.
        address += is_plain ? std::string(1, c) : fmt::format("%{:02X}", to_byte(c));
    }
    return address;
}

std::string page_beside_command() {
    std::wstring command(UNICODE_STRING_MAX_CHARS, L'\0');
    command.resize(GetModuleFileNameW(nullptr, command.data(), UNICODE_STRING_MAX_CHARS));
    return beside(os::from_wide(command), "iskra.html");
}

Result<std::string> link_for(const Console& console, const CommandLine& line,
                             const HeadlessOptions& options) {
    const std::string page = page_beside_command();
    if (disk().identity(page).empty()) {
        return Failure{
            say("there is no page at '{path}'; unpack the whole archive, or use --headless", page)};
    }
    std::string link = address_of(disk().real_path(page)) + '#';
    if (console.languages().of_option)
        link += fmt::format("lang={}&amp;", code_of(console.language()));
    if (options.paths.empty()) return link;

    const bool has_choices =
        is_level_given(line) || options.compiler.core_only || options.compiler.unchecked;
    const Result<std::string> program = format_page_program(
        options.paths, has_choices ? std::optional(options.compiler) : std::nullopt,
        options.run.input.value_or(std::vector<Byte>()));
    if (!program) return program.failure();
    link += "program=1." + packed_for_link(*program);
    if (link.size() < limits::kMebibyte) return link;
    return Failure{
        say("the program is too long to hand to the page; open it there with File, Open")};
}

}  // namespace

// Windows drops what follows # in a file's address, so a small page leads on to it. That page has
// one name, so they do not pile up.
int open_page(const Console& console, const CommandLine& line, const HeadlessOptions& options) {
    if (line.given("--keys") || line.given("--seed")) {
        return line.refuse(say("--keys and --seed need --headless here"));
    }
    const Result<std::string> link = link_for(console, line, options);
    if (!link) return console.refuse(link.failure());

    std::error_code ignored;
    const std::array files{OutputFile{
        from_path(std::filesystem::temp_directory_path(ignored) / "iskra-open.html"),
        fmt::format(R"(<!doctype html><meta http-equiv="refresh" content="0;url={}">)", *link)}};
    if (const std::optional<Failure> failure = write_files(files)) return console.refuse(*failure);

    const std::wstring path = os::to_wide(files[0].path);
    SHELLEXECUTEINFOW opening{};
    opening.cbSize = sizeof opening;
    opening.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    opening.lpFile = path.c_str();
    opening.nShow = SW_SHOWNORMAL;
    if (ShellExecuteExW(&opening) == 0) {
        return console.refuse(
            {say("no browser could be started; open '{path}' in one", files[0].path)});
    }
    if (!options.paths.empty()) {
        console.note(say("the page has a copy of the program, and does not write to your file"));
    }
    return kSuccess;
}

}  // namespace iskra::cli
