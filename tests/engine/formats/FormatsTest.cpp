#include "core/Files.h"
#include "engine/Property.h"
#include "formats/Image.h"
#include "formats/Json.h"
#include "support/Games.h"

namespace lapidary::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::StartsWith;

/// Everything that was read, lines included, as text to compare.
std::string dump(const JsonValue& value)
{
    std::string text = std::to_string(value.line) + ":" + value.key + "=" + value.text +
                       std::to_string(value.number) + (value.boolean ? "!" : "");
    for (const JsonValue& child : value.children)
        text += "(" + dump(child) + ")";
    return text;
}

std::string faultOf(const std::string& text)
{
    return errorOf([&] { return parseJson(text, "f.json"); });
}

TEST(Json, KeepsOrderLinesAndEscapes)
{
    const JsonValue root =
        parseJson("{\"z\": -1.5e2,\n\n\"a\": [true, null, \"\\u00e9\\ud83d\\ude00\\n\"]}", "f.json");
    ASSERT_EQ(root.children.size(), 2);
    EXPECT_EQ(root.children[0].number, -150);
    EXPECT_EQ(root.children[1].key, "a");
    EXPECT_EQ(root.children[1].line, 3);
    EXPECT_EQ(root.children[1].children.at(2).text, "é😀\n");
}

TEST(Json, OrdinaryVariationsReadAlike)
{
    const std::string clean = dump(parseJson("{\n\"é\": [1, true]\n}", "f.json"));
    for (const std::string& variant : {
             "\xEF\xBB\xBF{\n\"é\": [1, true]\n}"s,
             "{\r\n\"é\": [1, true]\r\n}\r\n"s,
             "{\r\"é\": [1, True]\r}"s,
             "{ // note\n\t\"é\" /* \"x\": 2, */ : [1.0, true,],\n}"s,
             "\xFF\xFE{\0\n\0\"\0\xE9\0\"\0:\0[\0001\0,\0t\0r\0u\0e\0]\0}\0"s,
         })
        EXPECT_EQ(dump(parseJson(variant, "f.json")), clean) << variant;
}

TEST(Json, AFaultNamesTheLineAndTheCause)
{
    EXPECT_EQ(faultOf("{\n\"a\": 1\n\"b\": 2}"), R"(f.json:3: expected "," or "}", but found """)");
    EXPECT_EQ(faultOf("[\nstone]"), R"(f.json:2: expected a value, but found "stone")");
    EXPECT_EQ(faultOf(""), "f.json:1: expected a value, but found the end of the file");
    EXPECT_EQ(faultOf("\n[\"caf\xE9\"]"), "f.json:2: this is not UTF-8 text; save the file as UTF-8");
    EXPECT_THAT(faultOf("[nan]"), HasSubstr("expected a value"));
    EXPECT_THAT(faultOf("[1e999]"), HasSubstr("out of the range"));
    EXPECT_THAT(faultOf(R"(["a\sky"])"), HasSubstr("backslash"));
    EXPECT_THAT(faultOf("{} {}"), HasSubstr("expected the end of the file"));
    EXPECT_THAT(faultOf(std::string(100'000, '[')), HasSubstr("limit of 64"));
}

TEST(Json, DamagedTextIsReadOrNamedAndNeverCrashes)
{
    const std::string original = readFile(wildlandsFolder() / "game.json", 1);
    checkProperty(300, 6, [&](Random& random, int changes) -> std::string {
        std::string text =
            original.substr(0, random.chance(0.3F) ? random.between(1, 400) : std::string::npos);
        constexpr std::string_view signs = "\"\\{}[],:/*u0-e\n\xC3";
        for (int change = 0; change < changes; ++change)
            text[random.below(static_cast<int>(text.size()))] = signs[random.below(signs.size())];
        const std::string fault = faultOf(text);
        return fault == "no error" || fault.starts_with("f.json:") ? "" : fault;
    });
}

TEST(Png, RoundTripsAndRefusesWhatIsTooLargeOrDamaged)
{
    const TemporaryFolder folder;
    const auto path = folder.path() / "a.png";
    Image image(40, 3);
    image.at(39, 2) = {1, 2, 3, 4};
    writePng(path, image);
    EXPECT_EQ(readPng(path, 40).pixels, image.pixels);
    EXPECT_THAT(errorOf([&] { return readPng(path, 32); }), HasSubstr("40x3 pixels, and the limit is 32"));

    writeFileAtomically(path, readFile(path, 1).substr(0, 45));
    EXPECT_THAT(errorOf([&] { return readPng(path, 40); }), StartsWith(pathText(path) + ": is a damaged"));
}

} // namespace
} // namespace lapidary::test
