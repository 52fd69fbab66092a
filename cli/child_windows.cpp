// A child's standard input and output are its pipes. Windows cannot wait for a pipe, so the child
// sets an event before each answer; a variable of its environment names that event.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

// clang-format off
#include <windows.h>
#include <psapi.h>
// clang-format on

#include "cli/child.hpp"

namespace iskra::cli {
namespace {

constexpr const wchar_t* kEventVariable = L"ISKRA_CHILD_EVENT";

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

Transfer reader_of(HANDLE pipe) {
    return [pipe](char* bytes, std::size_t size) {
        DWORD count = 0;
        ReadFile(pipe, bytes, static_cast<DWORD>(size), &count, nullptr);
        return count;
    };
}

bool send_over(HANDLE pipe, const std::string& message) {
    const auto write = [pipe](char* bytes, std::size_t size) {
        DWORD count = 0;
        WriteFile(pipe, bytes, static_cast<DWORD>(size), &count, nullptr);
        return count;
    };
    return send_message(write, message);
}

Servant::Usage own_usage() {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto milliseconds = [](FILETIME time) {
        return static_cast<long>((ULONGLONG{time.dwHighDateTime} << 32 | time.dwLowDateTime) /
                                 10'000);
    };
    return {static_cast<long>(memory.PeakWorkingSetSize / 1024),
            milliseconds(kernel) + milliseconds(user)};
}

// Nothing of the command that it began as is unwound or flushed.
[[noreturn]] void leave(ChildStatus status) {
    TerminateProcess(GetCurrentProcess(), status);
    std::abort();
}

// Windows closes it when this process ends, however that happens, and then ends those in it.
HANDLE family() {
    static HANDLE job = [] {
        HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
        rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &rules, sizeof rules);
        return made;
    }();
    return job;
}

struct Pipe {
    Handle to_read;
    Handle to_write;
};

Pipe make_pipe() {
    HANDLE to_read = nullptr;
    HANDLE to_write = nullptr;
    CreatePipe(&to_read, &to_write, nullptr, 0);
    return {Handle(to_read), Handle(to_write)};
}

bool set_inherited(std::span<const HANDLE> handles, bool is_inherited) {
    return std::ranges::all_of(handles, [&](HANDLE handle) {
        return SetHandleInformation(handle, HANDLE_FLAG_INHERIT,
                                    is_inherited ? HANDLE_FLAG_INHERIT : 0) != 0;
    });
}

// Null if it cannot be started. It has no standard error, since the parent has said all that it
// would say on its way.
Handle start_same_command(HANDLE input, HANDLE output, HANDLE event) {
    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    GetModuleFileNameW(nullptr, program.data(), UNICODE_STRING_MAX_CHARS);
    std::wstring command = GetCommandLineW();
    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = input;
    streams.hStdOutput = output;

    const std::array handed{input, output, event};
    PROCESS_INFORMATION started{};
    SetEnvironmentVariableW(kEventVariable, std::to_wstring(HandleToULong(event)).c_str());
    if (!set_inherited(handed, true) ||
        CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &streams, &started) == 0) {
        return nullptr;
    }
    set_inherited(handed, false);
    CloseHandle(started.hThread);
    AssignProcessToJobObject(family(), started.hProcess);
    return Handle(started.hProcess);
}

}  // namespace

struct Child::Handles {
    Handle process;
    Handle event;
    Handle answers;
    mutable Handle requests;  // Closing it dismisses the child.
};

void Child::serve_if_child(const grader::Runner::Work& work, JobLimits limits) {
    const wchar_t* number = _wgetenv(kEventVariable);  // As it was when the process started.
    if (number == nullptr) return;
    HANDLE event = ULongToHandle(std::wcstoul(number, nullptr, 10));
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // A crash opens no window.

    Servant servant(limits, own_usage());
    std::thread([&servant] {
        for (;; Sleep(Servant::kWatchMilliseconds)) {
            if (const std::optional<ChildStatus> status = servant.watch(own_usage()))
                leave(*status);
        }
    }).detach();
    leave(servant.serve(work, reader_of(GetStdHandle(STD_INPUT_HANDLE)),
                        [&](const std::string& answer) {
                            SetEvent(event);
                            return send_over(GetStdHandle(STD_OUTPUT_HANDLE), answer);
                        }));
}

std::size_t Child::most_at_once(unsigned wanted) {
    const unsigned count = wanted != 0 ? wanted : std::thread::hardware_concurrency();
    return std::clamp<std::size_t>(count, 1, MAXIMUM_WAIT_OBJECTS / 2);
}

Result<Child> Child::start(const grader::Runner::Work& /*work*/, JobLimits /*limits*/,
                           std::span<const Child* const> /*siblings*/) {
    Pipe requests = make_pipe();
    Pipe answers = make_pipe();
    Handle event(CreateEventW(nullptr, FALSE, FALSE, nullptr));
    Handle process =
        start_same_command(requests.to_read.get(), answers.to_write.get(), event.get());
    if (!process) return Failure{say("Windows error {number}", GetLastError())};
    return Child(std::make_shared<Handles>(Handles{std::move(process), std::move(event),
                                                   std::move(answers.to_read),
                                                   std::move(requests.to_write)}));
}

std::size_t Child::wait_for_any(std::span<const Child* const> children) {
    std::vector<HANDLE> signs;
    for (const Child* child : children) {
        signs.insert(signs.end(), {child->handles_->event.get(), child->handles_->process.get()});
    }
    const DWORD sign =
        WaitForMultipleObjects(static_cast<DWORD>(signs.size()), signs.data(), FALSE, INFINITE);
    return sign < signs.size() ? sign / 2 : 0;
}

void Child::send(const std::string& request) const {
    send_over(handles_->requests.get(), request);
}

std::optional<std::string> Child::receive() const {
    return receive_message(reader_of(handles_->answers.get()));
}

Failure Child::dismiss(JobLimits limits) const {
    handles_->requests.reset();
    WaitForSingleObject(handles_->process.get(), INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(handles_->process.get(), &status);
    return explain_status(status, limits);
}

}  // namespace iskra::cli
