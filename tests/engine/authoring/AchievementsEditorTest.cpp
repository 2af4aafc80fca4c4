#include "authoring/renaming/References.h"
#include "content/achievements/Achievements.h"
#include "engine/Property.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "sim/Snapshot.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class AchievementsEditing : public testing::Test, protected TinyGame {
protected:
    AchievementsEditing()
    {
        declare(R"("variables": {"score": "integer"})");
        std::string text = "{\r\n    \"achievements\": [\r\n";
        for (const std::string id : {"a", "b", "c", "d", "e", "f"})
            text += "        // About " + id + ".\r\n        { \"id\": \"" + id +
                    R"(", "criteria": [{ "on": "tick", "count": 9 }] })" + (id == "f" ? "\r\n" : ",\r\n");
        write("achievements.json", text + "    ]\r\n}\r\n");
    }

    [[nodiscard]] Achievements saved(const EditorHarness& harness) const
    {
        harness.save();
        return achievementsOf(*load());
    }
};

bool keepsComments(const std::string& text, const Achievements& defined)
{
    return std::ranges::all_of(defined.all, [&](const Achievement& one) {
        return text.find("About " + one.name + ".\r\n        { \"id\": \"" + one.name) != std::string::npos;
    });
}

TEST_F(AchievementsEditing, DragsKeepAForestWithItsCommentsAndCanAllBeUndone)
{
    checkProperty(10, 25, [&](Random& random, int size) -> std::string {
        EditorHarness harness(path, "achievements.json");
        const std::string original = harness.bytes();
        for (int step = 0; step < size; ++step) {
            const std::vector rows = harness.panels().entities;
            const ListRow& from = rows[1 + random.next() % 6];
            const std::size_t to = 1 + random.next() % 6;
            const auto landing = static_cast<ListRow::Landing>(random.next() % 3);
            if (&from == &rows[to] || errorOf([&] { from.drop(to, landing); }) != "no error")
                continue;
            const Achievements now = saved(harness);
            const std::size_t moved = now.all.require(from.text, "id");
            const std::size_t target = now.all.require(rows[to].text, "id");
            if (now.all[moved].parent !=
                    (landing == ListRow::Landing::Inside ? target : now.all[target].parent) ||
                moved != (landing == ListRow::Landing::Before ? target - 1 : target + 1))
                return from.text + " is not where it was dropped:\n" + harness.bytes();
            if (!keepsComments(harness.bytes(), now))
                return "a comment has strayed:\n" + harness.bytes();
        }
        while (!harness.history.empty())
            harness.undo();
        harness.save();
        return harness.bytes() == original ? "" : "undoing left a change";
    });
}

TEST_F(AchievementsEditing, TheFormMakesEveryKindOfCriterionFromTheGamesOwnNames)
{
    EditorHarness harness(path, "achievements.json");
    const auto setLast = [&](const std::string& label, const std::string& value) {
        const Fields fields = harness.panels().inspector;
        const auto field = std::find_if(fields.rbegin(), fields.rend(),
                                        [&](const FormField& one) { return one.label == label && one.set; });
        ASSERT_NE(field, fields.rend()) << label;
        if (field->kind == FormField::Kind::Choice) {
            EXPECT_THAT(field->choices, testing::Contains(value));
        }
        field->set(value);
    };
    harness.pickRow("The screen");
    harness.set("Layout", "tree");
    harness.set("Add a category", "Rare");
    harness.set("Colour", "#ff0000");
    harness.command("Add an achievement…");
    harness.set("Name", "Größe & <Glück>");
    harness.answer();
    EXPECT_THAT(harness.bytes(), testing::HasSubstr("\n            \"name\": \"Größe"));
    const std::vector<std::pair<std::string, std::string>> steps{{"Parent", "c"},
                                                                 {"Category", "Rare"},
                                                                 {"Give an item", "coin"},
                                                                 {"Add to", "score"},
                                                                 {"Score", "7"},
                                                                 {"Add a criterion", "Count"},
                                                                 {"Of", "rock"},
                                                                 {"Times", "3"},
                                                                 {"Time limit", "true"},
                                                                 {"Add a criterion", "Collect a set"},
                                                                 {"Add a member", "coin"},
                                                                 {"Add a member", "glass"},
                                                                 {"Add a criterion", "Any of"},
                                                                 {"Add to it", "Reach a value"},
                                                                 {"Variable", "score"},
                                                                 {"Add to it", "Once"},
                                                                 {"Event", "death"},
                                                                 {"Of", "crate"},
                                                                 {"Time limit", "true"},
                                                                 {"From", "spawn"}};
    for (const auto& [label, value] : steps)
        setLast(label, value);
    harness.set("Pick an icon…", "");
    harness.pickSwatch("assets/textures/rock.png");

    const Achievements now = saved(harness);
    const Achievement& made = now.all[6];
    using Kind = Criterion::Kind;
    std::vector<Kind> kinds;
    std::ranges::transform(made.criteria, std::back_inserter(kinds), &Criterion::kind);
    EXPECT_THAT(kinds, testing::ElementsAre(Kind::AllOf, Kind::Count, Kind::Collect, Kind::AnyOf, Kind::Reach,
                                            Kind::Once));
    EXPECT_EQ(made.label, "Größe & <Glück>");
    EXPECT_EQ(made.parent, 2);
    EXPECT_EQ(made.picture.filename(), "rock.png");
    EXPECT_EQ(made.reward.variables.at(0).second, 7);
    EXPECT_EQ(made.criteria.at(5).start.value().event, "spawn");
    EXPECT_EQ(now.categories[made.category.value()].colour, "#ff0000");
    EXPECT_EQ(now.layout, Achievements::Layout::Tree);

    static_cast<void>(applyChanges(renameThing(*load(), "item", "coin", "penny").changes));
    static_cast<void>(applyChanges(renameFile(*load(), path / "prefabs/crate.json", "box").changes));
    static_cast<void>(applyChanges(renameFile(*load(), path / "assets/textures/rock.png", "grey").changes));
    const Achievement renamed = achievementsOf(*load()).all[6];
    EXPECT_EQ(renamed.criteria.at(2).members.at(0), "penny");
    EXPECT_EQ(renamed.criteria.at(5).filter.value().subject, "box");
    EXPECT_EQ(renamed.picture.filename(), "grey.png");
}

TEST_F(AchievementsEditing, ChildrenMoveUpWhenTheirParentGoesAndTheSliderMakesUpProgress)
{
    EditorHarness harness(path, "achievements.json");
    for (const auto& [progress, earned] : {std::pair("0", 0), {"0.5", 1}, {"1", 6}}) {
        harness.set("Progress", progress);
        EXPECT_EQ(harness.settle().snapshot->achievementProgress->earned(), earned);
    }
    for (const auto& [child, parent] : {std::pair("C", "b"), {"B", "a"}}) {
        harness.pickRow(child);
        harness.set("Parent", parent);
    }
    EXPECT_THAT(errorOf([&] { harness.set("Parent", "c"); }), HasSubstr("cannot lie under"));
    harness.command("Remove the achievement");
    EXPECT_EQ(saved(harness).all[1].parent, 0);
}

} // namespace
} // namespace lapidary::test
