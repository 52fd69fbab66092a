// What is on the disk when writing is interrupted.
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <functional>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace iskra;

namespace {

std::function<int(int descriptor)> on_sync;
volatile std::sig_atomic_t was_signalled = 0;

std::ptrdiff_t files_left_in(const test::ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

std::optional<Failure> write_with_signal(const std::string& path, int signal) {
    const auto write = [&](const Sink& sink) {
        sink("new ");
        std::raise(signal);
        sink("text");
    };
    return stream_files(std::array{StreamedFile{path, write}});
}

// Does `work` in a child process, and says whether `signal` ended that.
bool dies_of(int signal, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit no_core_file{};
        setrlimit(RLIMIT_CORE, &no_core_file);
        std::signal(signal, SIG_DFL);
        work();
        _exit(0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == signal;
}

}  // namespace

// Takes the place of the C library's in this test program, since a power cut cannot be arranged.
extern "C" int fsync(int fd) {
    return on_sync ? on_sync(fd) : fdatasync(fd);
}

TEST_CASE("a signal during a write ends the process and leaves no draft") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP, SIGQUIT);
    const test::ScratchFolder folder;
    const std::string path = folder.write("out", "old");
    CHECK(dies_of(signal, [&] { (void)write_with_signal(path, signal); }));
    CHECK(test::contents_of(path) == "new text");
    CHECK(files_left_in(folder) == 1);
}

TEST_CASE("a file over the system's size limit leaves the old one and no draft") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("out", "old");
    CHECK(dies_of(SIGXFSZ, [&] {
        const rlimit four_bytes{4, 4};
        setrlimit(RLIMIT_FSIZE, &four_bytes);
        (void)write_files(std::array{OutputFile{path, "too long"}});
    }));
    CHECK(test::contents_of(path) == "old");
    CHECK(files_left_in(folder) == 1);
}

TEST_CASE("a process's own handler gets a signal that came during a write") {
    const test::ScratchFolder folder;
    const auto before = std::signal(SIGHUP, [](int) { was_signalled = 1; });
    CHECK(!write_with_signal(folder.path("out"), SIGHUP));
    std::signal(SIGHUP, before);
    CHECK(was_signalled == 1);
    CHECK(test::contents_of(folder.path("out")) == "new text");
}

TEST_CASE("a file is synced before it replaces the old one and its folder after") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("out", "old");
    std::string events;
    on_sync = [&](int descriptor) {
        struct stat status {};
        fstat(descriptor, &status);
        events += S_ISDIR(status.st_mode) ? "folder" : std::to_string(status.st_size) + " bytes";
        events += " over " + test::contents_of(path) + "; ";
        return 0;
    };
    CHECK(!write_files(std::array{OutputFile{path, "newer"}}));
    CHECK(events == "5 bytes over old; folder over newer; ");

    on_sync = [](int) {
        errno = EIO;
        return -1;
    };
    CHECK(write_files(std::array{OutputFile{path, "lost"}}).has_value());
    on_sync = nullptr;
    CHECK(test::contents_of(path) == "newer");
    CHECK(files_left_in(folder) == 1);
}

TEST_CASE("a file that is replaced keeps its permissions and the links to it") {
    namespace fs = std::filesystem;
    const test::ScratchFolder folder;
    const auto permissions = static_cast<fs::perms>(GENERATE(0600, 0777));
    const std::string path = folder.write("out", "old");
    fs::permissions(path, permissions);
    fs::create_symlink("out", folder.path("link"));
    CHECK(!write_files(std::array{OutputFile{folder.path("link"), "new"}}));
    CHECK(test::contents_of(path) == "new");
    CHECK(fs::status(path).permissions() == permissions);
}
