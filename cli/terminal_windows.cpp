#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <utility>

#include <fcntl.h>
#include <io.h>
// clang-format off
#include <windows.h>
#include <shellapi.h>
#include <shlwapi.h>
// clang-format on

#include "cli/terminal.hpp"
#include "host/os.hpp"

namespace iskra::cli {
namespace {

HANDLE handle_of(Stream stream) {
    return GetStdHandle(stream == Stream::Input    ? STD_INPUT_HANDLE
                        : stream == Stream::Output ? STD_OUTPUT_HANDLE
                                                   : STD_ERROR_HANDLE);
}

// The names in `folder` that fit `pattern`. As in a POSIX shell, a dot in front must be spelt out.
std::vector<std::wstring> names_in(const std::wstring& folder, const std::wstring& pattern) {
    std::vector<std::wstring> names;
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW((folder + L'*').c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return names;  // NOLINT(performance-no-int-to-ptr)
    do {
        const bool is_hidden = found.cFileName[0] == L'.' && pattern[0] != L'.';
        if (!is_hidden && PathMatchSpecW(found.cFileName, pattern.c_str()) != 0) {
            names.emplace_back(found.cFileName);
        }
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
    std::ranges::sort(names);
    return names;
}

// The C library would expand only the last part of `submissions\*\gcd.asm`. No name has a wildcard
// in it, so this cannot take one for a pattern.
void expand(const std::wstring& path, std::vector<std::string>& words) {
    const std::size_t wildcard = path.find_first_of(L"*?");
    if (wildcard == path.npos) {
        if (GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES)
            words.push_back(os::from_wide(path));
        return;
    }
    const std::size_t start = path.find_last_of(L"/\\:", wildcard) + 1;
    const std::size_t end = std::min(path.find_first_of(L"/\\", wildcard), path.size());
    for (const std::wstring& name :
         names_in(path.substr(0, start), path.substr(start, end - start))) {
        expand(std::wstring(path).replace(start, end - start, name), words);
    }
}

// How many bytes at the end are the start of a character.
std::size_t unfinished_bytes(std::string_view text) {
    for (std::size_t back = 1; back <= std::min<std::size_t>(text.size(), 3); ++back) {
        const int length = std::countl_one(static_cast<unsigned char>(text[text.size() - back]));
        if (length != 1) return std::cmp_greater(length, back) && length <= 4 ? back : 0;
    }
    return 0;
}

}  // namespace

std::vector<std::string> start_command(int /*argc*/, char** /*argv*/) {
    for (const Stream stream : {Stream::Input, Stream::Output, Stream::Error}) {
        if (!is_terminal(stream)) _setmode(static_cast<int>(stream), _O_BINARY);
    }

    int count = 0;
    wchar_t** given = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (const std::wstring& word : std::vector<std::wstring>(given, given + count)) {
        const std::size_t before = words.size();
        if (before > 0 && word.find_first_of(L"*?") != word.npos) expand(word, words);
        if (words.size() == before) words.push_back(os::from_wide(word));
    }
    LocalFree(static_cast<void*>(given));
    return words;
}

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

// Before Windows 10, a console refuses this mode.
bool enable_escape_codes(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0 &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// A console is given UTF-16, so that its code page does not matter.
void write_to(Stream stream, std::string_view text) {
    static const std::array kIsConsole{false, is_terminal(Stream::Output),
                                       is_terminal(Stream::Error)};
    static std::array<std::string, 3> unwritten;
    const auto index = static_cast<std::size_t>(stream);
    if (!kIsConsole[index]) {
        if (!text.empty())
            std::fwrite(text.data(), 1, text.size(), stream == Stream::Output ? stdout : stderr);
        return;
    }
    constexpr std::size_t kMostAtOnce = 8192;  // An old console refuses much more.
    std::string& bytes = unwritten[index];
    for (; !text.empty(); text.remove_prefix(std::min(kMostAtOnce, text.size()))) {
        bytes += text.substr(0, kMostAtOnce);
        const std::size_t whole = bytes.size() - unfinished_bytes(bytes);
        const std::wstring wide = os::to_wide(std::string_view(bytes).substr(0, whole));
        DWORD written = 0;
        WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), &written,
                      nullptr);
        bytes.erase(0, whole);
    }
}

void outlive_readers() {}  // Here it always does.

std::string_view language_of_system() {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_RUSSIAN ? "ru" : "en";
}

}  // namespace iskra::cli
