#include "common/image.hpp"

#include <string>

#include "tests/support/catch.hpp"

using namespace iskra;
using namespace iskra::test;

TEST_CASE("what is not an image is refused with a reason that stands alone") {
    const auto reason = [](const std::string& contents) {
        return parse_image(contents).failure().message;
    };
    CHECK(english(reason("x")) == "it has 1 byte, and an image has 256");
    CHECK(russian(reason("xyz")) == "в нём 3 байта, а в образе должно быть 256");

    std::string contents = to_file_contents(Image());
    contents.back() = 1;
    CHECK(english(reason(contents)) == "bytes F9 to FF are not all 0");
    CHECK(russian(reason(contents)) == "не все байты с F9 по FF равны 0");
    contents[Image::kFloorAddress] = '\xF1';
    CHECK(english(reason(contents)) == "its stack floor (byte F8) is F1, above F0");
    CHECK(russian(reason(contents)) == "нижняя граница стека (байт F8) равна F1, а это больше F0");
}
