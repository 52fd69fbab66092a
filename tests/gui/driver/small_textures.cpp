// Preloaded into the window, this stands in for a graphics driver whose textures have sides of at
// most $LARGEST_TEXTURE. The software renderer that the tests use has no limit.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include <dlfcn.h>

extern "C" void* SDL_CreateTexture(void* renderer, std::uint32_t format, int access, int width,
                                   int height) {
    const int largest = std::atoi(std::getenv("LARGEST_TEXTURE"));
    if (width > largest || height > largest) {
        std::fprintf(stderr, "%dx%d is too large\n", width, height);
        return nullptr;
    }
    const auto real =
        reinterpret_cast<decltype(&SDL_CreateTexture)>(dlsym(RTLD_NEXT, "SDL_CreateTexture"));
    return real(renderer, format, access, width, height);
}
