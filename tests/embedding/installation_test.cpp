// What this build installs, used from outside the project.
#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

const std::string kCmake = shell_word(ISKRA_CMAKE);

/// The command's output, if it succeeds.
std::string must(const ScratchFolder& folder, const std::string& command) {
    const Finished finished = shell(folder, command);
    INFO(command << "\n" << finished.out << finished.err);
    REQUIRE(finished.status == 0);
    return finished.out;
}

/// Installs, and then moves the installation, which must not mind.
void install(const ScratchFolder& folder) {
    must(folder, fmt::format("{} --install {} --prefix first && mv first 'my prefix'", kCmake,
                             shell_word(ISKRA_BUILD_DIR)));
}

void check_commands_work(const ScratchFolder& folder, const std::string& prefix) {
    const std::string set_up =
        fmt::format("PATH={0}/bin && cd {0}/share/iskra/programs && ", shell_word(prefix));
    CHECK_THAT(must(folder, set_up + "ognivo -O0 sierpinski.py && "
                                     "iskra-emu --headless --screen sierpinski.bin"),
               contains("########\n#.#.#.#.\n"));
    CHECK(
        must(folder, set_up + "iskra-asm gcd.asm && iskra-emu --headless --input 12,18 gcd.bin") ==
        "6\n");
    must(folder, set_up + "iskra-test gcd.toml");
}

}  // namespace

TEST_CASE("the installed commands work outside the project") {
    const ScratchFolder folder;
    install(folder);
    check_commands_work(folder, folder.path("my prefix"));
}

TEST_CASE("a separate project embeds programs and a mistake in one fails its build") {
    const ScratchFolder folder;
    install(folder);
    must(folder, fmt::format("cp -r 'my prefix/share/iskra/examples/embedding' 'my host' && "
                             "{} -S 'my host' -B build -G {} -DCMAKE_PREFIX_PATH={} {}",
                             kCmake, shell_word(ISKRA_GENERATOR),
                             shell_word(folder.path("my prefix")), ISKRA_HOST_OPTIONS));
    must(folder, kCmake + " --build build");
    CHECK(must(folder, "build/embedding_example") ==
          "18 degrees: heating on\n19 degrees: heating on\n20 degrees: heating off\ndone\n");

    const std::string symbols = must(folder, "nm -C build/embedding_example");
    CHECK(symbols.find("iskra::Devices") != std::string::npos);
    CHECK(symbols.find("ognivo::") == std::string::npos);

    folder.write("my host/fib.py", "print(\n");
    const Finished broken = shell(folder, kCmake + " --build build 2>&1");
    CHECK(broken.status != 0);
    CHECK_THAT(broken.out, contains("fib.py:1:"));

    folder.write("my host/fib.py", "print(read())\n");
    const Finished wrong = shell(folder, kCmake + " --build build 2>&1");
    CHECK(wrong.status != 0);
    CHECK_THAT(wrong.out, contains("fib(12) == 144"));
}

#if ISKRA_CAN_PACKAGE
TEST_CASE("the Debian package names its libraries and holds working commands") {
    const ScratchFolder folder;
    must(folder, fmt::format("{} --config {}/CPackConfig.cmake -B .", shell_word(ISKRA_CPACK),
                             shell_word(ISKRA_BUILD_DIR)));
    const std::string depends = must(folder, "dpkg-deb --field iskra_*.deb Depends");
    CHECK_THAT(depends, contains("libcgif") && contains("libfmt") && contains("libstb"));
    CHECK((depends.find("libsdl2") != std::string::npos) == (ISKRA_GUI != 0));
    must(folder, "dpkg-deb --extract iskra_*.deb root");
    check_commands_work(folder, folder.path("root/usr"));
}
#endif
