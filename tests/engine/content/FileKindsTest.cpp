#include "content/FieldsReader.h"
#include "engine/Property.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

/// The example of docs/extending.md.
struct Weather {
    static constexpr auto name = "weather";
    static constexpr auto description = "Rain and wind.";

    double rain = 0.25;
    PrefabRef lightning = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"rain", &Weather::rain, "The share of days with rain.", 0, 1},
                         Field{"lightning", &Weather::lightning, "The prefab of a bolt."}.needed());
    }
};

/// Calls `visit` with each key of a schema, however deep, and its path.
void forEachKey(const Schema& declared, const std::string& path, std::set<const Schema*>& seen,
                const std::function<void(const Schema&, const std::string&)>& visit)
{
    const Schema& form = declared.resolved();
    if (!seen.insert(&form).second)
        return;
    for (const Schema& member : form.members) {
        visit(member, path + '.' + member.name);
        forEachKey(member, path + '.' + member.name, seen, visit);
    }
    for (const std::vector<Schema>* inner : {&form.entries, &form.others}) {
        for (const Schema& one : *inner)
            forEachKey(one, path, seen, visit);
    }
}

TEST(FileKinds, AStructIsAKindOfFile)
{
    const TinyGame files;
    const auto read = [&](const char* json) {
        files.write("weather.json", json);
        Game game = *files.load();
        const GameFolder folder(files.path);
        Faults faults;
        GameReading reading{folder, faults, game};
        structFile<Weather>().read(reading);
        faults.raise();
        return *game.files.find<const Weather>();
    };
    const Weather weather = read(R"({"Lightning": "crate"})");
    EXPECT_EQ(weather.rain, 0.25);
    EXPECT_EQ(files.load()->prefabs[weather.lightning.index()].name, "crate");
    EXPECT_THAT(errorOf([&] { read("{\n\"rain\": 2,\n\"wind\": 1}"); }),
                testing::AllOf(testing::HasSubstr(R"(weather.json:1: the file needs "lightning")"),
                               testing::HasSubstr(R"(weather.json:2: "rain" must be at most 1)"),
                               testing::HasSubstr(R"(weather.json:3: "wind" means nothing)")));
    EXPECT_EQ(structFile<Weather>().schema.member("rain")->high, 1);
}

TEST(FileKinds, EverySwitchHasADefaultForTheInspectorToShow)
{
    std::set<const Schema*> seen;
    int switches = 0;
    for (const FileKind* kind : fileKinds()) {
        forEachKey(kind->schema, kind->name, seen, [&](const Schema& key, const std::string& path) {
            if (key.kind != Schema::Kind::Flag)
                return;
            ++switches;
            EXPECT_TRUE(key.fallback.as<bool>() || key.derive || !key.sameAs.empty()) << path;
        });
    }
    EXPECT_GT(switches, 50);
}

TEST(FileKinds, TheInspectorShowsThePhasesAsTheyAreRead)
{
    const TinyGame files;
    files.declare(
        R"("phases": {"playing": {}, "gameOver": {}, "shop": {"runs": false}, "ride": {"steers": false}})");
    const auto game = files.load();
    EditorHarness harness(files.path, "game.json");
    for (const char* name : {"playing", "gameOver", "shop", "ride"}) {
        harness.pickRow(name);
        const Fields form = harness.panels().inspector;
        const auto isOn = [&](const char* label) {
            return std::ranges::find(form, label, &FormField::label)->value == "true";
        };
        EXPECT_EQ(isOn("Runs"), game->phases.find(name)->runs) << name;
        EXPECT_EQ(isOn("Steers"), game->phases.find(name)->steers) << name;
    }
}

} // namespace

} // namespace lapidary::test
