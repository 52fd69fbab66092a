// What this build installs, used from outside the project.
#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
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

/// Configures the project in the folder "my host".
void configure_host(const ScratchFolder& folder, const std::string& options) {
    must(folder, fmt::format("{} -S 'my host' -B build -G {} {} {}", kCmake,
                             shell_word(ISKRA_GENERATOR), ISKRA_HOST_OPTIONS, options));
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
    must(folder, "cp -r 'my prefix/share/iskra/examples/embedding' 'my host'");
    configure_host(folder, "-DCMAKE_PREFIX_PATH=\"$PWD/my prefix\"");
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

TEST_CASE("a host links the libraries into a shared one") {
    const ScratchFolder folder;
    install(folder);
    must(folder, "mkdir 'my host' && touch 'my host/plugin.cpp'");
    folder.write("my host/CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.22)
        project(Host LANGUAGES CXX)
        find_package(Iskra 0.1 REQUIRED)
        add_library(plugin SHARED plugin.cpp)
        target_link_libraries(plugin PRIVATE iskra::ognivo)
        target_link_options(plugin PRIVATE -Wl,--whole-archive
            $<TARGET_FILE:iskra::ognivo> $<TARGET_FILE:iskra::emulator> -Wl,--no-whole-archive)
    )");
    configure_host(folder, "-DCMAKE_PREFIX_PATH=\"$PWD/my prefix\"");
    must(folder, kCmake + " --build build");
    CHECK_THAT(must(folder, "nm -DC --defined-only build/libplugin.so"),
               contains("ognivo::compile") && contains("iskra::run_image"));
}

TEST_CASE("a host builds a program that includes a file from the disk") {
    const ScratchFolder folder;
    install(folder);
    folder.write("my host/CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.22)
        project(Host LANGUAGES CXX)
        find_package(Iskra 0.1 REQUIRED)
        add_executable(host main.cpp)
        target_link_libraries(host PRIVATE iskra::driver iskra::host)
    )");
    folder.write("my host/main.cpp", R"(
        #include <cstdio>
        #include "driver/load.hpp"
        #include "emulator/run.hpp"
        #include "host/files.hpp"
        int main(int, char** argv) {
            const std::string paths[] = {argv[1]};
            const auto loaded = iskra::driver::load(iskra::disk(), paths, {});
            std::fputs(loaded ? iskra::run_image(loaded->program.value().image).output.c_str()
                              : loaded.failure().message.in(iskra::Language::Russian).c_str(),
                       stdout);
        }
    )");
    folder.write("main.asm", ".include \"lib/answer.asm\"\nLDI R0, ANSWER\nST R0, [OUT]\nHLT");
    folder.write("lib/answer.asm", "ANSWER = 42");
    configure_host(folder, "-DCMAKE_PREFIX_PATH=\"$PWD/my prefix\"");
    must(folder, kCmake + " --build build");
    CHECK(must(folder, "build/host main.asm") == "42\n");
    CHECK_THAT(must(folder, "build/host missing.asm"), contains("нет такого файла"));
}

TEST_CASE("a host that adds the source as a subdirectory keeps its settings and its stb") {
    const ScratchFolder folder;
    must(folder, fmt::format("mkdir 'my host' vendor && touch 'my host/host.cpp' && "
                             "cp {}/stb_image_write.h vendor",
                             shell_word(ISKRA_STB_DIR)));
    folder.write("my host/CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.22)
        project(Host LANGUAGES CXX)
        add_subdirectory(${ISKRA} iskra EXCLUDE_FROM_ALL)
        add_library(host SHARED host.cpp)
        target_link_libraries(host PRIVATE iskra::emulator)
    )");
    configure_host(folder,
                   "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_INCLUDE_PATH=\"$PWD/vendor\" "
                   "-DISKRA=" +
                       shell_word(project_path(".")));

    CHECK_THAT(contents_of(folder.path("build/CMakeCache.txt")),
               contains("CMAKE_BUILD_TYPE:STRING=\n") && contains("ISKRA_GUI:BOOL=OFF"));
    const auto command_for = [&](const std::string& file) {
        return must(folder, "grep '\"command\".*" + file + "' build/compile_commands.json");
    };
    CHECK_THAT(command_for("host.cpp"), !contains(" -O") && !contains(" -W"));
    CHECK_THAT(command_for("iskra_pictures.dir"),
               contains("-fPIC") && contains("/vendor") && !contains(" -O"));
}

#if ISKRA_CAN_PACKAGE
TEST_CASE("the Debian package follows policy and holds working commands") {
    const ScratchFolder folder;
    must(folder, fmt::format("{} --config {}/CPackConfig.cmake -B .", shell_word(ISKRA_CPACK),
                             shell_word(ISKRA_BUILD_DIR)));
    const std::string depends = must(folder, "dpkg-deb --field iskra_*.deb Depends");
    CHECK_THAT(depends, contains("libcgif") && contains("libfmt"));
    CHECK((depends.find("libsdl2") != std::string::npos) == (ISKRA_GUI != 0));
    // The project has no address to give. Whoever publishes a package sets CPACK_PACKAGE_CONTACT.
    must(folder, "lintian --fail-on error --suppress-tags malformed-contact iskra_*.deb");
    must(folder, "dpkg-deb --extract iskra_*.deb root");
    check_commands_work(folder, folder.path("root/usr"));
}
#endif
