#include "formats/JsonText.h"
#include "engine/Property.h"

#include <gmock/gmock.h>

#include <map>

namespace lapidary::test {

namespace {

TEST(JsonText, EditsChangeOnlyTheirOwnPlace)
{
    JsonText json("{\n    // first\n    \"A\": 1, // one\n    \"b\": { \"c\": [1, 2] } // two\n}\n",
                  "a.json");
    json.set({"a"}, "5");
    json.set({"b", "d", "e"}, "true");
    json.append({"b", "c"}, "3");
    json.set({"f"}, "\"new\"");
    EXPECT_EQ(json.text(), "{\n    // first\n    \"A\": 5, // one\n    \"b\": { \"c\": [1, 2, 3], \"d\": { "
                           "\"e\": true } }, // two\n    \"f\": \"new\"\n}\n");
    json.remove({"f"});
    json.remove({"b", "d"});
    json.remove({"b", "c", "2"});
    EXPECT_EQ(json.text(), "{\n    // first\n    \"A\": 5, // one\n    \"b\": { \"c\": [1, 2] } // two\n}\n");
    EXPECT_THAT(errorOf([&] { json.set({"a"}, "1, \"x\": 2"); }), testing::HasSubstr("expected"));
}

TEST(JsonText, RandomEditsAgreeWithAPlainMapAndKeepEveryComment)
{
    checkProperty(200, 20, [](Random& random, int size) -> std::string {
        std::string text = "{";
        std::map<std::string, double> plain;
        int comments = 0;
        const auto gap = [&] {
            const int kind = random.below(6);
            comments += kind >= 4 ? 1 : 0;
            return std::array{"", " ", "\n", "\n    ", " /*@ \"k\": , */", " //@ \"k0\": 1,\n"}[kind];
        };
        for (int key = random.below(4); key > 0; --key) {
            text += gap() + ("\"k" + std::to_string(key)) + "\": 1";
            text += gap() + std::string(key > 1 || random.chance(0.3F) ? "," : "");
            plain['k' + std::to_string(key)] = 1;
        }
        JsonText json(text + gap() + '}', "a.json");
        for (int step = 0; step < size; ++step) {
            const std::string key = 'k' + std::to_string(random.below(5));
            if (random.chance(0.5F)) {
                json.remove({key});
                plain.erase(key);
            } else {
                json.set({key}, std::to_string(step));
                plain[key] = step;
            }
        }
        std::map<std::string, double> found;
        for (const JsonValue& member : json.root().children)
            found[member.key] = member.number;
        return found == plain && std::ranges::count(json.text(), '@') == comments
                   ? ""
                   : "from " + text + " to " + json.text();
    });
}

TEST(JsonText, ACopyOfAValueKeepsItsIndent)
{
    const std::string entry = "\n    {\n      \"a\": [\n        1\n      ]\n    }";
    JsonText json("{\n  \"list\": [" + entry + "\n  ]\n}", "a.json");
    json.append({"list"}, json.sourceOf(*json.find({"list", "0"})));
    EXPECT_EQ(json.text(), "{\n  \"list\": [" + entry + ',' + entry + "\n  ]\n}");
}

} // namespace

} // namespace lapidary::test
