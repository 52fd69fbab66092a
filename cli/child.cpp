// The part of child.hpp that is the same on every system.
#include "cli/child.hpp"

#include <new>

#include <fmt/core.h>

namespace iskra::cli {
namespace {

bool transfer_all(const Transfer& transfer, char* bytes, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        const long long count = transfer(bytes + done, size - done);
        if (count <= 0) return false;
        done += count;
    }
    return true;
}

}  // namespace

Failure explain_status(long long status, JobLimits limits) {
    switch (status) {
        case kOverMemory:
            return {say("its process took more than the limit of {size} MiB of memory",
                        limits.mebibytes)};
        case kOverTime:
            return {say("building it took more than the limit of {seconds} s",
                        fmt::format("{}", static_cast<double>(limits.milliseconds) / 1000))};
        case kOutOfMemory: return {say("its process ran out of memory")};
        default: return {say("its process ended with status {status}", status)};
    }
}

bool send_message(const Transfer& write, const std::string& message) {
    const std::size_t size = message.size();
    std::string whole = std::string(reinterpret_cast<const char*>(&size), sizeof size) + message;
    return transfer_all(write, whole.data(), whole.size());
}

std::optional<std::string> receive_message(const Transfer& read) {
    std::size_t size = 0;
    if (!transfer_all(read, reinterpret_cast<char*>(&size), sizeof size)) return std::nullopt;
    std::string message(size, '\0');
    if (!transfer_all(read, message.data(), size)) return std::nullopt;
    return message;
}

ChildStatus Servant::serve(const grader::Runner::Work& work, const Transfer& read,
                           const std::function<bool(const std::string&)>& answer) noexcept {
    try {
        while (const std::optional<std::string> request = receive_message(read)) {
            milliseconds_left_ = limits_.milliseconds;
            is_timed_ = true;
            const std::string result = work(*request, [this] { is_timed_ = false; });
            is_timed_ = false;
            if (!answer(result)) break;
        }
        return kDismissed;
    } catch (const std::bad_alloc&) {
        return kOutOfMemory;
    }
}

std::optional<ChildStatus> Servant::watch(Usage usage) {
    if (usage.kibibytes > most_kibibytes_) return kOverMemory;

    // Being blocked counts, or it could last for ever. Waiting for a core brings no checks, so a
    // busy computer fails nobody.
    const long used = usage.milliseconds - std::exchange(milliseconds_used_, usage.milliseconds);
    milliseconds_left_ -= used > 0 ? used : kWatchMilliseconds;
    if (is_timed_ && milliseconds_left_ < 0) return kOverTime;
    return std::nullopt;
}

}  // namespace iskra::cli
