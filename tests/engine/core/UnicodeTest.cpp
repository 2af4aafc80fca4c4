#include "core/Unicode.h"
#include "core/Error.h"

#include <gtest/gtest.h>

namespace lapidary::test {

namespace {

using namespace std::string_view_literals;

TEST(Unicode, NamesAreTheSameWhenTheirKeysAre)
{
    const std::vector<std::vector<std::string>> groups{{"mür", "MÜR", "mu\u0308r", "MU\u0308R"},
                                                       {"mur", "Mur"},
                                                       {"mu"},
                                                       {"mär", "ma\u0308r"},
                                                       {"kelvin", "\u212Aelvin"},
                                                       {"Стена", "СТЕНА"},
                                                       {"ΟΔΟΣ.png", "οδος.PNG"},
                                                       {"Maße"},
                                                       {"Masse"},
                                                       {""}};
    std::vector<std::pair<std::string, std::size_t>> names;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const std::string& name : groups[group])
            names.emplace_back(name, group);
    }
    for (const auto& [a, groupOfA] : names) {
        for (const auto& [b, groupOfB] : names) {
            EXPECT_EQ(sameName(a, b), groupOfA == groupOfB) << a << ", " << b;
            EXPECT_EQ(foldCase(a) == foldCase(b), groupOfA == groupOfB) << a << ", " << b;
        }
    }
}

TEST(Unicode, EachEncodingGivesTheSameText)
{
    for (const std::string_view bytes :
         {"é\n😀\n"sv, "\xEF\xBB\xBFé\r\n😀\r"sv, "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\0\xDE\n\0"sv,
          "\xFE\xFF\0\xE9\0\n\xD8\x3D\xDE\0\0\n"sv})
        EXPECT_EQ(decodeText(bytes, "a.lua"), "é\n😀\n");
    EXPECT_EQ(decodeText({}, "a.lua"), "");
}

TEST(Unicode, BytesThatAreNoTextAreRefusedByTheirLine)
{
    for (const std::string_view bytes : {"a\r\ncaf\xE9 \n"sv, "a\n\xC3"sv, "a\n\0\n"sv, "a\n\xED\xA0\x80"sv,
                                         "\xFF\xFE\n\0\x3D\xD8\x61\0"sv, "\xFF\xFE\n\0\x61"sv}) {
        try {
            ADD_FAILURE() << decodeText(bytes, "a.lua");
        } catch (const Error& error) {
            EXPECT_EQ(error.diagnostics().front().line, 2);
        }
    }
}

} // namespace

} // namespace lapidary::test
