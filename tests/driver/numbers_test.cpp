#include "driver/numbers.hpp"

#include "tests/support/catch.hpp"

TEST_CASE("a list of bytes has commas or white space between") {
    using Bytes = std::vector<iskra::Byte>;
    using iskra::driver::parse_byte_list;
    CHECK(parse_byte_list("")->empty());
    CHECK(*parse_byte_list("\uFEFF1,2 ,\t010\r\n\v\f255,") == Bytes{1, 2, 10, 255});
    for (const char* text : {"256", "-1", "1;2", "0x10", "1.0"}) CHECK(!parse_byte_list(text));
    CHECK(iskra::test::english(parse_byte_list("\xFF\xFE"
                                               "1")
                                   .failure()
                                   .message) == "it is UTF-16, not UTF-8");
}

TEST_CASE("a listed byte is read no further than its end") {
    std::size_t asked = 0;
    const auto next = [&] { return std::optional(std::string_view(" 12\n34").at(asked++)); };
    CHECK(*iskra::driver::read_listed_byte(next) == 12);
    CHECK(asked == 4);
}
