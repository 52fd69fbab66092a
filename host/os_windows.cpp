#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include "host/os.hpp"

namespace iskra::os {
namespace {

constexpr std::wstring_view kDevice = LR"(\\.\)";
constexpr std::wstring_view kVerbatim = LR"(\\?\)";
constexpr std::wstring_view kVerbatimShare = LR"(\\?\UNC\)";

std::wstring widened(std::string_view bytes, UINT code_page) {
    std::wstring text(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    text.resize(MultiByteToWideChar(code_page, 0, bytes.data(), size, text.data(), size));
    return text;
}

// For the functions that give the room they need when they are given none.
template <typename Fill>
std::wstring text_from(const Fill& fill) {
    std::wstring text(fill(nullptr, 0), L'\0');
    const DWORD size = fill(text.data(), static_cast<DWORD>(text.size()));
    text.resize(size < text.size() ? size : 0);
    return text;
}

// Absolute, with ".." worked out, and with "NUL" and "CON" as the devices that they are.
std::wstring full_path(const std::string& path) {
    const std::wstring given = to_wide(path);
    return text_from([&](wchar_t* text, DWORD room) {
        return GetFullPathNameW(given.c_str(), room, text, nullptr);
    });
}

// In the form that may be longer than 260 characters.
std::wstring native(const std::string& path) {
    std::wstring full = full_path(path);
    if (full.size() < MAX_PATH || full.starts_with(kVerbatim)) return full;
    return full.starts_with(LR"(\\)") ? std::wstring(kVerbatimShare) + full.substr(2)
                                      : std::wstring(kVerbatim) + full;
}

std::string plain(std::wstring path) {
    if (path.starts_with(kVerbatimShare)) path.replace(0, kVerbatimShare.size(), LR"(\\)");
    if (path.starts_with(kVerbatim)) path.erase(0, kVerbatim.size());
    std::ranges::replace(path, L'\\', L'/');
    return from_wide(path);
}

bool is_device(const std::string& path) {
    return full_path(path).starts_with(kDevice);
}

bool is_folder(const std::string& path) {
    const DWORD attributes = GetFileAttributesW(native(path).c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

// A file or a folder, with links followed, open only to be asked about.
class Inquiry {
public:
    explicit Inquiry(const std::string& path) {
        if (is_device(path)) return;
        handle_ = CreateFileW(native(path).c_str(), 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    }
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;
    ~Inquiry() {
        if (is_open()) CloseHandle(handle_);
    }

    [[nodiscard]] bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
    [[nodiscard]] HANDLE handle() const { return handle_; }

private:
    HANDLE handle_ = INVALID_HANDLE_VALUE;  // NOLINT(performance-no-int-to-ptr)
};

int fail_with(int reason) {
    errno = reason;
    return -1;
}

std::atomic<bool> is_holding = false;

// Windows calls this on a thread of its own, and ends the process once it returns.
BOOL WINAPI wait_for_work(DWORD /*event*/) {
    while (is_holding) Sleep(1);
    return FALSE;
}

}  // namespace

std::wstring to_wide(std::string_view text) {
    return widened(text, CP_UTF8);
}

std::string from_wide(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                     bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                     nullptr));
    return bytes;
}

std::string decode(std::string_view bytes, unsigned code_page) {
    return from_wide(widened(bytes, code_page));
}

std::FILE* open_to_read(const std::string& path) {
    if (!is_folder(path)) return _wfopen(native(path).c_str(), L"rb");
    errno = EISDIR;
    return nullptr;
}

bool is_special(const std::string& path) {
    return is_device(path) || is_folder(path);
}

// A file in OneDrive is a reparse point too, but stands for no other name.
bool is_link(const std::string& path) {
    WIN32_FIND_DATAW found{};
    if (is_device(path) || FindClose(FindFirstFileW(native(path).c_str(), &found)) == 0)
        return false;
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

std::string real_path(const std::string& path) {
    const Inquiry file(path);
    if (!file.is_open()) return {};
    return plain(text_from([&](wchar_t* text, DWORD room) {
        return GetFinalPathNameByHandleW(file.handle(), text, room, 0);
    }));
}

std::string identity(const std::string& path) {
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileInformationByHandle(Inquiry(path).handle(), &about) == 0 ||
        (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return {};
    }
    return fmt::format("{}:{}:{}", about.dwVolumeSerialNumber, about.nFileIndexHigh,
                       about.nFileIndexLow);
}

std::string target_of(const std::string& path) {
    const std::string real = real_path(path);
    return real.empty() ? plain(full_path(path)) : real;
}

std::string comparable(const std::string& target) {
    std::wstring name = to_wide(target);
    const int size = static_cast<int>(name.size());
    LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, name.data(), size, name.data(), size);
    return from_wide(name);
}

bool is_written_in_place(const std::string& path) {
    return is_device(path);
}

int open_in_place(const std::string& path) {
    return _wopen(to_wide(path).c_str(), _O_WRONLY | _O_BINARY);
}

int create_draft(const std::string& draft, const std::string& target) {
    constexpr int kExists = 0;
    constexpr int kIsWritable = 2;
    if (is_folder(target)) return fail_with(EISDIR);
    const std::wstring old = native(target);
    if (_waccess(old.c_str(), kExists) == 0 && _waccess(old.c_str(), kIsWritable) != 0) return -1;
    return _wopen(native(draft).c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                  _S_IREAD | _S_IWRITE);
}

bool sync_file(int descriptor) {
    return _commit(descriptor) == 0;
}

// The usual cause of a refusal is that the last report is still open in Excel.
bool replace(const std::string& draft, const std::string& target) {
    if (MoveFileExW(native(draft).c_str(), native(target).c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
        return true;
    }
    const DWORD reason = GetLastError();
    errno = reason == ERROR_ACCESS_DENIED || reason == ERROR_SHARING_VIOLATION ? ETXTBSY : EINVAL;
    return false;
}

void sync_folder(const std::string& /*folder*/) {}  // `replace` has written through.

void remove_file(const std::string& path) {
    DeleteFileW(native(path).c_str());
}

int lock_file(const std::string& path) {
    const int lock = _wsopen(native(path).c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
                             _S_IREAD | _S_IWRITE);
    return lock < 0 && _doserrno == ERROR_SHARING_VIOLATION ? fail_with(EWOULDBLOCK) : lock;
}

std::string variable(const std::string& name) {
    const wchar_t* value = _wgetenv(to_wide(name).c_str());
    return value != nullptr ? from_wide(value) : "";
}

void hold_interruptions(const std::function<void()>& work) {
    struct Hold {
        Hold() { is_holding = true; }
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold() { is_holding = false; }
    };
    [[maybe_unused]] static const BOOL kIsInstalled = SetConsoleCtrlHandler(wait_for_work, TRUE);
    const Hold hold;
    work();
}

}  // namespace iskra::os
