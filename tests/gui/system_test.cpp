// What the window asks of the system, and tells it.
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

// SDL's headers date each function ("\since ... SDL 2.0.22") and each later field ("added in").
TEST_CASE("the window uses nothing newer than the SDL that the build asks for") {
    CHECK_THAT(contents_of(project_path("gui/CMakeLists.txt")), contains("SDL2 2.0.20 REQUIRED"));
    const ScratchFolder folder;
    folder.write("newer.py", R"py(
import pathlib, re, sys
def text_in(folder, pattern):
    return ''.join(path.read_text('utf-8') for path in pathlib.Path(folder).rglob(pattern))
headers, used = text_in(sys.argv[1], 'SDL*.h'), text_in(sys.argv[2], '*.?pp')
dated = re.findall(r'\\since .*? SDL (2\.\d+\.\d+)(?s:.*?)SDLCALL (\w+)', headers)
dated += [(v, '.' + f) for f, v in re.findall(r'(\w+); +/\*.*added in (2\.\d+\.\d+)', headers)]
dated = [([*map(int, v.split('.'))], n) for v, n in dated if re.search(re.escape(n) + r'\b', used)]
print(*sorted(name for version, name in dated if version > [2, 0, 16]))
print(max(dated)[0] <= [2, 0, 20])
)py");
    const Finished finished = shell(folder, "python3 newer.py " + shell_word(ISKRA_SDL_HEADERS) +
                                                ' ' + shell_word(project_path("gui")));
    CHECK(finished.out == ".preciseX .preciseY SDL_RenderGeometryRaw\nTrue\n");
}

TEST_CASE("the menu entry takes the files that it offers to open") {
    CHECK_THAT(contents_of(project_path("cmake/iskra-emu.desktop")),
               contains("\nExec=iskra-emu %F\n") &&
                   contains("\nMimeType=text/x-python;text/x-python3;text/x-asm;\n"));
    CHECK_THAT(contents_of(project_path("cmake/iskra-mime.xml")),
               contains(R"(type="text/x-asm")") && contains(R"(pattern="*.asm")") &&
                   contains(R"(pattern="*.s")"));
}
